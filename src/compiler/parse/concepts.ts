// concept = "concept" identifier "=" conditional ";"
import { noSpecifiers } from "./attributes.ts";
import { functionSuffix } from "./declarators.ts";
import { TRAITS } from "./keywords.ts";
import { NameScope, PLAIN_ENTRIES } from "./names.ts";
import { Parser } from "./parser.ts";
import { primary } from "./primaries.ts";
import { qualifiedName, startsName } from "./qualified-names.ts";
import {
  type DeclarationSyntax,
  type ExpressionSyntax,
  namedTypeSyntax,
  type RequirementSyntax,
  simpleName,
  type TemplateHead,
} from "./syntax.ts";

export function conceptDefinition(p: Parser, heads: readonly TemplateHead[]): DeclarationSyntax {
  const first = p.next();
  const name = simpleName(p.identifier());
  p.names.home.declare(name.last.text, PLAIN_ENTRIES.concept);
  p.expect("=");
  const written = p.nested("none", () => p.grammar.conditional(p));
  p.expectSemicolon();
  return { kind: "concept", first, last: p.previous, name, specifiers: noSpecifiers(), heads, constraint: written };
}

// constraint = constraint-part (("&&" | "||") constraint-part)*
export function constraint(p: Parser): ExpressionSyntax {
  const chain = (operator: string, operand: () => ExpressionSyntax): ExpressionSyntax => {
    let left = operand();
    while (p.accept(operator)) {
      const right = operand();
      left = { kind: "binary", first: left.first, last: right.last, operator, left, right };
    }
    return left;
  };
  return chain("||", () => chain("&&", () => constraintPart(p)));
}

/** A declaration follows, so a `(` or `{` after a name is no part of the constraint. */
function constraintPart(p: Parser): ExpressionSyntax {
  if (!startsName(p) || TRAITS.has(p.token.text)) return primary(p);
  const { name } = qualifiedName(p, "type");
  return { kind: "name", first: name.first, last: name.last, name };
}

// requires-expression = "requires" ("(" parameter,* ")")? "{" (requirement ";")* "}"
export function requiresExpression(p: Parser): ExpressionSyntax {
  const first = p.next();
  return p.within(new NameScope(p.names), () =>
    p.nested("none", () => {
      const head = p.at("(") ? functionSuffix(p, noSpecifiers())(namedTypeSyntax(first, "")) : undefined;
      const requirements: RequirementSyntax[] = [];
      p.expect("{");
      while (!p.at("}")) {
        requirements.push(requirement(p));
        p.expect(";");
      }
      return { kind: "requires", first, last: p.next(), parameters: head?.parameters ?? [], requirements };
    }),
  );
}

// requirement = "typename" qualified-name | "requires" conditional | "{" expression "}" "noexcept"? ("->" concept)? | expression
function requirement(p: Parser): RequirementSyntax {
  const first = p.token;
  if (p.accept("requires")) return { kind: "nested", first, constraint: p.grammar.conditional(p), last: p.previous };
  const type = p.attempt(() => {
    const written = p.at("typename") ? p.grammar.typeId(p) : undefined;
    return p.at(";") ? written : undefined;
  });
  if (type) return { kind: "type", first, type, last: p.previous };
  if (!p.accept("{")) return { kind: "valid", first, expression: p.grammar.expression(p), last: p.previous };
  const expression = p.grammar.expression(p);
  p.expect("}");
  const noexcept = p.accept("noexcept");
  const result = p.accept("->") ? qualifiedName(p, "type").name : undefined;
  return { kind: "valid", first, expression, noexcept, result, last: p.previous };
}
