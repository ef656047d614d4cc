import { convertNumber, foldBinary, foldUnary, type Numeric } from "../../compiler/check/constants/arithmetic.ts";
import { trial } from "../../compiler/check/context.ts";
import { bitFieldOf, storedType } from "../../compiler/check/model/nodes.ts";
import { inLibrary, type Variable } from "../../compiler/check/model/symbols.ts";
import type { CallShape, Expression, ExpressionOf, Statement } from "../../compiler/check/model/tree.ts";
import { arrayOf, hasVariableSize, isCompound, sizeOf, type Type } from "../../compiler/check/model/types.ts";
import type { DebugInfo } from "../../compiler/debug-info.ts";
import type { Side } from "../../ir/program.ts";
import { refuse } from "../refusal.ts";
import type { Probe } from "./probe.ts";
import type { Checked, Recall } from "./reading.ts";
import { extractBits, insertBits, numberOf, scalar, type Value } from "./values.ts";

const MAX_STEPS = 200_000;
const MAX_DEPTH = 200;
/** gdb's `max-value-size` is lower, but a learner's arrays are often larger. */
const MAX_VALUE_BYTES = 1 << 24;

/** The builtins that can be called without a machine to run them, by their name in C without a final `f`. */
const MATH: Readonly<Record<string, (...args: number[]) => number>> = {
  abs: Math.abs,
  fabs: Math.abs,
  min: Math.min,
  fmin: Math.min,
  max: Math.max,
  fmax: Math.max,
  sqrt: Math.sqrt,
  floor: Math.floor,
  ceil: Math.ceil,
};

const cannotCall = (): never => refuse("Cannot evaluate function -- may be inlined");

interface Call {
  readonly locals: Map<Variable, bigint>;
  /** Where a class object is returned. */
  readonly target?: bigint;
  result?: Numeric;
}

/** Runs a checked expression against a stopped program, with the bodies of the functions that it calls. */
export class Evaluator {
  /** The expression has used a local variable or a parameter. */
  usedFrame = false;
  private readonly info: DebugInfo;
  private readonly probe: Probe;
  private readonly checked: Checked;
  private readonly recall: Recall;
  private call: Call = { locals: new Map() };
  private update: { current: Numeric; operand: Numeric } = { current: 0n, operand: 0n };
  private steps = 0;
  private depth = 0;

  constructor(info: DebugInfo, probe: Probe, checked: Checked, recall: Recall) {
    this.info = info;
    this.probe = probe;
    this.checked = checked;
    this.recall = recall;
  }

  result(): Value {
    const { tree, repeats } = this.checked;
    if (repeats.length === 0 && (tree.category === "prvalue" ? !isCompound(tree.type) : bitFieldOf(tree))) {
      const number = tree.category === "prvalue" ? this.number(tree) : this.load(tree, this.place(tree));
      const inRegister = tree.type.kind === "pointer" && this.probe.windowAt(BigInt(number))?.name;
      if (inRegister) refuse(`Address requested for identifier "${inRegister}" which is in a register.`);
      return scalar(tree.type, number);
    }
    const address = this.object(tree);
    const inMemory = !this.probe.windowAt(address);
    if (repeats.length > 0 && !inMemory) refuse("Only values in memory can be extended with '@'.");
    const type = repeats.reduce((element, repeat) => {
      const count = Number(this.number(repeat));
      return count > 0 ? arrayOf(element, count) : refuse("Non-positive repeat count.");
    }, tree.type);
    const value = objectAt(this.probe, address, type);
    return inMemory ? value : { type: value.type, bytes: value.bytes };
  }

  private number(e: Expression): Numeric {
    this.spend();
    switch (e.kind) {
      case "constant":
        return e.value;
      case "load":
        return this.load(e.operand, this.place(e.operand));
      case "address":
        return this.place(e.operand);
      case "relabel":
        return this.number(e.operand);
      case "convert":
        return convertNumber(this.number(e.operand), e.type) ?? refuse("The value does not fit in that type.");
      case "adjust": {
        const pointer = this.pointer(e.operand);
        return pointer === 0n ? 0n : pointer + BigInt(e.offset);
      }
      case "unary":
        return foldUnary(e.operator, this.number(e.operand), e.type);
      case "binary":
        return this.binary(e);
      case "offset": {
        const scale = e.type.kind === "pointer" && !hasVariableSize(e.type.to) ? sizeOf(e.type.to) : this.beyond();
        return BigInt.asUintN(
          64,
          this.pointer(e.pointer) + this.pointer(e.index) * BigInt(e.backwards ? -scale : scale),
        );
      }
      case "logical":
        return this.truth(e.left) === (e.operator === "||") ? BigInt(e.operator === "||") : this.number(e.right);
      case "conditional":
      case "comma":
        return this.number(this.chosen(e));
      case "update":
        return this.modify(e).old;
      case "current":
      case "operand":
        return this.update[e.kind];
      case "call":
        return this.invoke(e, e.type);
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
        return this.beyond();
    }
  }

  private place(e: Expression): bigint {
    switch (e.kind) {
      case "variable":
        return this.variable(e.variable);
      case "string":
        return this.probe.hold(e.bytes.slice());
      case "part":
        return this.object(e.object) + BigInt(e.offset);
      case "dereference":
        return this.pointer(e.operand);
      case "relabel":
        return this.place(e.operand);
      case "conditional":
      case "comma":
        return this.place(this.chosen(e));
      case "temporary":
        return this.temporary(e.value);
      case "assign": {
        const value =
          e.type.kind === "class" ? this.probe.read(this.object(e.value), sizeOf(e.type)) : this.number(e.value);
        const target = this.place(e.target);
        if (typeof value === "object") this.probe.write(target, value);
        else this.store(e.target, target, value);
        return target;
      }
      case "update":
        return this.modify(e).target;
      default:
        return this.beyond();
    }
  }

  private initialize(target: bigint, e: Expression): void {
    if (!isCompound(e.type)) return this.probe.write(target, scalar(e.type, this.number(e)).bytes);
    switch (e.kind) {
      case "aggregate":
        if (e.parts.some(({ field }) => field?.bits) || (e.rest && e.rest.kind !== "zero")) this.beyond();
        return e.parts.forEach(({ offset, value }) => this.initialize(target + BigInt(offset), value));
      case "copy":
        return this.probe.write(target, this.probe.read(this.object(e.source), sizeOf(e.type)));
      case "construct":
        return void this.invoke(e.call, e.type, undefined, target);
      case "call":
        return void this.invoke(e, e.type, target);
      case "conditional":
      case "comma":
        return this.initialize(target, this.chosen(e));
      case "relabel":
        return this.initialize(target, e.operand);
      case "zero":
      case "uninitialized":
        return;
      default:
        this.beyond();
    }
  }

  private get side(): Side {
    return this.probe.activation?.warp.block ? "device" : "host";
  }

  private variable(variable: Variable): bigint {
    const own = this.call.locals.get(variable);
    if (own !== undefined) return own;
    const held = this.checked.held.get(variable);
    if (held) return this.probe.hold(this.recall(held).bytes);
    const local = this.probe.activation?.function.code.variables.find(
      (each) => this.info.locals.get(each) === variable,
    );
    this.usedFrame ||= local !== undefined || variable.space === "shared" || variable.space === "dynamic-shared";
    const address = local ? this.probe.local(local, variable.type) : this.probe.static(this.info, variable);
    return address ?? this.unused(this.info.symbols.resolve(variable, this.side));
  }

  /** The program has no storage for a variable that it never names, which therefore keeps its first value. */
  private unused(variable: Variable): bigint {
    const { type, space, constant, initial } = variable;
    if (constant) return this.temporary(constant);
    if (space === undefined || space.endsWith("shared") || (inLibrary(variable) && !initial))
      refuse("value has been optimized out");
    const bytes = new Uint8Array(limited(sizeOf(type)));
    for (const [offset, { type: held, value }] of initial?.cells ?? []) {
      if (typeof value === "object") refuse("value has been optimized out");
      bytes.set(scalar(held, value).bytes, offset);
    }
    return this.probe.hold(bytes);
  }

  private object(e: Expression): bigint {
    return e.category === "prvalue" ? this.temporary(e) : this.place(e);
  }

  private temporary(e: Expression): bigint {
    const address = this.probe.hold(new Uint8Array(limited(sizeOf(storedType(e.type)))));
    this.initialize(address, e);
    return address;
  }

  private load(e: Expression, address: bigint): Numeric {
    const bits = bitFieldOf(e);
    if (bits) return extractBits(this.probe.read(address, bits.unit), bits, e.type);
    return numberOf({ type: e.type, bytes: this.probe.read(address, sizeOf(e.type)) });
  }

  private store(e: Expression, address: bigint, number: Numeric): void {
    const bits = bitFieldOf(e);
    this.probe.write(
      address,
      bits ? insertBits(this.probe.read(address, bits.unit), bits, BigInt(number)) : scalar(e.type, number).bytes,
    );
  }

  private modify(e: ExpressionOf<"update">): { target: bigint; old: Numeric } {
    const operand = this.number(e.operand);
    const target = this.place(e.target);
    const old = this.load(e.target, target);
    this.update = { current: old, operand };
    this.store(e.target, target, this.number(e.result));
    return { target, old };
  }

  private binary({ operator, left, right }: ExpressionOf<"binary">): Numeric {
    const [a, b] = [this.number(left), this.number(right)];
    const result = foldBinary(operator, a, b, left.type);
    if (result !== undefined || typeof a === "number") return result ?? NaN;
    return refuse(operator === "/" || operator === "%" ? "Division by zero" : "The shift count is out of range.");
  }

  private pointer(e: Expression): bigint {
    return BigInt(this.number(e));
  }

  private truth(e: Expression): boolean {
    return this.number(e) !== 0n;
  }

  private chosen(e: ExpressionOf<"conditional" | "comma">): Expression {
    if (e.kind === "conditional") return this.truth(e.condition) ? e.whenTrue : e.whenFalse;
    this.run(e.left);
    return e.right;
  }

  private run(e: Expression): void {
    if (e.category !== "prvalue" || isCompound(e.type)) this.object(e);
    else this.number(e);
  }

  private invoke({ callee, args, virtual }: CallShape, type: Type, target?: bigint, self?: bigint): Numeric {
    if (callee.kind !== "function" || virtual || this.depth >= MAX_DEPTH) return cannotCall();
    const symbol = trial(() => this.info.symbols.resolve(callee.function, this.side)) ?? callee.function;
    const unit = this.info.symbols.unitOf(symbol);
    trial(() => unit.check.define(unit, symbol));
    const { body } = symbol;
    if (!body) {
      const name =
        [symbol.name, symbol.name.replace(/f$/, "")].find((each) => Object.hasOwn(MATH, each)) ?? cannotCall();
      return convertNumber(MATH[name](...args.map((each) => Number(this.number(each)))), type) ?? cannotCall();
    }
    const objects = args.map((argument) => this.temporary(argument));
    if (self !== undefined) objects.unshift(this.probe.hold(scalar(body.parameters[0].type, self).bytes));
    const outer = this.call;
    const call: Call = {
      locals: new Map(body.parameters.map((parameter, index) => [parameter, objects[index]])),
      target,
    };
    this.call = call;
    this.depth++;
    this.execute(body.statement);
    this.depth--;
    this.call = outer;
    return call.result ?? 0n;
  }

  private execute(s: Statement): "break" | "continue" | "return" | undefined {
    this.spend();
    switch (s.kind) {
      case "block":
        for (const inner of s.statements) {
          const outcome = this.execute(inner);
          if (outcome) return outcome;
        }
        return undefined;
      case "evaluate":
        return void this.run(s.expression);
      case "declare":
        return void (s.initializer && this.call.locals.set(s.variable, this.temporary(s.initializer)));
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
      case "return":
        if (s.value && this.call.target !== undefined) this.initialize(this.call.target, s.value);
        else if (s.value) this.call.result = this.number(s.value);
        return s.kind;
      case "break":
      case "continue":
        return s.kind;
      default:
        return cannotCall();
    }
  }

  private spend(): void {
    if (this.steps++ > MAX_STEPS) refuse("The function that was called did not return soon enough.");
  }

  private beyond(): never {
    return this.depth > 0 ? cannotCall() : refuse("That operation is not available in the debugger.");
  }
}

function limited(size: number): number {
  return size <= MAX_VALUE_BYTES ? size : refuse(`value requires ${size} bytes, which is more than max-value-size`);
}

/** An array whose length is known only while running, such as `extern __shared__`, reaches to its allocation's end. */
export function objectAt(probe: Probe, address: bigint, declared: Type): Value {
  const open = declared.kind === "array" && typeof declared.length !== "number" && sizeOf(declared.element) > 0;
  const type = open
    ? arrayOf(declared.element, Math.floor(probe.rest(address).length / sizeOf(declared.element)))
    : declared;
  return { type, address, bytes: probe.read(address, limited(sizeOf(type))).slice() };
}
