export interface Expression {
  readonly text: string;
  /** Offsets in the line; `end` is exclusive. */
  readonly start: number;
  readonly end: number;
}

const WORD = /[A-Za-z_]\w*/g;
const BLANKED = /\/\/.*|\/\*.*?(\*\/|$)|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g;

/** The offset past the bracket that matches the one at `from`, going either way; or -1. */
function pastMatch(code: string, from: number, direction: 1 | -1): number {
  for (let at = from, depth = 0; at >= 0 && at < code.length; at += direction) {
    if (code[at] === "[") depth++;
    if (code[at] === "]") depth--;
    if (depth === 0) return at + direction;
  }
  return -1;
}

/** Where the object begins of which the name at `start` is a member. */
function startOfOwner(code: string, start: number): number {
  const access = /(\.|->|::)$/.exec(code.slice(0, start));
  if (!access) return start;
  let end = access.index;
  while (code[end - 1] === "]") end = pastMatch(code, end - 1, -1) + 1;
  const owner = /[A-Za-z_]\w*$/.exec(code.slice(0, end));
  return owner ? startOfOwner(code, owner.index) : start;
}

/** What a reader may mean by pointing at a name: for `b` in `a.b[i]`, first `a.b[i]` and then `a.b`. */
export function expressionsAt(line: string, offset: number): Expression[] {
  const code = line.replace(BLANKED, ({ length }) => " ".repeat(length));
  const word = [...code.matchAll(WORD)].find(({ index, 0: name }) => index <= offset && offset <= index + name.length);
  if (!word || /\d/.test(code[word.index - 1] ?? "")) return [];
  const start = startOfOwner(code, word.index);
  const nameEnd = word.index + word[0].length;
  let end = nameEnd;
  while (code[end] === "[") end = pastMatch(code, end, 1);
  return (end > nameEnd ? [end, nameEnd] : [nameEnd]).map((to) => ({ text: line.slice(start, to), start, end: to }));
}
