import type { Translation } from "../../engine/render.ts";

/** One file for each catalogue, named after it. */
const files = import.meta.glob<Record<string, string>>("./de/*.json", { eager: true, import: "default" });

export const german: Translation = {
  language: "de",
  texts: Object.fromEntries(
    Object.entries(files).map(([path, texts]) => [path.slice("./de/".length, -".json".length), texts]),
  ),
};
