import type { Diagnostic } from "../../ir/message.ts";
import { Rejection } from "../rejection.ts";
import type { Token } from "../token.ts";
import { reportGaps, skipGap } from "./gaps.ts";
import { CPP20_WORDS } from "./keywords.ts";
import type { Parser, Place } from "./parser.ts";
import type { DeclarationSyntax } from "./syntax.ts";

/** Parses one statement or declaration. After an error it records that, and moves to where the next one starts. */
export function recovering<T>(p: Parser, parse: () => T): T | undefined {
  if (skipGap(p)) return undefined;
  const start = p.position;
  try {
    return parse();
  } catch (thrown) {
    if (!(thrown instanceof Rejection) || thrown.diagnostic?.cause === "limit") throw thrown;
    const failure = p.position;
    skipConstruct(p, start, failure);
    const diagnostic = thrown.diagnostic?.cause
      ? thrown.diagnostic
      : (newerKeyword(p, start, failure) ?? thrown.diagnostic);
    if ((diagnostic?.cause || !reportGaps(p, start, failure)) && diagnostic) p.diagnostics.push(diagnostic);
    return undefined;
  }
}

/** Before C++20 its keywords are read as names, which is then the likely cause of the error at `failure`. */
function newerKeyword(p: Parser, start: number, failure: number): Diagnostic | undefined {
  const isUnknown = (token: Token): boolean =>
    CPP20_WORDS.has(token.text) && p.atIdentifier(token) && p.names.find(token.text)?.kind !== "value";
  const word = p.isC ? undefined : p.tokens.slice(start, failure + 1).find(isUnknown);
  return word && p.error("needsCpp20", { text: word.text }, word);
}

/** Reads one declaration. One with an error adds nothing. */
export function addDeclaration(p: Parser, place: Place, into: DeclarationSyntax[]): void {
  into.push(...(recovering(p, () => p.grammar.declaration(p, place)) ?? []));
}

/** Skips from `start` to the `;` or `}` that ends the construct there, and at least up to `failure`. */
function skipConstruct(p: Parser, start: number, failure: number): void {
  p.seek(start);
  let headerSemicolons = p.at("for") ? 2 : 0;
  let braces = 0;
  while (!p.atEnd) {
    if (p.at("}") && braces === 0 && p.position > start) return;
    const token = p.next();
    if (token.kind === "identifier") p.skippedNames.add(token.text);
    else if (token.text === "{") {
      braces++;
      headerSemicolons = 0;
    } else if (token.text === "}") braces--;
    const endsInGap = token.text === "..." && p.token.line > token.line && !/^[{,)]$/.test(p.token.text);
    const ends = endsInGap || token.text === "}" || (token.text === ";" && braces === 0 && headerSemicolons-- <= 0);
    if (ends && braces <= 0 && p.position > failure && !p.at("else")) {
      p.accept(";");
      return;
    }
  }
}
