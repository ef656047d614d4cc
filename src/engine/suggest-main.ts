import { writeMain } from "../compiler/write-main.ts";
import { headerLibrary } from "../library/index.ts";
import { firstFile, textOf } from "../project/project.ts";
import type { RunRequest } from "./result.ts";

/** A `main()` that launches the source's kernels, as text to append to it. */
export function suggestMain({ project }: RunRequest): string | undefined {
  const fileName = firstFile(project);
  return writeMain({ source: textOf(project, fileName), fileName, library: headerLibrary });
}
