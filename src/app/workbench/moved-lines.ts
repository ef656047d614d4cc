// Results name lines of the project as it was run. This finds those lines again after the user has edited it.
import type { SourceLine } from "../../ir/source.ts";
import { fileIn, type Project, textOf } from "../../project/project.ts";
import { followLines } from "./follow-lines.ts";

/** Every link on the page asks at each keystroke, so a file's last comparison is kept. */
const compared = new Map<string, { before: string; after: string; follow: ReturnType<typeof followLines> }>();

/** Where a line of the project `then` stands `now`. Nothing if it has been deleted. */
export function placeNow({ file, line }: SourceLine, then: Project, now: Project): SourceLine | undefined {
  const before = textOf(then, file);
  if (fileIn(now, file) === undefined) {
    const renamed = Object.keys(now.files).find(
      (path) => fileIn(then, path) === undefined && now.files[path] === before,
    );
    return renamed === undefined ? undefined : { file: renamed, line };
  }
  const after = textOf(now, file);
  if (before === after) return { file, line };
  const known = compared.get(file);
  const follow = known?.before === before && known.after === after ? known.follow : followLines(before, after);
  compared.set(file, { before, after, follow });
  const moved = follow(line);
  return moved === undefined ? undefined : { file, line: moved };
}
