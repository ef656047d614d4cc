import { textIn } from "../../course/lesson.ts";
import type { Text } from "../../course/schema.ts";
import { useLanguage } from "../i18n/language.ts";

/** A lesson's texts in the page's language, where they can hold no markup. */
export function useLessonText(): (text: Text) => string {
  const language = useLanguage();
  return (text) => textIn(text, language).replaceAll("`", "");
}
