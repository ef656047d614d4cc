// Authors choose their lessons' ids, and two may choose the same. So work is filed by where its lesson came from, too.
import { fingerprint } from "./fingerprint.ts";
import { isCourse, textIn, type Material } from "./lesson.ts";

export const BUILT_IN = "built-in";
export const AUTHOR_PREVIEW = "preview";
/** Version 1 of the progress format did not note the origin. */
export const UNKNOWN_ORIGIN = "";

/** What the template says until its author changes it. */
export const TEMPLATE_ID = "my-lesson";
const TEMPLATE_TITLE = "Reverse an array";

/** Of the lesson's own JSON file, so that it is the same by itself and as a part of a course. */
export function urlOrigin(address: string, page: string): string {
  const { origin, pathname, search } = new URL(address, page);
  return `url:${origin === new URL(page).origin ? "" : origin}${pathname}${search}`;
}

/**
 * A file's name says little, since many are `lesson.json` and a second download gets another. Its id and title stay
 * through a revision. Where both are still the template's, only the content tells two lessons apart.
 */
export function fileOrigin(material: Material): string {
  const title = textIn(material.title, "en");
  if (isCourse(material)) return `file:${material.id}:${title}`;
  const isNameless = material.id === TEMPLATE_ID && title === TEMPLATE_TITLE;
  return `file:${isNameless ? fingerprint(JSON.stringify(material.steps)) : title}`;
}
