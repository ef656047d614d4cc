import type { Language } from "../../project/paths.ts";
import type { Token } from "../token.ts";
import { taggedType } from "./classes.ts";
import { constraint, requiresExpression } from "./concepts.ts";
import { declaration } from "./declarations.ts";
import { conversionType, typeId } from "./declarators.ts";
import { assignment, cast, conditional, expression } from "./expressions.ts";
import { type Grammar, Parser } from "./parser.ts";
import { addDeclaration } from "./recovery.ts";
import { startsType } from "./specifiers.ts";
import { block } from "./statements.ts";
import type { DeclarationSyntax } from "./syntax.ts";

export const GRAMMAR: Grammar = {
  assignment,
  conditional,
  expression,
  cast,
  constraint,
  requiresExpression,
  typeId,
  conversionType,
  startsType,
  block,
  declaration,
  taggedType,
};

export function createParser(tokens: readonly Token[], language: Language = "cuda", standard: number = 17): Parser {
  const parser = new Parser(tokens, GRAMMAR);
  parser.isC = parser.hasCLinkage = language === "c";
  parser.isCpp20 = standard >= 20 && language !== "c";
  return parser;
}

// translation-unit = declaration*
export function translationUnit(p: Parser): DeclarationSyntax[] {
  const declarations: DeclarationSyntax[] = [];
  while (!p.atEnd) {
    p.names = p.token.file.library ? p.libraryNames : p.userNames;
    if (!p.at("}")) addDeclaration(p, "namespace", declarations);
    else if (!p.hasErrors) p.diagnostics.push(p.error("strayBrace", {}, p.next()));
    else p.next();
  }
  return declarations;
}
