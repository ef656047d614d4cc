import type { Lexeme } from "../preprocess/lexeme.ts";

/** One past the `}` that closes the first `{` from `start` on. */
function endOfBraces(code: readonly Lexeme[], start: number): number {
  let depth = 0;
  for (let at = start; ; at++) {
    if (code[at].text === "{") depth++;
    else if (code[at].text === "}" && --depth === 0) return at + 1;
  }
}

/**
 * The global declarations, then each outermost namespace as one block, which leaves fewer markers to read. The order
 * does not matter to declarations that wait until their name is needed.
 */
export function regrouped(code: readonly Lexeme[]): Lexeme[] {
  const global: Lexeme[] = [];
  const blocks = new Map<string, Lexeme[]>();
  for (let at = 0; at < code.length;) {
    const isBlock = code[at].text === "namespace" && code[at + 2].text === "{" && code[at - 1]?.text !== "inline";
    const end = isBlock || code[at].text === "{" ? endOfBraces(code, at) : at + 1;
    const part = code.slice(at, end);
    if (isBlock) {
      const name = part[1].text;
      const earlier = blocks.get(name);
      blocks.set(name, earlier ? [...earlier.slice(0, -1), ...part.slice(3, -1), earlier.at(-1)!] : part);
    } else global.push(...part);
    at = end;
  }
  return [...global, ...[...blocks.values()].flat()];
}
