import type { Diagnostic } from "../ir/message.ts";
import { compilerMessages } from "./rejection.ts";
import { rangeOfTokens, type Token } from "./token.ts";

/**
 * Our headers parse wherever a declaration may begin, so a syntax error inside one is the fault of the code before its
 * `#include`. Gives that error, placed on the last token of that code.
 */
export function unfinishedCode(tokens: readonly Token[], syntaxErrors: readonly Diagnostic[]): Diagnostic | undefined {
  const inHeader = syntaxErrors.find(({ range }) => range.library)?.range;
  if (!inHeader) return undefined;
  const header = tokens.findIndex(({ file }) => file.library && file.name === inHeader.file);
  const last = tokens.findLast(({ file }, index) => index < header && !file.library);
  const message = compilerMessages.message("unfinishedBeforeInclude");
  return last && { severity: "error", message, range: rangeOfTokens(last), notes: [] };
}
