import type { Edit, Fix } from "../ir/message.ts";
import { type Project, textOf, withFile } from "./project.ts";

/** Keeps the text's byte order mark and its kind of line end. */
function edited(text: string, edits: readonly Edit[]): string {
  const breaks = [...text.matchAll(/\r\n?|\n/g)];
  const starts = [text.startsWith("\ufeff") ? 1 : 0, ...breaks.map((found) => found.index + found[0].length)];
  const offsetOf = (line: number, column: number): number => (starts[line - 1] ?? text.length) + column - 1;
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
    const start = offsetOf(edit.line, edit.column);
    // A header that is included twice gives each of its edits twice.
    if (start < copied) continue;
    result += text.slice(copied, start) + edit.text.replaceAll("\n", breaks[0]?.[0] ?? "\n");
    copied = offsetOf(edit.endLine, edit.endColumn);
  }
  return result + text.slice(copied);
}

export function applyFix(project: Project, { edits }: Fix): Project {
  let fixed = project;
  for (const path of new Set(edits.map(({ file }) => file))) {
    const own = edits.filter(({ file }) => file === path);
    fixed = withFile(fixed, path, edited(textOf(project, path), own));
  }
  return fixed;
}
