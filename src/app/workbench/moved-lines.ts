// Results name lines of the project as it was run. This finds those lines again after the user has edited it.
import { diffArrays } from "diff";
import type { SourceLine } from "../../ir/source.ts";
import { fileIn, type Project, textOf } from "../../project/project.ts";

/** In lines added and removed. Past this a file counts as rewritten, which keeps each keystroke quick. */
const LARGEST_EDIT = 1000;

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

/** By each line's number before, its number after. A line that was changed in place counts as the same line. */
function matchLines(before: string, after: string): Map<number, number> {
  const [old, now] = [before, after].map((text) => splitLines(text).map((line) => line.trim()));
  const changes = diffArrays(old, now, { maxEditLength: LARGEST_EDIT }) ?? [];
  const matches = new Map<number, number>();
  let [from, to] = [1, 1];
  changes.forEach(({ added, removed, count }, index) => {
    const next = changes.at(index + 1);
    if (!added && (!removed || (next?.added && next.count === count))) {
      for (let offset = 0; offset < count; offset++) matches.set(from + offset, to + offset);
    }
    if (!added) from += count;
    if (!removed) to += count;
  });
  return matches;
}

/** Every link on the page asks at each keystroke, so a file's last comparison is kept. */
const compared = new Map<string, { before: string; after: string; matches: Map<number, number> }>();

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
  const matches = known?.before === before && known.after === after ? known.matches : matchLines(before, after);
  compared.set(file, { before, after, matches });
  const moved = matches.get(line);
  return moved === undefined ? undefined : { file, line: moved };
}
