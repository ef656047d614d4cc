/** A source's text with its lines spliced and every line ending made `\n`, and the way back to what was written. */
export interface SplicedText {
  readonly text: string;
  /** The offset in `text` at which each written line starts, and one last entry that no offset reaches. */
  readonly lineStarts: readonly number[];
  /** The written lines, without their endings. */
  readonly lines: readonly string[];
}

const LINE_ENDING = /\r\n?|\n/;
/** As in GCC, blanks may follow the backslash. */
const SPLICE = /\\[ \t]*$/;

export function spliceLines(written: string): SplicedText {
  const lines = written.split(LINE_ENDING);
  const lineStarts: number[] = [];
  const pieces: string[] = [];
  let offset = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const splice = line.includes("\\") ? line.search(SPLICE) : -1;
    const piece = splice < 0 ? `${line}\n` : line.slice(0, splice);
    lineStarts.push(offset);
    pieces.push(piece);
    offset += piece.length;
  }
  lineStarts.push(offset + 2);
  return { text: `${pieces.join("")}\n`, lineStarts, lines };
}
