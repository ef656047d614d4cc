import { asmStatement } from "./assembly.ts";
import { attributes, noSpecifiers } from "./attributes.ts";
import { parameter } from "./declarators.ts";
import { conditional, expression } from "./expressions.ts";
import { ASM_WORDS } from "./keywords.ts";
import { initializer } from "./lists.ts";
import { NameScope } from "./names.ts";
import type { Parser } from "./parser.ts";
import { parenthesized } from "./primaries.ts";
import { recovering } from "./recovery.ts";
import { startsDeclaration } from "./specifiers.ts";
import type { BlockSyntax, ConditionSyntax, HandlerSyntax, StatementSyntax, VariableSyntax } from "./syntax.ts";
import { loneVariable } from "./variables.ts";

function scoped<T>(p: Parser, parse: () => T): T {
  return p.nested("none", () => p.within(new NameScope(p.names), parse));
}

// block = "{" statement* "}"
export function block(p: Parser): BlockSyntax {
  const first = p.expect("{");
  const statements: StatementSyntax[] = [];
  p.within(new NameScope(p.names), () => {
    while (!p.at("}") && !p.atEnd) {
      const parsed = recovering(p, () => p.nested("none", () => statement(p)));
      if (parsed) statements.push(parsed);
    }
  });
  if (p.atEnd) p.reportUnclosed(first);
  return { kind: "block", first, last: p.next(), statements };
}

function statement(p: Parser): StatementSyntax {
  if (p.at("[") && p.peek().text === "[") attributes(p, noSpecifiers());
  else if (p.at("__attribute__") && p.peek(3).text.includes("fallthrough")) attributes(p, noSpecifiers());
  const first = p.token;
  switch (first.text) {
    case "{":
      return block(p);
    case "if":
      return p.within(new NameScope(p.names), () => ifStatement(p));
    case "else":
      return p.fail("elseWithoutIf");
    case "for":
      return p.within(new NameScope(p.names), () => forStatement(p));
    case "while":
    case "switch":
      return p.within(new NameScope(p.names), () => {
        p.next();
        const head = parenthesized(p, () => startAndCondition(p));
        const parts = { first, ...head, body: substatement(p), last: p.previous };
        return first.text === "switch" ? { kind: "switch", ...parts } : { kind: "loop", testsFirst: true, ...parts };
      });
    case "do": {
      p.next();
      const body = substatement(p);
      p.expect("while");
      const test = parenthesized(p, () => expression(p));
      p.expectSemicolon();
      return { kind: "loop", first, last: p.previous, testsFirst: false, condition: test, body };
    }
    case "case":
    case "default": {
      const value = p.next().text === "case" ? conditional(p) : undefined;
      const upTo = value && p.accept("...") ? conditional(p) : undefined;
      return { kind: "case", first, last: p.expect(":"), value, upTo, statement: labelled(p) };
    }
    case "break":
    case "continue":
      p.next();
      p.expectSemicolon();
      return { kind: first.text, first, last: first };
    case "goto": {
      p.next();
      if (p.at("*")) p.lack("a `goto` to a computed label");
      const label = p.identifier();
      p.expectSemicolon();
      return { kind: "goto", first, last: label, label };
    }
    case "return": {
      p.next();
      const value = p.at(";") ? undefined : expression(p);
      p.expectSemicolon();
      return { kind: "return", first, last: value?.last ?? first, value };
    }
    case "try":
      return tryStatement(p);
  }
  if (ASM_WORDS.has(first.text)) return asmStatement(p);
  if (p.atIdentifier() && p.peek().text === ":") {
    return { kind: "label", first, label: p.next(), last: p.next(), statement: labelled(p) };
  }
  return simpleStatement(p);
}

function substatement(p: Parser): StatementSyntax {
  return p.at("{") ? block(p) : scoped(p, () => statement(p));
}

function labelled(p: Parser): StatementSyntax {
  return p.at("}") ? { kind: "empty", first: p.token, last: p.token } : statement(p);
}

// simple-statement = ";" | declaration | expression ";"
function simpleStatement(p: Parser): StatementSyntax {
  const first = p.token;
  if (p.accept(";")) return { kind: "empty", first, last: first };
  if (first.postponed || startsDeclaration(p))
    return { kind: "declarations", first, declarations: p.grammar.declaration(p, "block"), last: p.previous };
  const value = expression(p);
  p.expectSemicolon();
  return { kind: "expression", first, last: value.last, expression: value };
}

// condition = specifiers declarator initializer | expression
function condition(p: Parser): ConditionSyntax {
  if (!startsDeclaration(p)) return expression(p);
  return { ...loneVariable(p), initializer: initializer(p) ?? p.fail("expectedBefore", { text: "=", found: p.found }) };
}

/** Whether one `;` comes before the parenthesis that is open at the cursor closes. A forgotten `)` gives no such thing. */
function semicolonAhead(p: Parser): boolean {
  let semicolons = 0;
  for (let at = p.position, depth = 0; at < p.tokens.length && semicolons < 2; at++) {
    const { text } = p.tokens[at];
    if (text === "(" || text === "{") depth++;
    else if (text === ";" && depth === 0) semicolons++;
    else if ((text === ")" || text === "}") && --depth < 0) return text === ")" && semicolons === 1;
  }
  return false;
}

function startAndCondition(p: Parser): { start?: StatementSyntax; condition: ConditionSyntax } {
  const start = semicolonAhead(p) ? p.attempt(() => simpleStatement(p)) : undefined;
  return { start, condition: condition(p) };
}

// if = "if" "constexpr"? "(" simple-statement? condition ")" statement ("else" statement)?
function ifStatement(p: Parser): StatementSyntax {
  const first = p.expect("if");
  const constexpr = p.accept("constexpr");
  const head = parenthesized(p, () => startAndCondition(p));
  const whenTrue = substatement(p);
  // A chain of `else if` is long rather than deep, so it does not count as nesting.
  const whenFalse = !p.accept("else") ? undefined : p.at("if") ? statement(p) : substatement(p);
  return { kind: "if", first, last: p.previous, constexpr, ...head, whenTrue, whenFalse };
}

function rangeVariable(p: Parser): VariableSyntax | undefined {
  return p.attempt(() => {
    const declared = startsDeclaration(p) ? loneVariable(p) : undefined;
    return p.accept(":") ? declared : undefined;
  });
}

// for = "for" "(" (simple-statement? variable ":" expression | simple-statement condition? ";" expression?) ")" statement
function forStatement(p: Parser): StatementSyntax {
  const first = p.expect("for");
  p.expect("(");
  const leading = rangeVariable(p);
  const start = leading ? undefined : simpleStatement(p);
  const variable = leading ?? rangeVariable(p);
  if (variable) {
    if (start) p.needsCpp20("for (...; ... : ...)", first, "warning");
    const range = expression(p);
    p.expect(")");
    return { kind: "rangeFor", first, start, variable, range, body: substatement(p), last: p.previous };
  }
  const test = p.at(";") ? undefined : condition(p);
  p.expect(";");
  const step = p.at(")") ? undefined : expression(p);
  p.expect(")");
  return {
    kind: "loop",
    first,
    testsFirst: true,
    start,
    condition: test,
    step,
    body: substatement(p),
    last: p.previous,
  };
}

// try = "try" block ("catch" "(" (parameter | "...") ")" block)+
export function tryStatement(p: Parser): StatementSyntax {
  const first = p.expect("try");
  return { kind: "try", first, body: block(p), handlers: handlers(p), last: p.previous };
}

// handlers = ("catch" "(" (parameter | "...") ")" block)+
export function handlers(p: Parser): HandlerSyntax[] {
  const all: HandlerSyntax[] = [];
  do {
    p.expect("catch");
    const handler = scoped(p, () => ({
      parameter: parenthesized(p, () => (p.accept("...") ? undefined : parameter(p))),
      body: block(p),
    }));
    all.push(handler);
  } while (p.at("catch"));
  return all;
}
