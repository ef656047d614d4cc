import { type Context, fail } from "../context.ts";
import { constructFrom } from "../conversions/construction.ts";
import { binaryOperator } from "../expressions/operators.ts";
import { isPolymorphic } from "../model/classes.ts";
import {
  addressOf,
  constant,
  dereference,
  evaluation,
  glvalue,
  load,
  offsetPointer,
  prvalue,
  relabel,
  variableNode,
} from "../model/nodes.ts";
import type { ClassSymbol, FunctionSymbol, Variable } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { bare, LONG, sizeOf } from "../model/types.ts";
import { buildSubobjects, destructorPrologue, type Subobject, subobjectsOf, unmentioned } from "./subobjects.ts";

/** The bodies that the compiler writes. One is `trivial` if it does nothing, or nothing but copy bytes. */
interface Written {
  readonly statements: Statement[];
  readonly trivial: boolean;
}

function elementOf(array: Expression, index: number): Expression {
  const element = dereference(offsetPointer(load(array), constant(index, LONG, array.span)));
  return relabel(element, element.type, array.category);
}

function copyOf(cx: Context, source: Expression): Expression {
  const { type, span } = source;
  if (type.kind === "class") return constructFrom(cx, type, [source], span);
  if (type.kind !== "array") return load(source);
  if (isBytewise(copyOf(cx, elementOf(source, 0)))) return prvalue({ kind: "copy", source }, bare(type), span);
  const parts = Array.from({ length: Number(type.length) }, (_, index) => ({
    offset: index * sizeOf(type.element),
    value: copyOf(cx, elementOf(source, index)),
  }));
  return prvalue({ kind: "aggregate", parts }, bare(type), span);
}

const isBytewise = (e: Expression): boolean => e.kind === "copy" || e.kind === "load" || e.kind === "assign";

function assignmentsOf(cx: Context, target: Expression, source: Expression): Expression[] {
  const { type, span } = target;
  if (type.kind !== "array") return [binaryOperator(cx, "=", target, source, span)];
  if (assignmentsOf(cx, elementOf(target, 0), elementOf(source, 0)).every(isBytewise))
    return [glvalue({ kind: "assign", target, value: source }, type, span)];
  return Array.from({ length: Number(type.length) }, (_, index) =>
    assignmentsOf(cx, elementOf(target, index), elementOf(source, index)),
  ).flat();
}

function copyAssignment(cx: Context, owner: ClassSymbol, self: Expression, other: Expression): Written {
  const steps = subobjectsOf(owner).flatMap((part) => {
    if (part.type.kind === "reference") fail(cx, self.span, "referenceMember", { name: part.key.name });
    return assignmentsOf(cx, part.within(self), part.within(other));
  });
  const statements: Statement[] = [
    ...steps.map(evaluation),
    { kind: "return", value: addressOf(self), span: self.span },
  ];
  return { statements, trivial: !isPolymorphic(owner) && steps.every(isBytewise) };
}

function constructor(
  cx: Context,
  owner: ClassSymbol,
  self: Expression,
  valueOf: (part: Subobject) => Expression | undefined,
  isTrivial: (value: Expression) => boolean,
): Written {
  let trivial = !isPolymorphic(owner);
  const statements = buildSubobjects(cx, owner, self, (part) => {
    const value = valueOf(part);
    trivial &&= !value || isTrivial(value);
    return value;
  });
  return { statements, trivial };
}

export function implicitBody(
  cx: Context,
  symbol: FunctionSymbol,
  owner: ClassSymbol,
  self: Expression,
  parameters: readonly Variable[],
): Written {
  const { span } = self;
  const args = parameters.map((parameter) => {
    const value = variableNode(parameter, span);
    return parameter.type.kind === "reference" && !parameter.type.rvalue ? value : relabel(value, value.type, "xvalue");
  });
  const rest = (part: Subobject): Expression | undefined => unmentioned(cx, owner, part, span);
  switch (symbol.defaulted) {
    case "destructor":
      return { statements: destructorPrologue(cx, owner, self), trivial: false };
    case "default":
      return constructor(cx, owner, self, rest, (value) => value.kind === "uninitialized");
    case "copy":
    case "move":
      return constructor(cx, owner, self, (part) => copyOf(cx, part.within(args[0])), isBytewise);
    case "copyAssignment":
    case "moveAssignment":
      return copyAssignment(cx, owner, self, args[0]);
    case undefined: {
      const base = symbol.inherits?.member?.owner;
      return constructor(
        cx,
        owner,
        self,
        (part) => (base && part.key === base ? constructFrom(cx, base.type, args, span) : rest(part)),
        () => false,
      );
    }
  }
}
