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
    if (code[at].text !== "namespace" || code[at + 2].text !== "{" || code[at - 1]?.text === "inline") {
      global.push(...code.slice(at, (at = code[at].text === "{" ? endOfBraces(code, at) : at + 1)));
      continue;
    }
    const block = code.slice(at, (at = endOfBraces(code, at)));
    const earlier = blocks.get(block[1].text);
    blocks.set(block[1].text, earlier ? [...earlier.slice(0, -1), ...block.slice(3, -1), earlier.at(-1)!] : block);
  }
  return [...global, ...[...blocks.values()].flat()];
}
