// Words as people type them into a field. A field is no shell: `#`, `$`, `*`, `;` and `<` are plain characters there.

/** Before any other character a backslash stays, as in `C:\data`. */
const ESCAPED = /^\\([^\p{L}\p{N}._/-])/u;
const DOUBLE_QUOTED = /^"((?:\\[^]|[^"\\])*)"/;
const SINGLE_QUOTED = /^'([^']*)'/;
/** Within a word, as in `it's`, an apostrophe opens a quotation only if another one ends a later word. */
const QUOTED_END_OF_WORD = /^'([^'\s][^']*)'(?!\S)/;

/** Spaces separate words, and quotation marks group them. A mark without a partner is a character like any other. */
export function splitArguments(line: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (let at = 0; at < line.length;) {
    const rest = line.slice(at);
    if (/^\s/.test(rest)) {
      if (word !== undefined) words.push(word);
      word = undefined;
      at++;
      continue;
    }
    const followsLetter = /[\p{L}\p{N}]/u.test(line[at - 1] ?? "");
    const double = DOUBLE_QUOTED.exec(rest);
    const match = double ?? ESCAPED.exec(rest) ?? (followsLetter ? QUOTED_END_OF_WORD : SINGLE_QUOTED).exec(rest);
    word = (word ?? "") + (double?.[1].replace(/\\(["\\$`!])/g, "$1") ?? match?.[1] ?? rest[0]);
    at += match?.[0].length ?? 1;
  }
  return word === undefined ? words : [...words, word];
}

/** A line that a shell, and `splitArguments`, read as these words. */
export function quoteWords(words: readonly string[]): string {
  const isPlain = (word: string): boolean => /^[\p{L}\p{N}_+,./:=@%-]+$/u.test(word);
  return words.map((word) => (isPlain(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
