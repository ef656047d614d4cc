import type { MacroOrigin } from "../../ir/source.ts";
import { rangeOfTokens } from "../token.ts";
import type { Lexeme } from "./lexeme.ts";
import { preprocessorMessages } from "./messages.ts";
import type { Report } from "./report.ts";

/** One element of a macro's body. */
export interface Part {
  readonly token: Lexeme;
  /** The index of the parameter that it names, or -1. */
  readonly parameter: number;
  /** The contents of a `__VA_OPT__`. */
  readonly optional: readonly Part[] | undefined;
  readonly stringified: boolean;
  /** `##` stands before it. */
  readonly pasted: boolean;
}

export interface Macro {
  readonly origin: MacroOrigin;
  /** Undefined for an object-like macro. The last one of a variadic macro takes the rest. */
  readonly parameters: readonly string[] | undefined;
  readonly variadic: boolean;
  readonly body: readonly Part[];
  /** All that follows the name in the definition. */
  readonly written: readonly Lexeme[];
  /** It is being expanded, so its name stands for itself. */
  active: boolean;
}

interface Signature {
  readonly parameters: readonly string[] | undefined;
  readonly variadic: boolean;
  /** In tokens. */
  readonly length: number;
}

const OBJECT_LIKE: Signature = { parameters: undefined, variadic: false, length: 0 };

/** `# define name written`. Undefined after an error. */
export function parseDefinition(name: Lexeme, written: readonly Lexeme[], report: Report): Macro | undefined {
  const functionLike = written[0]?.text === "(" && !written[0].spaceBefore;
  const signature = functionLike ? parseSignature(written, report) : OBJECT_LIKE;
  const body = signature && parseBody(written.slice(signature.length), signature, report);
  if (!body) return undefined;
  const origin = { name: name.text, definition: rangeOfTokens(name) };
  return { origin, parameters: signature.parameters, variadic: signature.variadic, body, written, active: false };
}

/** `( )`, `( names )`, `( names , ... )`, `( ... )` or GNU's `( names ... )` */
function parseSignature(tokens: readonly Lexeme[], report: Report): Signature | undefined {
  const parameters: string[] = [];
  if (tokens[1]?.text === ")") return { parameters, variadic: false, length: 2 };
  let index = 1;
  for (; index < tokens.length; index++) {
    const named = tokens[index].kind === "identifier" && !parameters.includes(tokens[index].text);
    parameters.push(named ? tokens[index++].text : "__VA_ARGS__");
    const variadic = tokens[index]?.text === "...";
    if (variadic) index++;
    else if (!named) break;
    if (tokens[index]?.text === ")") return { parameters, variadic, length: index + 1 };
    if (variadic || tokens[index]?.text !== ",") break;
  }
  report.error(
    preprocessorMessages.message("badParameters"),
    rangeOfTokens(tokens[Math.min(index, tokens.length - 1)]),
  );
  return undefined;
}

function parseBody(tokens: readonly Lexeme[], signature: Signature, report: Report): Part[] | undefined {
  const fail = (key: "pasteAtEdge" | "stringifyNeedsParameter" | "badOptional", token: Lexeme): undefined => {
    report.error(preprocessorMessages.message(key), rangeOfTokens(token));
  };
  const parts: Part[] = [];
  let pasted = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.text === "##") {
      if (index === 0 || index === tokens.length - 1) return fail("pasteAtEdge", token);
      pasted = true;
      continue;
    }
    const stringified = token.text === "#" && signature.parameters !== undefined;
    const operand = stringified ? tokens[++index]?.text : token.text;
    const parameter = signature.parameters?.indexOf(operand) ?? -1;
    let optional: Part[] | undefined;
    if (signature.variadic && operand === "__VA_OPT__") {
      const close = endOfOptional(tokens, index + 1);
      if (close < 0) return fail("badOptional", token);
      optional = parseBody(tokens.slice(index + 2, close), signature, report);
      if (!optional) return undefined;
      index = close;
    } else if (stringified && parameter < 0) return fail("stringifyNeedsParameter", token);
    parts.push({ token, parameter, optional, stringified, pasted });
    pasted = false;
  }
  return parts;
}

/** The index of the `)` that closes the contents of a `__VA_OPT__`, or -1. */
function endOfOptional(tokens: readonly Lexeme[], open: number): number {
  if (tokens[open]?.text !== "(") return -1;
  let depth = 0;
  for (let index = open; index < tokens.length && tokens[index].text !== "__VA_OPT__"; index++) {
    if (tokens[index].text === "(") depth++;
    else if (tokens[index].text === ")" && --depth === 0) return index;
  }
  return -1;
}
