import type { HeaderLibrary } from "../ir/library.ts";
import type { Diagnostic } from "../ir/message.ts";
import { unsupported } from "./rejection.ts";
import { rangeOfTokens, type Token } from "./token.ts";

/**
 * The parser takes the `<` after a template that we lack for a comparison, as in `std::owner_less<>()`, and stumbles.
 * A syntax error that follows such a name on its line is given back as `unsupported`.
 */
export function blameLackedTemplate(error: Diagnostic, tokens: readonly Token[], library: HeaderLibrary): Diagnostic {
  if (error.cause) return error;
  const { file, line, column } = error.range;
  const before = tokens.filter((token) => token.line === line && token.column < column && token.file.name === file);
  for (const [index, token] of before.entries()) {
    if (token.kind !== "identifier" || before[index + 1]?.text !== "<") continue;
    let [name, start] = [token.text, index];
    while (before[start - 1]?.text === "::" && before[start - 2]?.kind === "identifier")
      name = `${before[(start -= 2)].text}::${name}`;
    // With no `std::`, a plain word is more likely the program's own variable.
    const lacked = library.lackedName(name) ?? (name.includes("_") ? library.lackedName(`std::${name}`) : undefined);
    if (lacked) return unsupported(`${lacked} (\`${name}\`)`, rangeOfTokens(token));
  }
  return error;
}
