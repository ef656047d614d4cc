import { writeMain } from "../compiler/write-main.ts";
import { headerLibrary } from "../library/index.ts";
import type { RunRequest } from "./result.ts";

/** A `main()` that launches the source's kernels, as text to append to it. */
export function suggestMain({ project }: RunRequest): string | undefined {
  return writeMain({ project, library: headerLibrary });
}
