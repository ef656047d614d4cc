import { rangeOfTokens } from "../token.ts";
import type { Macro, Part } from "./definition.ts";
import { copyLexeme, createLexeme, type Lexeme, type Place, quote } from "./lexeme.ts";
import { lex } from "./lexer.ts";
import { preprocessorMessages } from "./messages.ts";
import type { Report } from "./report.ts";

/** One use of a macro. */
export interface Invocation {
  readonly macro: Macro;
  /** Where the tokens of the body go. */
  readonly place: Place;
  /** As written. That of `...` is missing if not even a comma was given for it. */
  readonly arguments: readonly (readonly Lexeme[])[];
  /** An argument with its own macros expanded. */
  expanded(parameter: number): readonly Lexeme[];
}

/** The parts of a body with the arguments put in, and `#` and `##` carried out. */
export function substitute(parts: readonly Part[], invocation: Invocation, report: Report): Lexeme[] {
  const result: Lexeme[] = [];
  let leftIsEmpty = true;
  let spaceOwed = false;
  // Nobody is shown a place inside the library, so there a body's tokens need not be copied to the place of use.
  const keepsTokens = invocation.place.file.library;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (keepsTokens && part.parameter < 0 && !part.pasted && !part.optional) {
      result.push(part.token);
      leftIsEmpty = spaceOwed = false;
      continue;
    }
    const tokens = replacement(part, part.pasted || parts[index + 1]?.pasted === true, invocation, report);
    let joins: boolean = part.pasted && !leftIsEmpty;
    if (joins && isRestAfterComma(part, parts[index - 1], invocation.macro)) {
      if (part.parameter >= invocation.arguments.length) result.pop();
      joins = false;
    }
    leftIsEmpty = tokens.length === 0 && !joins;
    if (!part.pasted) spaceOwed ||= part.token.spaceBefore;
    if (tokens.length === 0) continue;

    const first = tokens[0];
    const spaceBefore = spaceOwed || (part.pasted && !joins && part.parameter >= 0 && first.spaceBefore);
    if (joins) result.push(...paste(result.splice(-1)[0], first, invocation.place, report));
    else result.push(first.spaceBefore === spaceBefore ? first : copyLexeme(first, first, spaceBefore));
    for (let rest = 1; rest < tokens.length; rest++) result.push(tokens[rest]);
    report.spend(tokens.length, first);
    spaceOwed = false;
  }
  return result;
}

/** GNU's `, ## __VA_ARGS__`, which drops the comma when there are no arguments for it. */
function isRestAfterComma(part: Part, before: Part, macro: Macro): boolean {
  return macro.variadic && part.parameter + 1 === macro.parameters?.length && before.token.text === ",";
}

function replacement(part: Part, besidePaste: boolean, invocation: Invocation, report: Report): readonly Lexeme[] {
  let tokens: readonly Lexeme[];
  if (part.optional) {
    const rest = invocation.expanded((invocation.macro.parameters?.length ?? 0) - 1);
    tokens = rest.length > 0 ? substitute(part.optional, invocation, report) : [];
  } else if (part.parameter < 0) return [copyLexeme(part.token, invocation.place)];
  else if (besidePaste || part.stringified) tokens = invocation.arguments[part.parameter] ?? [];
  else tokens = invocation.expanded(part.parameter);
  if (!part.stringified) return tokens;

  let text = "";
  for (const { kind, spelling, spaceBefore } of tokens) {
    const escaped = kind === "string" || kind === "character" ? quote(spelling).slice(1, -1) : spelling;
    text += (spaceBefore && text !== "" ? " " : "") + escaped.replaceAll("\n", "\\n");
    report.spend(escaped.length, tokens[0]);
  }
  return [createLexeme("string", `"${text}"`, invocation.place, false)];
}

function paste(left: Lexeme, right: Lexeme, place: Place, report: Report): Lexeme[] {
  const text = left.spelling + right.spelling;
  report.spend(text.length, left);
  const twoNames = left.fromLibrary && left.kind === "identifier" && right.kind === "identifier";
  const lexed = twoNames ? undefined : lex(text, place.file);
  const joined = lexed
    ? copyLexeme(lexed.tokens[0], place, left.spaceBefore)
    : createLexeme("identifier", text, place, left.spaceBefore);
  if (lexed && (lexed.tokens.length !== 2 || lexed.flaws.length > 0)) {
    const message = preprocessorMessages.message("badPaste", { left: left.spelling, right: right.spelling });
    report.error(message, rangeOfTokens(joined));
    return [left, right];
  }
  joined.fromLibrary = left.fromLibrary && right.fromLibrary;
  return [joined];
}
