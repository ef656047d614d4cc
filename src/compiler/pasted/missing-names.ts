// An error hides the rest of its statement from the checker. This finds the missing headers and macros in all of the
// text, so that the first round of errors names every one.
import type { Diagnostic } from "../../ir/message.ts";
import type { Unit } from "../check/context.ts";
import { checkerMessages } from "../check/messages.ts";
import { lookupIn } from "../check/names/lookup.ts";
import { KEYWORDS } from "../parse/keywords.ts";
import { rangeOfTokens, type Token } from "../token.ts";
import { includeFix, macroFix } from "./fixes.ts";
import { knownMacro } from "./known-macros.ts";
import { pastedMessages } from "./messages.ts";

const BEFORE_A_VALUE = new Set([
  "return",
  "else",
  "do",
  "case",
  "new",
  "throw",
  "sizeof",
  "const",
  "static",
  "typedef",
  "using",
  "namespace",
]);
const MAX_LOOKUPS = 500;

/** Whether the name at `index` is used as a function, a type, a stream or a constant is, and not as a plain variable. */
function looksLikeLibrary(tokens: readonly Token[], index: number): boolean {
  const { text } = tokens[index];
  const next = tokens.at(index + 1);
  return (
    /^[A-Z][A-Z\d]*_|_t$|^(std(err|out|in)|endl|cin)$/.test(text) ||
    /^(\(|<<?|::|\*)$/.test(next?.text ?? "") ||
    next?.kind === "identifier"
  );
}

export function missingNames(tokens: readonly Token[], unit: Unit): Diagnostic[] {
  const { library, global } = unit;
  const [std] = global.own("std");
  const inStd = (name: string): boolean => std?.kind === "namespace" && lookupIn(std.scope, name).length > 0;
  const usesStd = tokens.some(({ text }, index) => text === "std" && tokens[index - 1]?.text === "namespace");
  const own = new Set(
    tokens
      .filter((_, index) => {
        const before = tokens[index - (/^[*&]$/.test(tokens[index - 1]?.text) ? 2 : 1)];
        const followsType =
          before?.kind === "identifier" && !BEFORE_A_VALUE.has(before.text) && !before.text.startsWith("__");
        return before === tokens[index - 1] ? followsType : followsType && KEYWORDS.has(before.text);
      })
      .map(({ text }) => text),
  );
  const seen = new Set<string>();
  const found: Diagnostic[] = [];
  for (const [index, token] of tokens.entries()) {
    const { text } = token;
    const before = tokens[index - 2]?.text === "..." ? "..." : tokens[index - 1]?.text;
    const isOfStd = before === "::" && tokens[index - 2]?.text === "std";
    const name = isOfStd ? `std::${text}` : text;
    if (token.kind !== "identifier" || KEYWORDS.has(text) || seen.has(name) || seen.size > MAX_LOOKUPS) continue;
    if (!isOfStd && (/^(\.|->|::)$/.test(before) || own.has(text) || !looksLikeLibrary(tokens, index))) continue;
    seen.add(name);
    if (isOfStd ? inStd(text) : lookupIn(global, text).length > 0 || (usesStd && inStd(text))) continue;
    // No header would help, and the checker has said why.
    if (unit.build.standard < 20 && library.isFromCpp20(`std::${text}`)) continue;
    const error = { severity: "error", range: rangeOfTokens(token), notes: [] } as const;
    const macro = knownMacro(name, tokens[index + 1]?.text === "(" ? tokens[index + 2]?.text : undefined);
    const header = library.headerDeclaring(name) ?? (usesStd ? library.headerDeclaring(`std::${text}`) : undefined);
    if (macro)
      found.push({ ...error, message: pastedMessages.message("missingMacro", { name }), fix: macroFix(token, macro) });
    else if (header)
      found.push({
        ...error,
        message: checkerMessages.message("missingInclude", { name, header }),
        fix: includeFix(token, header),
      });
  }
  return found;
}
