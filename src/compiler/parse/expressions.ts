import { braces, callArguments, listItem } from "./lists.ts";
import type { Parser } from "./parser.ts";
import { compoundLiteral, newExpression, parenthesized, parenthesizedType, primary } from "./primaries.ts";
import { qualifiedName } from "./qualified-names.ts";
import { type ExpressionSyntax, type Name, plainIdentifier, type TemplateArgumentSyntax } from "./syntax.ts";

const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<=>", "<< >>", "+ -", "* / %", ".* ->*"].flatMap(
    (operators, level) => operators.split(" ").map((operator): [string, number] => [operator, level + 1]),
  ),
);
const ASSIGNMENTS = new Set(["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^="]);
const PREFIXES = new Set(["+", "-", "!", "~", "*", "&", "++", "--"]);

/** The `+ ...` of a fold is not an ordinary operator. */
function atFold(p: Parser): boolean {
  return p.peek().text === "...";
}

function binaryNode(operator: string, left: ExpressionSyntax, right: ExpressionSyntax): ExpressionSyntax {
  return { kind: "binary", first: left.first, last: right.last, operator, left, right };
}

// expression = assignment ("," assignment)*
export function expression(p: Parser): ExpressionSyntax {
  let left = assignment(p);
  while (p.at(",") && !atFold(p)) left = binaryNode(p.next().text, left, assignment(p));
  return left;
}

// assignment = braces | "throw" assignment? | conditional (assignment-operator assignment)?
export function assignment(p: Parser): ExpressionSyntax {
  const first = p.token;
  if (p.at("{")) return braces(p);
  if (p.accept("throw")) {
    const operand = p.at(";") || p.at(")") ? undefined : assignment(p);
    return { kind: "throw", first, last: p.previous, operand };
  }
  const left = conditional(p);
  if (!ASSIGNMENTS.has(p.token.text) || atFold(p)) return left;
  return binaryNode(
    p.next().text,
    left,
    p.nested(p.closer, () => assignment(p)),
  );
}

// conditional = binary ("?" expression ":" assignment)?
export function conditional(p: Parser): ExpressionSyntax {
  const condition = binary(p, 1);
  if (!p.accept("?")) return condition;
  const whenTrue = p.at(":") ? undefined : p.nested("none", () => expression(p));
  p.expect(":");
  const whenFalse = p.nested(p.closer, () => assignment(p));
  return { kind: "conditional", first: condition.first, last: whenFalse.last, condition, whenTrue, whenFalse };
}

// binary = cast (binary-operator cast)*
function binary(p: Parser, lowest: number): ExpressionSyntax {
  let left = cast(p);
  for (;;) {
    const operator = p.token.text;
    const level = PRECEDENCE.get(operator) ?? 0;
    if (level < lowest || atFold(p) || atCloser(p)) return left;
    if (operator === "<=>") p.needsCpp20(operator, p.token);
    p.next();
    left = binaryNode(operator, left, binary(p, level + 1));
  }
}

function atCloser(p: Parser): boolean {
  if (p.closer === "angle") return p.at(">") || p.at(">>");
  return p.closer === "launch" && chevrons(p, ">") > 0;
}

/** How many tokens spell three of `bracket` at the cursor, however they are spaced; 0 where they do not. */
function chevrons(p: Parser, bracket: "<" | ">"): number {
  let text = p.token.text;
  let count = 1;
  if (text[0] !== bracket) return 0;
  while (text.length < 3 && count < 3) text += p.peek(count++).text;
  return text === bracket.repeat(3) ? count : 0;
}

// cast = "(" type-id ")" cast | unary
export function cast(p: Parser): ExpressionSyntax {
  const first = p.token;
  if (first.text !== "(") return unary(p);
  const mark = p.mark();
  const type = parenthesizedType(p);
  if (!type || type.kind === "function") {
    p.reset(mark);
    return unary(p);
  }
  if (p.at("{")) return postfix(p, compoundLiteral(p, type));
  const operand = p.nested(p.closer, () => cast(p));
  return { kind: "cast", first, last: operand.last, cast: "c", type, operand };
}

// unary = prefix-operator cast | "sizeof" ... | new | "::"? "delete" ("[" "]")? cast | postfix
function unary(p: Parser): ExpressionSyntax {
  const first = p.token;
  if (PREFIXES.has(first.text)) {
    p.next();
    const operand = p.nested(p.closer, () => cast(p));
    return { kind: "unary", first, last: operand.last, operator: first.text, operand };
  }
  switch (p.at("::") ? p.peek().text : first.text) {
    case "new":
      return newExpression(p);
    case "delete": {
      p.accept("::");
      p.next();
      const array = p.accept("[") && p.expect("]") !== undefined;
      return { kind: "delete", first, global: first.text === "::", array, operand: cast(p), last: p.previous };
    }
    case "sizeof":
      p.next();
      if (p.accept("..."))
        return { kind: "packSize", first, pack: parenthesized(p, () => p.identifier()).text, last: p.previous };
      return { kind: "sizeof", first, operand: typeOrOperand(p, unary), last: p.previous };
    case "alignof":
    case "__alignof__":
    case "__alignof":
      p.next();
      return { kind: "alignof", first, operand: typeOrOperand(p, unary), last: p.previous };
    case "typeid":
      p.next();
      return postfix(p, { kind: "typeid", first, operand: typeOrOperand(p, primary), last: p.previous });
    case "noexcept":
      p.next();
      return { kind: "noexcept", first, operand: primary(p), last: p.previous };
    case "__extension__":
      p.next();
      return cast(p);
    default:
      return postfix(p, primary(p));
  }
}

function typeOrOperand(p: Parser, operand: (p: Parser) => ExpressionSyntax): TemplateArgumentSyntax {
  const type = p.at("(") ? parenthesizedType(p) : undefined;
  return type ? { kind: "type", type } : { kind: "value", value: p.nested(p.closer, () => operand(p)) };
}

// postfix = primary (arguments | "[" expression "]" | ("." | "->") name | "++" | "--" | launch)*
function postfix(p: Parser, start: ExpressionSyntax): ExpressionSyntax {
  const { first } = start;
  let object = start;
  for (;;) {
    const operator = p.token.text;
    if (operator === "(") object = { kind: "call", first, callee: object, args: callArguments(p), last: p.previous };
    else if (p.accept("[")) {
      object = { kind: "index", first, object, index: p.nested("none", () => expression(p)), last: p.expect("]") };
    } else if (p.accept(".") || p.accept("->")) {
      const name = memberName(p, object);
      object = { kind: "member", first, last: name.last, object, arrow: operator === "->", name };
    } else if (operator === "++" || operator === "--") {
      object = { kind: "postfix", first, last: p.next(), operator, operand: object };
    } else if (chevrons(p, "<") > 0) object = launch(p, object);
    else return object;
  }
}

/** Where the object's type depends on a template's parameter, `<` after its member is a comparison. */
function memberName(p: Parser, object: ExpressionSyntax): Name {
  const isDeclared = p.at("template") || p.token.file.library;
  const { name } = qualifiedName(p, "member");
  const [{ id, args }] = name.parts;
  if (isDeclared || !args || name.parts.length > 1 || object.kind !== "name" || p.names.find(id)) return name;
  return p.names.find(plainIdentifier(object.name) ?? "")?.dependent ? { ...name, lacks: "template" } : name;
}

// launch = "<<<" list-item,* ">>>" arguments
function launch(p: Parser, callee: ExpressionSyntax): ExpressionSyntax {
  p.seek(p.position + chevrons(p, "<"));
  const configuration: ExpressionSyntax[] = [];
  p.nested("launch", () => {
    if (atCloser(p)) return;
    do configuration.push(listItem(p));
    while (p.accept(","));
  });
  if (chevrons(p, ">") === 0) p.fail("launchNotClosed", {}, p.previous);
  p.seek(p.position + chevrons(p, ">"));
  if (!p.at("(")) p.fail("launchWithoutArguments", {}, p.previous);
  return { kind: "launch", first: callee.first, callee, configuration, args: callArguments(p), last: p.previous };
}
