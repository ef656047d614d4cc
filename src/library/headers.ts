import type { HeaderLibrary } from "../ir/library.ts";
import { ALIAS_HEADERS } from "./cuda/alias-headers.ts";
import { lackedLookups } from "./lacked.ts";

const ROOT = "./include/";

const TEXTS = import.meta.glob<string>("./include/**/*", { query: "?raw", import: "default", eager: true });

/** Books and samples keep their helper headers in folders of their own, so those are found by any path. */
const find: HeaderLibrary["find"] = (path) => {
  if (ALIAS_HEADERS.has(path)) return { name: path, text: "" };
  const candidates = [path, `helpers/${path.replace(/.*[/\\]/, "")}`];
  const name = candidates.find((candidate) => ROOT + candidate in TEXTS);
  return name === undefined ? undefined : { name, text: TEXTS[ROOT + name] };
};

export const headerLibrary: HeaderLibrary = { prelude: "bits/prelude.h", find, ...lackedLookups(find) };
