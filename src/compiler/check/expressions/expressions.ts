import { type ExpressionOf, type ExpressionSyntax, isQualified, plainIdentifier } from "../../parse/syntax.ts";
import { type Context, fail, inScope } from "../context.ts";
import { chooseOverload, namedFunction, overloadOfType, pointerToMethod } from "../conversions/implicit.ts";
import { checkArguments } from "../conversions/initialization.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { addressOf, boolean, constant, sequence } from "../model/nodes.ts";
import {
  type Argument,
  type BracedList,
  type Expression,
  isExpression,
  type Overloads,
  type Statement,
} from "../model/tree.ts";
import { decayed, LONG, NULLPTR, SIZE } from "../model/types.ts";
import { expansions, findPack } from "../names/packs.ts";
import { findName } from "../names/resolve.ts";
import { requirementsFailure } from "../templates/satisfaction.ts";
import { warnOfDroppedOperand } from "../warnings/discarded-values.ts";
import { checkDelete, checkNew } from "./allocation.ts";
import { callee, checkCall } from "./calls.ts";
import { cast, construction } from "./casts.ts";
import { checkConditional } from "./conditional.ts";
import { checkThrow } from "./exceptions.ts";
import { functionName } from "./function-names.ts";
import { checkLambda } from "./lambdas.ts";
import { checkLaunch } from "./launch.ts";
import { characterLiteral, nullConstant, numberLiteral, stringLiteral } from "./literals.ts";
import { addressOfMember } from "./member-pointers.ts";
import { thisPointer } from "./names.ts";
import { mayThrow } from "./noexcept.ts";
import { binaryOperator, requireValue, unaryOperator } from "./operators.ts";
import { checkTrait } from "./traits.ts";
import { checkOffsetof, checkSizeof, checkTypeid } from "./type-queries.ts";

export function checkValue(cx: Context, syntax: ExpressionSyntax): Expression {
  return requireValue(cx, checkArgument(cx, syntax));
}

/** An expression, or what becomes one only once its target is known. */
export function checkArgument(cx: Context, syntax: ExpressionSyntax): Argument {
  const result = byKind(cx, syntax);
  return result.span === syntax || syntax.kind === "parenthesized"
    ? result
    : Object.assign({}, result, { span: syntax });
}

function settled(cx: Context, named: Expression | Overloads): Argument {
  const symbol = named.kind === "overloads" ? chooseOverload(cx, named) : undefined;
  return symbol ? namedFunction(cx, symbol, named.span) : named;
}

function bracedList(cx: Context, syntax: ExpressionOf<"braces">): BracedList {
  const written = syntax.items.map((item) => (item.kind === "designated" ? item.value : item));
  const designators = syntax.items.map((item) => (item.kind === "designated" ? item.field : undefined));
  return { kind: "braces", items: checkArguments(cx, written), designators, span: syntax };
}

function addressOperator(cx: Context, syntax: ExpressionOf<"unary" | "postfix">): Argument {
  const written = syntax.operand;
  const member =
    written.kind === "name" && isQualified(written.name)
      ? addressOfMember(cx, findName(cx, written.name), syntax)
      : undefined;
  if (member) return member;
  const operand = checkArgument(cx, written);
  if (operand.kind === "function") return addressOf(operand);
  if (operand.kind !== "overloads") return unaryOperator(cx, "&", requireValue(cx, operand), false, syntax);
  const instance = operand.qualified && operand.templateArguments && overloadOfType(cx, operand);
  return (instance && pointerToMethod(cx, instance, syntax)) || operand;
}

/** `a << b << c ...` leans left as far as it is long, so it is walked without recursion. */
function binaryChain(cx: Context, syntax: ExpressionOf<"binary">): Expression {
  const chain = [syntax];
  for (let link = syntax.left; link.kind === "binary"; link = link.left) chain.push(link);
  const start = checkValue(cx, chain[chain.length - 1].left);
  return chain.reduceRight((left, link) => {
    const result = binaryOperator(cx, link.operator, left, checkArgument(cx, link.right), link);
    if (link.operator === ",") warnOfDroppedOperand(cx, link.left, result);
    return { ...result, span: link };
  }, start);
}

function fold(cx: Context, syntax: ExpressionOf<"fold">): Expression {
  const { operator, fromLeft } = syntax;
  const operands = expansions(cx, syntax.packs, syntax).map((each) => checkValue(each, syntax.pattern));
  if (syntax.initial) operands.splice(fromLeft ? 0 : operands.length, 0, checkValue(cx, syntax.initial));
  if (operands.length > 0) {
    if (fromLeft) return operands.reduce((left, right) => binaryOperator(cx, operator, left, right, syntax));
    return operands.reduceRight((right, left) => binaryOperator(cx, operator, left, right, syntax));
  }
  if (operator === ",") return sequence([], undefined, syntax);
  return operator === "&&" || operator === "||"
    ? boolean(operator === "&&", syntax)
    : fail(cx, syntax, "emptyFold", { operator });
}

function statementExpression(outer: Context, syntax: ExpressionOf<"statements">): Expression {
  if (!outer.body) fail(outer, syntax, "outsideFunction");
  const ending = syntax.block.statements.at(-1);
  const resultOfBlock = ending?.kind === "expression" ? ending.expression : undefined;
  const checked = outer.unit.check.block({ ...inScope(outer, "block"), resultOfBlock }, syntax.block);
  const statements = checked.kind === "block" ? checked.statements : [checked];
  const last = statements.at(-1);
  if (last?.kind !== "evaluate" || last.expression.type.kind === "void") return sequence(statements, undefined, syntax);
  return sequence(
    statements.slice(0, -1),
    initializeFrom(outer, decayed(last.expression.type), last.expression),
    syntax,
  );
}

function checkCast(cx: Context, syntax: ExpressionOf<"cast">): Expression {
  // On the host, `(float (*)[n])` may have a length that is known only at run time.
  const lengths: Statement[] = [];
  const mayVary = syntax.type.kind === "pointer" && cx.body?.function.space === "host";
  const type = cx.unit.check.type(mayVary ? { ...cx, arrayLengths: lengths } : cx, syntax.type);
  const operand = checkArgument(cx, syntax.operand);
  if (!isExpression(operand) && type.kind === "array") return initializeFrom(cx, type, operand);
  const result = cast(cx, syntax.cast, operand, type, syntax);
  return lengths.length > 0 ? sequence(lengths, result, syntax) : result;
}

function byKind(cx: Context, syntax: ExpressionSyntax): Argument {
  switch (syntax.kind) {
    case "number":
      return numberLiteral(cx, syntax);
    case "character":
      return characterLiteral(cx, syntax);
    case "string":
      return stringLiteral(cx, syntax.pieces, syntax);
    case "true":
    case "false":
      return boolean(syntax.kind === "true", syntax);
    case "nullptr":
      return constant(0, NULLPTR, syntax);
    case "null":
      return nullConstant(LONG, syntax);
    case "this":
      return thisPointer(cx, syntax);
    case "name":
      return functionName(cx, plainIdentifier(syntax.name) ?? "", syntax) ?? settled(cx, callee(cx, syntax));
    case "member":
      return settled(cx, callee(cx, syntax));
    case "parenthesized":
      return checkArgument(cx, syntax.inner);
    case "unary":
    case "postfix":
      if (syntax.operator === "&") return addressOperator(cx, syntax);
      return unaryOperator(cx, syntax.operator, checkValue(cx, syntax.operand), syntax.kind === "postfix", syntax);
    case "binary":
      return binaryChain(cx, syntax);
    case "index":
      return binaryOperator(cx, "[]", checkValue(cx, syntax.object), checkArgument(cx, syntax.index), syntax);
    case "conditional":
      return checkConditional(cx, syntax);
    case "call":
      return checkCall(cx, syntax);
    case "launch":
      return checkLaunch(cx, syntax);
    case "cast":
      return checkCast(cx, syntax);
    case "construct":
      return construction(cx, syntax.type, syntax.initializer, syntax);
    case "braces":
      return bracedList(cx, syntax);
    case "designated":
      return fail(cx, syntax, "strayBraces");
    case "sizeof":
    case "alignof":
      return checkSizeof(cx, syntax);
    case "typeid":
      return checkTypeid(cx, syntax);
    case "noexcept":
      return boolean(!mayThrow(cx, checkValue({ ...cx, unevaluated: true }, syntax.operand)), syntax);
    case "offsetof":
      return checkOffsetof(cx, syntax);
    case "packSize":
      return constant((findPack(cx, syntax.pack) ?? fail(cx, syntax, "noPack")).length, SIZE, syntax);
    case "expansion":
      return fail(cx, syntax, "noPack");
    case "fold":
      return fold(cx, syntax);
    case "new":
      return checkNew(cx, syntax);
    case "delete":
      return checkDelete(cx, syntax);
    case "throw":
      return checkThrow(cx, syntax);
    case "trait":
      return checkTrait(cx, syntax);
    case "requires":
      return boolean(!requirementsFailure(cx, syntax), syntax);
    case "statements":
      return statementExpression(cx, syntax);
    case "lambda":
      return checkLambda(cx, syntax);
  }
}
