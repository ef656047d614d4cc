import { create } from "zustand";
import { readPreference, writePreference } from "../storage/preferences.ts";

export type Theme = "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function preferredTheme(): Theme {
  const saved = readPreference("theme");
  if (saved === "light" || saved === "dark") return saved;
  return systemIsDark.matches ? "dark" : "light";
}

export const useTheme = create<Theme>(preferredTheme);

/** Shows a theme without remembering it. */
export function showTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function chooseTheme(theme: Theme): void {
  writePreference("theme", theme);
  showTheme(theme);
}

/** The present value of a property of tokens.css, for what CSS cannot paint. */
export function designToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

showTheme(preferredTheme());
systemIsDark.addEventListener("change", () => showTheme(preferredTheme()));
