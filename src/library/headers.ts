import type { HeaderLibrary } from "../ir/library.ts";
import { ALIAS_HEADERS } from "./cuda/alias-headers.ts";
import { HEADERS } from "./headers.generated.ts";
import { lackedLookups } from "./lacked.ts";

/** Books and samples keep their helper headers in folders of their own, so those are found by any path. */
const find: HeaderLibrary["find"] = (path) => {
  if (ALIAS_HEADERS.has(path)) return { name: path, text: "" };
  const candidates = [path, `helpers/${path.replace(/.*[/\\]/, "")}`];
  const name = candidates.find((candidate) => HEADERS.has(candidate));
  return name === undefined ? undefined : { name, text: HEADERS.get(name)! };
};

export const headerLibrary: HeaderLibrary = { prelude: "bits/prelude.h", find, ...lackedLookups(find) };
