import type { Unit } from "../context.ts";
import { type FunctionSymbol, inLibrary, type Variable } from "../model/symbols.ts";
import type { CallShape, Expression, ExpressionOf, Label, Statement } from "../model/tree.ts";
import { hasVariableSize, isBool, isCompound, isPointerLike, sizeOf, type Type } from "../model/types.ts";
import { convertNumber, foldBinary, foldUnary, isComparison, type Numeric, wrapInteger } from "./arithmetic.ts";
import { readBits, writeBits } from "./bit-fields.ts";
import type { ConstantObject, ConstantValue, ObjectPointer } from "./objects.ts";

/** Thrown at the part of an expression that is not constant. */
export class NotConstant {
  readonly at: Expression | Statement;

  constructor(at: Expression | Statement) {
    this.at = at;
  }
}

const MAX_STEPS = 2_000_000;
const MAX_DEPTH = 512;

/** How a statement ended; a label is one still to be found. */
type Outcome = "break" | "continue" | "return" | Label | undefined;

interface Frame {
  readonly locals: Map<Variable, ObjectPointer>;
  readonly target?: ObjectPointer;
  result?: ConstantValue;
}

export const newObject = (origin?: ConstantObject["origin"]): ObjectPointer => ({
  object: { cells: new Map(), origin },
  offset: 0,
});
const moved = ({ object, offset }: ObjectPointer, by: number): ObjectPointer => ({ object, offset: offset + by });

/** `std::is_constant_evaluated()` is true here, and false when the program runs. */
const asksIfConstant = ({ callee }: CallShape): boolean =>
  callee.kind === "function" && callee.function.name === "is_constant_evaluated" && inLibrary(callee.function);

/** Runs the checked tree while compiling: constant expressions, `constexpr` functions, and static initial values. */
export class Evaluator {
  private readonly unit: Unit;
  private frame: Frame = { locals: new Map() };
  private update: { current: ConstantValue; operand: ConstantValue } = { current: 0n, operand: 0n };
  private steps = 0;
  private depth = 0;

  constructor(unit: Unit) {
    this.unit = unit;
  }

  value(e: Expression): ConstantValue {
    if (this.steps++ > MAX_STEPS) throw new NotConstant(e);
    switch (e.kind) {
      case "constant":
        return e.value;
      case "load":
        return this.read(this.place(e.operand), e);
      case "address":
        return e.operand.kind === "function" ? e.operand : this.place(e.operand);
      case "relabel":
        return this.value(e.operand);
      case "convert": {
        const operand = this.value(e.operand);
        if (typeof operand !== "object") return convertNumber(operand, e.type) ?? this.refuse(e);
        return isBool(e.type) ? 1n : isPointerLike(e.type) ? operand : this.refuse(e);
      }
      case "adjust":
        return moved(this.pointer(e.operand), e.offset);
      case "unary":
        return foldUnary(e.operator, this.number(e.operand), e.type);
      case "binary":
        return this.binary(e);
      case "offset": {
        const scale = e.type.kind === "pointer" && !hasVariableSize(e.type.to) ? sizeOf(e.type.to) : this.refuse(e);
        return moved(this.pointer(e.pointer), Number(this.number(e.index)) * (e.backwards ? -scale : scale));
      }
      case "logical":
        return this.truth(e.left) === (e.operator === "||") ? BigInt(e.operator === "||") : this.value(e.right);
      case "conditional":
      case "comma":
        return this.value(this.chosen(e));
      case "update":
        return this.modify(e).old;
      case "current":
      case "operand":
        return this.update[e.kind];
      case "call":
        return asksIfConstant(e) ? 1n : this.call(e, e);
      case "zero":
      case "uninitialized":
        return e.type.kind === "float" ? 0 : 0n;
      case "discard":
        this.run(e.operand);
        return 0n;
      case "initialize":
        this.initialize(this.place(e.target), e.value);
        return 0n;
      default:
        return this.refuse(e);
    }
  }

  initialize(target: ObjectPointer, e: Expression): void {
    if (!isCompound(e.type)) return this.write(target, e.type, this.value(e));
    switch (e.kind) {
      case "aggregate": {
        if (e.self) {
          const holder = newObject();
          this.write(holder, e.self.type, target);
          this.frame.locals.set(e.self, holder);
        }
        for (const item of e.parts)
          this.initialize({ ...moved(target, item.offset), bits: item.field?.bits }, item.value);
        if (!e.rest || e.rest.kind === "zero" || e.type.kind !== "array") return;
        const step = sizeOf(e.type.element);
        for (let at = e.parts.length * step; at < sizeOf(e.type); at += step)
          this.initialize(moved(target, at), e.rest);
        return;
      }
      case "copy":
        return this.copy(target, this.place(e.source), e);
      case "construct":
        this.call(e.call, e, undefined, target);
        return;
      case "call":
        this.call(e, e, target);
        return;
      case "conditional":
      case "comma":
        return this.initialize(target, this.chosen(e));
      case "relabel":
        return this.initialize(target, e.operand);
      case "zero":
      case "uninitialized":
        return;
      default:
        this.refuse(e);
    }
  }

  private refuse(at: Expression | Statement): never {
    throw new NotConstant(at);
  }

  private number(e: Expression): Numeric {
    const value = this.value(e);
    return typeof value === "object" ? this.refuse(e) : value;
  }

  private pointer(e: Expression): ObjectPointer {
    const value = this.value(e);
    return typeof value === "object" && "object" in value ? value : this.refuse(e);
  }

  private truth(e: Expression): boolean {
    return this.value(e) !== 0n;
  }

  private chosen(e: ExpressionOf<"conditional" | "comma">): Expression {
    if (e.kind === "conditional") return this.truth(e.condition) ? e.whenTrue : e.whenFalse;
    this.run(e.left);
    return e.right;
  }

  private binary(e: ExpressionOf<"binary">): ConstantValue {
    const [a, b] = [this.value(e.left), this.value(e.right)];
    if (typeof a !== "object" && typeof b !== "object")
      return foldBinary(e.operator, a, b, e.left.type) ?? this.refuse(e);
    const within =
      typeof a === "object" && typeof b === "object" && "object" in a && "object" in b && a.object === b.object;
    if (within && (isComparison(e.operator) || e.operator === "-")) {
      return foldBinary(e.operator, BigInt(a.offset), BigInt(b.offset), e.type) ?? this.refuse(e);
    }
    const againstNull = a === 0n || b === 0n;
    return againstNull && (e.operator === "==" || e.operator === "!=") ? BigInt(e.operator === "!=") : this.refuse(e);
  }

  private run(e: Expression): void {
    if (e.category !== "prvalue") this.place(e);
    else if (isCompound(e.type)) this.initialize(newObject(), e);
    else this.value(e);
  }

  private place(e: Expression): ObjectPointer {
    switch (e.kind) {
      case "variable": {
        const { variable } = e;
        const local = this.frame.locals.get(variable);
        if (local) return local;
        if (variable.initial && variable.type.const && !variable.type.volatile)
          return { object: variable.initial, offset: 0 };
        if (!variable.constant)
          return {
            object: { cells: new Map(), origin: variable.space ? variable : undefined, opaque: true },
            offset: 0,
          };
        const holder = newObject(variable);
        this.initialize(holder, variable.constant);
        return holder;
      }
      case "string":
        return newObject(e);
      case "part":
        return { ...moved(this.place(e.object), e.offset), bits: e.field?.bits };
      case "dereference":
        return this.pointer(e.operand);
      case "relabel":
        return this.place(e.operand);
      case "conditional":
      case "comma":
        return this.place(this.chosen(e));
      case "temporary": {
        const temporary = newObject();
        this.initialize(temporary, e.value);
        return temporary;
      }
      case "assign": {
        const value = e.type.kind === "class" ? this.place(e.value) : this.value(e.value);
        const target = this.modifiable(e.target);
        if (e.type.kind === "class") this.copy(target, value as ObjectPointer, e);
        else this.write(target, e.type, value);
        return target;
      }
      case "update":
        return this.modify(e).target;
      default:
        return this.refuse(e);
    }
  }

  private modifiable(e: Expression): ObjectPointer {
    const target = this.place(e);
    return target.object.opaque ? this.refuse(e) : target;
  }

  private modify(e: ExpressionOf<"update">): { target: ObjectPointer; old: ConstantValue } {
    const operand = this.value(e.operand);
    const target = this.modifiable(e.target);
    const old = this.read(target, e);
    this.update = { current: old, operand };
    this.write(target, e.type, this.value(e.result));
    return { target, old };
  }

  private read(from: ObjectPointer, e: Expression): ConstantValue {
    const { object, offset, bits } = from;
    if (object.opaque) this.refuse(e);
    if (bits) return readBits(from, bits, e.type);
    if (object.origin?.kind === "string")
      return wrapInteger(BigInt(object.origin.bytes[offset] ?? this.refuse(e)), e.type);
    const cell = object.cells.get(offset);
    if (!cell) return e.type.kind === "float" ? 0 : 0n;
    return cell.type.kind === e.type.kind && sizeOf(cell.type) === sizeOf(e.type) ? cell.value : this.refuse(e);
  }

  private write(to: ObjectPointer, type: Type, value: ConstantValue): void {
    if (to.bits && typeof value === "bigint") writeBits(to, to.bits, value);
    else to.object.cells.set(to.offset, { type, value });
  }

  private copy(to: ObjectPointer, from: ObjectPointer, e: Expression): void {
    const size = sizeOf(e.type);
    const isEmptyClass = e.type.kind === "class" && e.type.symbol.dataSize === 0;
    if (from.object.opaque && !isEmptyClass) this.refuse(e);
    const { origin } = from.object;
    if (origin?.kind === "string" && e.type.kind === "array") {
      for (const [at, byte] of origin.bytes.subarray(0, size).entries())
        this.write(moved(to, at), e.type.element, wrapInteger(BigInt(byte), e.type.element));
      return;
    }
    const within = (start: ObjectPointer): number[] =>
      [...start.object.cells.keys()].filter((at) => at >= start.offset && at < start.offset + size);
    const cells = within(from).map((at) => [at - from.offset, from.object.cells.get(at)] as const);
    this.steps += from.object.cells.size;
    for (const at of within(to)) to.object.cells.delete(at);
    for (const [at, cell] of cells) if (cell) to.object.cells.set(to.offset + at, cell);
  }

  private callee(call: CallShape, e: Expression): FunctionSymbol {
    const target = call.callee.kind === "function" ? call.callee : this.value(call.callee);
    if (
      typeof target !== "object" ||
      !("function" in target) ||
      target.withoutObject ||
      target.dispatches ||
      call.virtual
    )
      this.refuse(e);
    const symbol = target.function;
    const isConstexpr =
      symbol.defaulted || symbol.member?.owner.captures || symbol.syntax?.specifiers.words.has("constexpr");
    if (!isConstexpr) this.refuse(e);
    this.unit.check.define(this.unit, symbol);
    return symbol;
  }

  private call(call: CallShape, e: Expression, target?: ObjectPointer, self?: ObjectPointer): ConstantValue {
    const { body } = this.callee(call, e);
    if (!body || this.depth >= MAX_DEPTH) this.refuse(e);
    const frame: Frame = { locals: new Map(), target };
    for (const [index, parameter] of body.parameters.entries()) {
      const object = newObject();
      if (self && index === 0) this.write(object, parameter.type, self);
      else this.initialize(object, call.args[self ? index - 1 : index]);
      frame.locals.set(parameter, object);
    }
    const outer = this.frame;
    this.frame = frame;
    this.depth++;
    this.execute(body.statement);
    this.depth--;
    this.frame = outer;
    return frame.result ?? 0n;
  }

  /** With `seeking`, skips all before that label. */
  private execute(s: Statement, seeking?: Label): Outcome {
    if (this.steps++ > MAX_STEPS) this.refuse(s);
    if (s.kind === "block") {
      let outcome: Outcome = seeking;
      for (const inner of s.statements) {
        outcome = this.execute(inner, outcome);
        if (typeof outcome === "string") break;
      }
      return outcome;
    }
    if (seeking) return s.kind === "label" && s.label === seeking ? undefined : seeking;
    switch (s.kind) {
      case "evaluate":
        this.run(s.expression);
        return undefined;
      case "declare":
        if (s.initializer) {
          const object = newObject();
          this.frame.locals.set(s.variable, object);
          this.initialize(object, s.initializer);
        }
        return undefined;
      case "if":
        return this.truth(s.condition) ? this.execute(s.whenTrue) : s.whenFalse && this.execute(s.whenFalse);
      case "loop":
        for (let first = true; (first && !s.testsFirst) || !s.condition || this.truth(s.condition); first = false) {
          const outcome = this.execute(s.body);
          if (outcome === "break") break;
          if (outcome === "return") return outcome;
          if (s.step) this.run(s.step);
        }
        return undefined;
      case "switch": {
        const value = this.value(s.value);
        const taken =
          s.cases.find((option) => option.value === value) ?? s.cases.find((option) => option.value === undefined);
        const outcome = taken && this.execute(s.body, taken.label);
        return outcome === "break" ? undefined : typeof outcome === "object" ? this.refuse(s) : outcome;
      }
      case "return":
        if (s.value && this.frame.target) this.initialize(this.frame.target, s.value);
        else if (s.value) this.frame.result = this.value(s.value);
        return s.kind;
      case "break":
      case "continue":
        return s.kind;
      case "label":
        return undefined;
      default:
        return this.refuse(s);
    }
  }
}
