import { writeMain } from "../compiler/write-main.ts";
import { headerLibrary } from "../library/index.ts";
import { DEFAULT_FILE_NAME } from "./program-run.ts";
import type { RunRequest } from "./result.ts";

/** A `main()` that launches the source's kernels, as text to append to it. */
export function suggestMain({ source, fileName = DEFAULT_FILE_NAME, defines }: RunRequest): string | undefined {
  return writeMain({ source, fileName, defines, library: headerLibrary });
}
