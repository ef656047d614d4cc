import type { Translation } from "../../engine/render.ts";

/** Each file holds the texts of the catalogue that it is named after. */
export function byCatalogue(files: Translation["texts"]): Translation["texts"] {
  return Object.fromEntries(Object.entries(files).map(([path, texts]) => [path.replace(/^.*\/|\.json$/g, ""), texts]));
}
