import { create } from "zustand";
import type { Translation } from "../../engine/render.ts";
import { readPreference, writePreference } from "../storage/preferences.ts";
import { useTranslation } from "./texts.ts";

export const LANGUAGES = ["en", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

let engineNeeded = false;
/** An embed must stay light, so it gets most of the interface's texts along with the engine's. */
const isEmbed = new URLSearchParams(location.search).has("embed");

const TRANSLATIONS: Readonly<Record<Language, () => Promise<Translation | undefined>>> = {
  en: async () => undefined,
  de: async () => {
    if (isEmbed && !engineNeeded) return { language: "de", texts: (await import("./de/first-sight.ts")).texts };
    const [page, engine] = await Promise.all([
      import("./de/page.ts"),
      engineNeeded ? import("./de/engine.ts") : undefined,
    ]);
    return { language: "de", texts: { ...page.texts, ...engine?.texts } };
  },
};

/** The language of a tag such as "de-AT", if the page speaks it. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.split("-")[0]?.toLowerCase();
  return LANGUAGES.find((language) => language === primary);
}

function preferredLanguage(): Language {
  const tags = [new URLSearchParams(location.search).get("lang"), readPreference("language"), ...navigator.languages];
  return tags.map(languageOf).find(Boolean) ?? "en";
}

/** The language on the screen. It changes once that language's texts have arrived. */
export const useLanguage = create<Language>(() => "en");

let wanted: Language = "en";
let requests = 0;

/** Shows a language without remembering it. False if its texts could not be fetched: the page then stays as it is. */
export async function showLanguage(language: Language): Promise<boolean> {
  wanted = language;
  const request = ++requests;
  let translation: Translation | undefined;
  try {
    translation = await TRANSLATIONS[language]();
  } catch {
    return false;
  }
  if (request === requests) {
    document.documentElement.lang = language;
    useTranslation.setState({ translation });
    useLanguage.setState(language, true);
  }
  return true;
}

export function chooseLanguage(language: Language): Promise<boolean> {
  writePreference("language", language);
  // A `lang` left in the address would undo the choice at the next reload.
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", language);
    history.replaceState(history.state, "", address);
  }
  return showLanguage(language);
}

let engineTranslation: Promise<boolean> | undefined;

/** Findings and compiler messages are most of a translation, so they come with the first result. Never rejects. */
export function loadEngineTranslation(): Promise<boolean> {
  engineNeeded = true;
  return (engineTranslation ??= showLanguage(wanted));
}

/** Settles when the first language is in place, so that a German page need not flash up in English. Never rejects. */
export const languageReady: Promise<boolean> = showLanguage(preferredLanguage());
