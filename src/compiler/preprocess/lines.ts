/** A source's text with its lines spliced and every line ending made `\n`, and the way back to what was written. */
export interface SplicedText {
  readonly text: string;
  /** The offset in `text` at which each written line starts, and one last entry that no offset reaches. */
  readonly lineStarts: readonly number[];
  /** The written lines, without their endings. */
  readonly lines: readonly string[];
}

/** As in GCC, blanks may follow the backslash. */
const SPLICE = /\\[ \t]*\n/g;

export function spliceLines(written: string): SplicedText {
  const unified = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
  const lines = unified.split("\n");
  const ended = unified.endsWith("\n") ? unified : `${unified}\n`;
  const text = ended.replace(SPLICE, "");
  const hasSplices = text.length < ended.length;
  const lineStarts = [0];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    lineStarts.push(lineStarts[index] + (hasSplices ? `${line}\n`.replace(SPLICE, "").length : line.length + 1));
  }
  lineStarts[lines.length] += 2;
  return { text: hasSplices ? `${text}\n` : text, lineStarts, lines };
}
