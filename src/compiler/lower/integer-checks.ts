// Checks of integer arithmetic that need no knowledge of where the result goes. passes/overflows.ts has the others.
import type { Operand } from "../../ir/instructions.ts";
import { sourceText, spellType } from "../check/model/spelling.ts";
import type { Expression, ExpressionOf } from "../check/model/tree.ts";
import { LONG } from "../check/model/types.ts";
import { at, type Frame } from "./frame.ts";
import { constantOf, convertScalar } from "./scalars.ts";
import { isUsersCode } from "./source-names.ts";

/** The host's processor stops a division by zero. A GPU goes on with a meaningless result. */
export function checkDivisor(f: Frame, e: ExpressionOf<"binary">, divisor: Operand): void {
  if ((e.operator !== "/" && e.operator !== "%") || e.type.kind === "float" || f.side === "host") return;
  if ((divisor.kind === "constant" && Number(divisor.value) !== 0) || !isUsersCode(f, e)) return;
  const out = at(f, e.span);
  const isZero = out.compute(`eq.${divisor.type}`, "i32", divisor, constantOf(0, divisor.type));
  out.emit({
    op: "check",
    test: "move.i32",
    args: [isZero],
    subject: { kind: "zero-divisor", text: sourceText(e.span) },
  });
}

function isSizeInBytes(e: Expression): boolean {
  let product = e;
  for (; product.kind === "binary" && product.operator === "*"; product = product.left)
    if (product.right.span.first.text === "sizeof" || product.left.span.first.text === "sizeof") return true;
  return false;
}

/** For `int bytes = n * sizeof(float)`. Other conversions that cut off high bits may well be meant. */
export function checkTruncation(f: Frame, e: Expression, operand: Expression, whole: Operand, cut: Operand): Operand {
  if (whole.type !== "i64" || cut.type !== "i32" || e.type.kind !== "integer") return cut;
  if (!isSizeInBytes(operand) || !isUsersCode(f, e)) return cut;
  const hasChanged = f.out.compute("ne.i64", "i32", whole, convertScalar(f, cut, e.type, LONG));
  const subject = { kind: "truncated", text: sourceText(operand.span), type: spellType(e.type) } as const;
  f.out.emit({ op: "check", test: "move.i32", args: [hasChanged], subject });
  return cut;
}
