import type { ReactNode } from "react";
import { useLanguage } from "../i18n/language.ts";

export function Time({ time }: { readonly time: number }): ReactNode {
  const date = new Date(time);
  const text = date.toLocaleString(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  return <time dateTime={date.toISOString()}>{text}</time>;
}
