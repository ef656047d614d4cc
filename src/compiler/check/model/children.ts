import type { Expression, Statement } from "./tree.ts";

/** The operands that an expression evaluates. Those inside its statements are left out. */
export function subexpressions(e: Expression): readonly Expression[] {
  switch (e.kind) {
    case "call":
      return [e.callee, ...e.args, ...(e.extras ?? [])];
    case "construct":
      return [...e.call.args, ...(e.call.extras ?? [])];
    case "aggregate":
      return [...e.parts.map((part) => part.value), ...(e.rest ? [e.rest] : [])];
    case "conditional":
      return [e.condition, e.whenTrue, e.whenFalse];
    case "offset":
      return [e.pointer, e.index];
    case "assign":
    case "initialize":
      return [e.target, e.value];
    case "update":
      return [e.target, e.operand];
    case "copy":
      return [e.source];
    case "temporary":
      return [e.value];
    case "statements":
      return e.result ? [e.result] : [];
    default:
      return "operand" in e ? [e.operand] : "left" in e ? [e.left, e.right] : "object" in e ? [e.object] : [];
  }
}

export function substatements(s: Statement): readonly Statement[] {
  if (s.kind === "block") return s.statements;
  if (s.kind === "if") return s.whenFalse ? [s.whenTrue, s.whenFalse] : [s.whenTrue];
  if (s.kind === "try") return [s.body, s.handler];
  return "body" in s ? [s.body] : [];
}

export function hasEffects(e: Expression): boolean {
  return ["call", "construct", "assign", "update", "statements"].includes(e.kind) || subexpressions(e).some(hasEffects);
}
