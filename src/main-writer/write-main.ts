import type { RunOptions, RunRequest } from "../engine/result.ts";
import { suggestMain } from "../engine/suggest-main.ts";
import { baseName, folderOf } from "../project/paths.ts";
import { firstFile, type Project, withFile } from "../project/project.ts";

export interface WrittenMain {
  /** With the new file, which takes the place among the units of the file that it includes. */
  readonly project: Project;
  readonly file: string;
}

/** Nothing where the project has a `main()` already, has errors, or has no kernel. */
export function writeMain(request: RunRequest, _options: RunOptions = {}): WrittenMain | undefined {
  const main = suggestMain(request);
  if (main === undefined) return undefined;
  const unit = firstFile(request.project);
  const file = `${folderOf(unit)}driver.cu`;
  return {
    file,
    project: { ...withFile(request.project, file, `#include "${baseName(unit)}"${main}`), units: [file] },
  };
}
