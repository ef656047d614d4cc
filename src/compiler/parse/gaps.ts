// The `...` with which a snippet stands for the code that it leaves out.
import type { Diagnostic } from "../../ir/message.ts";
import { pastedMessages } from "../pasted/messages.ts";
import { rangeOfTokens, type Token } from "../token.ts";
import type { Parser } from "./parser.ts";

/** After these, a `...` can only be C++ in a variadic parameter list or a fold. */
const BEFORE_A_GAP = /^([;{}(,[<:?+\-*/]|.*=|return|else|\.\.\.)$/;

/** Nothing for a `…`, which the lexer has reported. */
export function gapAt(token: Token): Diagnostic[] {
  const message = pastedMessages.message("gap", { found: "..." });
  return token.endColumn - token.column > 1
    ? [{ severity: "error", message, range: rangeOfTokens(token), notes: [] }]
    : [];
}

/** Moves past a gap that stands in the place of a statement or declaration, and any words beside it. */
export function skipGap(p: Parser): boolean {
  const gap = p.token;
  if (gap.text !== "...") return false;
  p.diagnostics.push(...gapAt(p.next()));
  let end = p.position;
  while (p.tokens[end].line === gap.line && (p.tokens[end].kind === "identifier" || /^\.+$/.test(p.tokens[end].text)))
    end++;
  if (p.tokens[end].line !== gap.line || p.tokens[end].kind === "end") p.seek(end);
  while (/^\.+$/.test(p.token.text) && p.token.line === gap.line) p.next();
  return true;
}

/** Reports the gaps from `start` up to the cursor. True if one of them is the cause of the error at `failure`. */
export function reportGaps(p: Parser, start: number, failure: number): boolean {
  const skipped = p.tokens.slice(start, p.position);
  const mayHavePacks = skipped[0]?.text === "template";
  let isCause = false;
  for (const [index, token] of skipped.entries()) {
    if (token.text !== "..." || token.file.library) continue;
    const before = skipped[index - 1];
    const isAtFailure = Math.abs(failure - (start + index)) <= 1;
    const standsAlone = !before || before.endLine < token.line || BEFORE_A_GAP.test(before.text);
    const after = skipped.at(index + 1)?.text ?? "";
    const isFold = before?.text === "(" ? /^[-+*/&|<,]/.test(after) : /^[-+*/]$/.test(before?.text) && after !== ";";
    const isCode = !standsAlone || isFold || mayHavePacks || skipped[index - 2]?.text === "catch";
    if (isCode && failure !== start + index) continue;
    if (before?.text !== "...") p.diagnostics.push(...gapAt(token));
    isCause ||= isAtFailure;
  }
  return isCause;
}
