import { type Context, fail } from "../context.ts";
import { constructFrom } from "../conversions/construction.ts";
import { increment } from "../expressions/assignments.ts";
import { binaryOperator } from "../expressions/operators.ts";
import { isPolymorphic } from "../model/classes.ts";
import {
  addressOf,
  dereference,
  evaluation,
  glvalue,
  load,
  prvalue,
  relabel,
  sequence,
  storageOf,
  variableNode,
} from "../model/nodes.ts";
import type { ClassSymbol, FunctionSymbol, Variable } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { bare } from "../model/types.ts";
import { hiddenVariable } from "../model/variables.ts";
import { repeated } from "../statements/repeated.ts";
import { buildSubobjects, destructorPrologue, type Subobject, subobjectsOf, unmentioned } from "./subobjects.ts";

/** The bodies that the compiler writes. One is `trivial` if it does nothing, or nothing but copy bytes. */
export interface Written {
  readonly statements: Statement[];
  readonly trivial: boolean;
}

/** Each evaluation of the result is the next element of the array. */
function nextElement(cx: Context, array: Expression, into: Statement[]): Expression {
  const { span } = array;
  const first = load(array);
  const cursor = hiddenVariable(cx, first.type, span);
  into.push({ kind: "declare", variable: cursor, initializer: first, span });
  const element = dereference(increment(cx, "++", storageOf(cursor, span), true, span));
  return relabel(element, element.type, array.category);
}

const isBytewise = (e: Expression): boolean => e.kind === "copy" || e.kind === "load" || e.kind === "assign";

function copyOf(cx: Context, source: Expression): Expression {
  const { type, span } = source;
  if (type.kind === "class") return constructFrom(cx, type, [source], span);
  if (type.kind !== "array") return load(source);
  const steps: Statement[] = [];
  const rest = copyOf(cx, nextElement(cx, source, steps));
  if (isBytewise(rest)) return prvalue({ kind: "copy", source }, bare(type), span);
  return sequence(steps, prvalue({ kind: "aggregate", parts: [], rest }, bare(type), span), span);
}

function assignmentOf(cx: Context, target: Expression, source: Expression): Expression {
  const { type, span } = target;
  if (type.kind !== "array") return binaryOperator(cx, "=", target, source, span);
  const steps: Statement[] = [];
  const each = assignmentOf(cx, nextElement(cx, target, steps), nextElement(cx, source, steps));
  if (isBytewise(each)) return glvalue({ kind: "assign", target, value: source }, type, span);
  return sequence([...steps, repeated(cx, Number(type.length), () => evaluation(each), span)], undefined, span);
}

function copyAssignment(cx: Context, owner: ClassSymbol, self: Expression, other: Expression): Written {
  const steps = subobjectsOf(owner).map((part) => {
    if (part.type.kind === "reference") fail(cx, self.span, "referenceMember", { name: part.key.name });
    return assignmentOf(cx, part.within(self), part.within(other));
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
    default: {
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
