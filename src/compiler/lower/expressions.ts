import type { Operand } from "../../ir/instructions.ts";
import { isComparison } from "../check/constants/arithmetic.ts";
import { sizeNode } from "../check/model/nodes.ts";
import { sourceText } from "../check/model/spelling.ts";
import type { Expression, ExpressionOf } from "../check/model/tree.ts";
import { hasVariableSize, INT, isCompound, LONG, sameBare, sizeOf, type Type, VOID } from "../check/model/types.ts";
import { assign, assigns, naming, update, valueBefore } from "./assignments.ts";
import { checkBounds, decayedArray, innerIndex, subscriptedArray } from "./bounds.ts";
import { spellCall } from "./call-spelling.ts";
import { pointerToFunction } from "./callees.ts";
import { lowerCall } from "./calls.ts";
import { unwind } from "./cleanups.ts";
import { eitherArm, logical, withStatements } from "./control.ts";
import { at, type Frame, type Initialization, type Place, userOf, within } from "./frame.ts";
import { callFunction } from "./invocation.ts";
import { callForLongDouble, convertLongDouble, longDoubleBinary, longDoubleConstant } from "./long-double.ts";
import { displaced, displacedUnlessNull, storeCell } from "./memory.ts";
import {
  buildAggregate,
  copyObject,
  destroyObject,
  initializePacked,
  installTables,
  materialize,
  zeroObject,
} from "./objects.ts";
import { checkDivisor, checkTruncation } from "./integer-checks.ts";
import { isPacked } from "./packing.ts";
import { addressOf, addressOfPlace, builtInAxis, inMemory, read, variablePlace, write } from "./places.ts";
import { constantOf, convertScalar, heldAs, isExtended, numberKind, operationOf } from "./scalars.ts";
import { accessOf, isUsersCode, pointerNameOf } from "./source-names.ts";

function misplaced(e: Expression): never {
  throw new Error(
    `A ${e.category} of kind ${e.kind} cannot be lowered here (line ${e.span.first.line} of ${e.span.first.file.name}).`,
  );
}

/** A subscript of a plain array, a `std::array` or a `std::vector`. */
interface Subscript {
  readonly array: Expression;
  readonly index: Expression;
  readonly backwards?: boolean;
  addressAt(start: Operand, index: Operand): Operand;
}

function subscriptOf(f: Frame, e: Expression): Subscript | undefined {
  if (e.kind === "offset") {
    const array = decayedArray(e.pointer);
    return (
      array && {
        array,
        index: e.index,
        backwards: e.backwards,
        addressAt: (start, index) => offset(f, e, start, index),
      }
    );
  }
  const array = isUsersCode(f, e) ? subscriptedArray(e, f.linker.leavesRoomInVectors) : undefined;
  if (!array || e.kind !== "call" || e.callee.kind !== "function") return undefined;
  const symbol = e.callee.function;
  const spelling = spellCall(f, e, e, e.args.slice(1));
  return { array, index: e.args[1], addressAt: (...args) => callFunction(f, symbol, { args, span: e.span, spelling }) };
}

/** `array[index]`, with the indexes that lead to it. */
function element(f: Frame, e: Expression & { readonly operand: Expression }): Place {
  const subscript = subscriptOf(f, e.operand);
  if (!subscript) return inMemory(value(f, e.operand), e);
  const whole = place(f, subscript.array);
  // Working out this index may change a variable that the array's address or an earlier index is held in.
  const held = (given: Operand): Operand => (assigns(subscript.index) ? f.out.snapshot(given) : given);
  const start = held(addressOfPlace(f, whole));
  const outer = (whole.kind === "memory" && whole.indexes?.map((each) => ({ ...each, index: held(each.index) }))) || [];
  const index = value(f, subscript.index);
  const own = subscript.backwards ? undefined : innerIndex(f, e, subscript.array, start, index);
  const indexes = own ? [...outer, own] : outer;
  return { kind: "memory", address: subscript.addressAt(start, index), source: e, indexes };
}

function offset(f: Frame, e: ExpressionOf<"offset">, base: Operand, count: Operand): Operand {
  const element = e.type.kind === "pointer" ? e.type.to : VOID;
  let index = count;
  let scale = e.backwards ? -1 : 1;
  const out = at(f, e.span);
  if (hasVariableSize(element))
    index = out.compute(
      "mul.i64",
      "i64",
      convertScalar(f, index, e.index.type, LONG),
      value(f, sizeNode(element, e.span)),
    );
  else scale *= sizeOf(element);
  const bytes = e.index.kind === "constant" && !hasVariableSize(element) ? Number(e.index.value) * scale : NaN;
  if (Number.isSafeInteger(bytes)) return displaced(f, base, bytes);
  const result = out.temporary("i64");
  out.emit({
    op: "offset",
    result,
    base,
    index,
    indexKind: index.type === "i64" ? "i64" : numberKind(e.index.type) === "u32" ? "u32" : "i32",
    scale,
  });
  return result;
}

/** `a + b + c ...` leans left as far as it is long, so it is walked without recursion. */
function binaryChain(f: Frame, e: ExpressionOf<"binary">): Operand {
  const chain = [e];
  for (let link = e.left; link.kind === "binary"; link = link.left) chain.push(link);
  const first = chain[chain.length - 1];
  return chain.reduceRight(
    (left, link) => {
      const right = value(f, link.right);
      checkDivisor(f, link, right);
      if (isExtended(f, link.left.type)) {
        at(f, link.span);
        return longDoubleBinary(f, link.operator, [left, right]);
      }
      const operation = operationOf(link.operator, link.left.type);
      const result = f.out.temporary(isComparison(link.operator) ? "i32" : left.type);
      const mayOverflow =
        ["+", "-", "*", "<<"].includes(link.operator) && sameBare(link.type, INT) && isUsersCode(f, link);
      const signedText = mayOverflow ? (): string => sourceText(link.span) : undefined;
      at(f, link.span).emit({
        op: "compute",
        operation,
        result,
        args: [left, right],
        ...(signedText && { signedText }),
      });
      return result;
    },
    valueBefore(f, first.left, first.right),
  );
}

function load(f: Frame, { operand }: ExpressionOf<"load" | "address" | "dereference" | "convert">): Operand {
  const assigned =
    operand.kind === "assign" ? assign(f, operand) : operand.kind === "update" ? update(f, operand, false) : undefined;
  return assigned?.value ?? builtInAxis(f, operand) ?? read(f, checkBounds(f, place(f, operand), false));
}

/** Gives each way through `emit` the same register to leave its value in. */
function joined(f: Frame, type: Operand["type"], emit: (give: (given: Operand) => void) => void): Operand {
  const result = f.out.temporary(type);
  emit((given) => f.out.move(result, given));
  return result;
}

const constantValue = (f: Frame, number: bigint | number, type: Type): Operand =>
  isExtended(f, type) ? longDoubleConstant(f, number) : constantOf(number, heldAs(f, type));

export function value(f: Frame, e: Expression): Operand {
  if (e.kind === "constant") return constantValue(f, e.value, e.type);
  switch (e.kind) {
    case "load":
      return load(f, e);
    case "address":
      return addressOf(f, e.operand);
    case "relabel":
      return value(f, e.operand);
    case "convert": {
      const operand = value(f, e.operand);
      at(f, e.span);
      if (isExtended(f, e.type) || isExtended(f, e.operand.type)) return convertLongDouble(f, operand, e);
      return checkTruncation(f, e, e.operand, operand, convertScalar(f, operand, e.operand.type, e.type));
    }
    case "adjust":
      return displacedUnlessNull(f, value(f, e.operand), e.offset);
    case "unary": {
      const operand = value(f, e.operand);
      if (isExtended(f, e.type)) return callForLongDouble(f, "long_double.negate", [operand]);
      return at(f, e.span).compute(
        e.operator === "-" ? `neg.${operand.type}` : operand.type === "i64" ? "not.i64" : "not.i32",
        operand.type,
        operand,
      );
    }
    case "binary":
      return binaryChain(f, e);
    case "offset":
      return offset(f, e, valueBefore(f, e.pointer, e.index), value(f, e.index));
    case "logical":
      return logical(f, e);
    case "conditional":
      return joined(f, heldAs(f, e.type), (give) => eitherArm(f, e, (arm) => give(value(f, arm))));
    case "comma":
      effect(f, e.left);
      return value(f, e.right);
    case "statements":
      return joined(f, heldAs(f, e.type), (give) => withStatements(f, e, (result) => give(value(f, result))));
    case "update":
      return update(f, e, true).value ?? misplaced(e);
    case "current":
    case "operand":
      return { ...(f.update?.[e.kind] ?? misplaced(e)) };
    case "call":
      return lowerCall(f, e, e);
    case "zero":
    case "uninitialized":
      return constantValue(f, 0, e.type);
    case "variadicArguments":
      return f.variadic ?? misplaced(e);
    default:
      return misplaced(e);
  }
}

export function place(f: Frame, e: Expression): Place {
  switch (e.kind) {
    case "variable":
      return variablePlace(f, e);
    case "string":
      return inMemory(f.linker.stringAddress(e, f.side), e);
    case "function":
      return inMemory(pointerToFunction(f.linker, e.function, f.side, userOf(f, e.span), e), e);
    case "typeInfo":
      return inMemory(f.linker.typeInfoAddress(e.of, e.span), e);
    case "part": {
      const object = place(f, e.object);
      const address = addressOfPlace(f, object);
      at(f, e.span);
      const indexes = object.kind === "memory" ? object.indexes : undefined;
      return { kind: "memory", address: displaced(f, address, e.offset), source: e, indexes };
    }
    case "dereference":
      return element(f, e);
    case "relabel":
      return sameBare(e.type, e.operand.type) ? place(f, e.operand) : inMemory(addressOf(f, e.operand), e);
    case "conditional":
      return inMemory(
        joined(f, "i64", (give) => eitherArm(f, e, (arm) => give(addressOf(f, arm)))),
        e,
      );
    case "statements":
      return inMemory(
        joined(f, "i64", (give) => withStatements(f, e, (result) => give(addressOf(f, result)))),
        e,
      );
    case "comma":
      effect(f, e.left);
      return place(f, e.right);
    case "assign":
      return assign(f, e).place;
    case "update":
      return update(f, e, false).place;
    case "temporary":
      return inMemory(materialize(f, e.value, e.extended), e);
    default:
      return misplaced(e);
  }
}

export function initialize(f: Frame, target: Operand, e: Expression, how: Initialization = {}): void {
  if (e.kind === "uninitialized") return;
  if (!isCompound(e.type)) {
    const given = value(f, e);
    storeCell(f, { address: target, type: e.type, access: accessOf(f, how.source) }, given);
    return;
  }
  switch (e.kind) {
    case "zero":
      return zeroObject(f, target, e.type, e.span, how);
    case "aggregate":
      at(f, e.span);
      return buildAggregate(f, target, e, how);
    case "copy": {
      // With a copy in each arm, no pointer stands for either object, and both can stay in registers.
      if (e.source.kind === "conditional")
        return eitherArm(f, e.source, (source) => initialize(f, target, { ...e, source }, how));
      const from = addressOfPlace(f, checkBounds(f, place(f, e.source), false));
      at(f, e.span);
      return copyObject(f, target, from, e.source, e.type, how);
    }
    case "construct":
      if (e.zeroFirst) zeroObject(f, target, e.type, e.span, how);
      return void lowerCall(f, e.call, e, target);
    case "call":
      return void lowerCall(f, e, e, target);
    case "conditional":
      return eitherArm(f, e, (arm) => initialize(f, target, arm, how));
    case "comma":
      effect(f, e.left);
      return initialize(f, target, e.right, how);
    case "statements":
      return withStatements(f, e, (result) => initialize(f, target, result, how));
    case "relabel":
      return initialize(f, target, e.operand, how);
    default:
      return misplaced(e);
  }
}

function initializeObject(f: Frame, { target, value: given }: ExpressionOf<"initialize">): void {
  const isStatic = target.kind === "variable" && target.variable.space !== undefined;
  within(f, "inStaticInitializer", isStatic, () => {
    if (isCompound(target.type) && isPacked(target)) return initializePacked(f, addressOf(f, target), given);
    if (isCompound(target.type))
      return initialize(f, addressOf(f, target), given, {
        source: target,
        isBase: target.kind === "part" && !target.field,
      });
    const scalar = naming(
      f,
      given,
      () => pointerNameOf(target),
      () => value(f, given),
    );
    write(f, place(f, target), scalar);
  });
}

export function effect(f: Frame, e: Expression): void {
  switch (e.kind) {
    case "discard":
      return effect(f, e.operand);
    case "update":
      return void update(f, e, false);
    case "comma":
      effect(f, e.left);
      return effect(f, e.right);
    case "conditional":
      return eitherArm(f, e, (arm) => effect(f, arm));
    case "statements":
      return withStatements(f, e, (result) => effect(f, result));
    case "initialize":
      return initializeObject(f, e);
    case "destroy":
      return destroyObject(f, addressOf(f, e.object), e.object.type, e.span);
    case "installTables":
      return installTables(f, addressOf(f, e.object), e.of);
    case "unwind":
      at(f, e.span);
      return unwind(f);
    case "variable":
    case "uninitialized":
      return;
    default:
      if (e.category !== "prvalue") place(f, e);
      else if (isCompound(e.type)) materialize(f, e);
      else value(f, e);
  }
}
