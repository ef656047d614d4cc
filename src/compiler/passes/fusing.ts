// Fuses a product into the sums that use it, where nvcc would. docs/machine.md lists the rules.
import { registersWritten } from "../../ir/flow.ts";
import type { Instruction, Operand, Register, ValueType } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { blocksOf, withReplacements } from "./blocks.ts";
import { Expressions } from "./expressions.ts";
import { isMove } from "./unset-flow.ts";
import { findValues, type Value, type Values } from "./values.ts";

type Compute = Extract<Instruction, { op: "compute" }>;

/** An operand that is the result of a multiplication, or its negative. */
interface Term {
  readonly product: Value;
  readonly negated: boolean;
}

/** A term of a sum. There, `negated` also counts the minus of a subtraction. */
interface Choice extends Term {
  readonly position: number;
}

const isFloat = (each: Instruction, name: "mul" | "add" | "sub" | "neg"): each is Compute =>
  each.op === "compute" && (each.operation === `${name}.f32` || each.operation === `${name}.f64`);

const isSum = (each: Instruction): each is Compute => isFloat(each, "add") || isFloat(each, "sub");

/** Decides which product goes into which sum. */
class Choosing {
  private readonly code: readonly Instruction[];
  private readonly values: Values;
  private readonly expressions: Expressions;
  /** The products that something needs in their rounded form, by `Expression.id`. */
  private readonly rounded = new Set<number>();

  constructor(source: IrFunction, values: Values) {
    this.code = source.code;
    this.values = values;
    this.expressions = new Expressions(source, values);
    const needRounded = (value: Value): void => {
      const term = this.termOf(value);
      if (term) this.rounded.add(this.expressions.of(term.product).id);
    };
    values.merged.forEach(needRounded);
    this.code.forEach((instruction, at) => {
      if (isMove(instruction) || isFloat(instruction, "neg")) return;
      for (const value of values.operands[at] ?? [])
        if (!isSum(instruction) || this.isOutsideLoop(value, at)) needRounded(value);
    });
  }

  /** For the sum at an instruction. */
  choose(at: number): Choice | undefined {
    const isDifference = isFloat(this.code[at], "sub");
    const [left, right] = (this.values.operands[at] ?? []).flatMap((value, position) => {
      const term = this.termOf(value);
      if (!term) return [];
      const { id, isConstant } = this.expressions.of(term.product);
      if (isConstant || this.rounded.has(id) || this.hasFactorOne(term)) return [];
      return { ...term, position, negated: term.negated !== (isDifference && position === 1) };
    });
    if (!right) return left;
    const [one, other] = [left, right].map(({ product }) => this.expressions.of(product));
    if (this.isNegative(left) === this.isNegative(right))
      return !this.isNegative(left) && other.rank < one.rank ? right : left;
    if (one.id === other.id) return undefined;
    return this.isNegative(left) ? right : left;
  }

  private termOf(value: Value, negated = false): Term | undefined {
    const maker = value.kind === "made" ? this.code[value.at] : undefined;
    if (maker && isFloat(maker, "mul")) return { product: value, negated };
    return maker && isFloat(maker, "neg") ? this.termOf(this.values.operands[value.at]![0], !negated) : undefined;
  }

  /** Whether the product is worked out once, before a loop in which the sum is worked out again and again. */
  private isOutsideLoop(value: Value, sum: number): boolean {
    const term = this.termOf(value);
    const { expressions, values } = this;
    return term !== undefined && expressions.loopOf(values.results[sum]!) > expressions.of(term.product).born;
  }

  private hasFactorOne({ product }: Term): boolean {
    return this.values.operands[product.at]!.some(
      ({ known }) => known?.kind === "constant" && Math.abs(Number(known.value)) === 1,
    );
  }

  /** With the signs of its factors drawn out. */
  private isNegative({ product, negated }: Term): boolean {
    const signs = this.values.operands[product.at]!.filter(({ known, kind, at }) =>
      known?.kind === "constant" ? known.value < 0 : kind === "made" && isFloat(this.code[at], "neg"),
    );
    return negated !== (signs.length === 1);
  }
}

class Fusing {
  readonly replacements = new Map<number, Instruction[]>();
  readonly registers: ValueType[];
  private readonly code: readonly Instruction[];
  /** By instruction, the start of its block. */
  private readonly blockStarts: Int32Array;
  private readonly scratch = new Map<ValueType, Register>();
  private readonly saved = new Map<string, Register>();

  constructor({ code, registers }: IrFunction) {
    this.code = code;
    this.registers = [...registers];
    this.blockStarts = new Int32Array(code.length);
    for (const { start, end } of blocksOf(code)) this.blockStarts.fill(start, start, end);
  }

  fuse(at: number, { product, negated, position }: Choice): void {
    const { operation, result, args, ...site } = this.code[at] as Compute;
    const { type } = result;
    const list: Instruction[] = [];
    const negative = (operand: Operand): Operand => {
      if (operand.kind === "constant") return { ...operand, value: -operand.value };
      const spare = list.length > 0 ? this.register(type) : this.scratchFor(type);
      list.push({ ...site, operation: `neg.${type}`, result: spare, args: [operand] });
      return spare;
    };
    const [a, b] = [0, 1].map((factor) => this.factor(product.at, factor, at));
    const factors = !negated ? [a, b] : b.kind === "constant" ? [a, negative(b)] : [negative(a), b];
    const addend = operation.startsWith("sub.") && position === 0 ? negative(args[1]) : args[1 - position];
    list.push({ ...site, operation: type === "f32" ? "fma.f32" : "fma.f64", result, args: [...factors, addend] });
    this.replacements.set(at, list);
  }

  /** A factor of the multiplication at `from`, in an operand that still holds it at `to`. */
  private factor(from: number, position: number, to: number): Operand {
    const product = this.code[from] as Compute;
    const operand = product.args[position];
    if (operand.kind !== "register" || this.lasts(operand, from, to)) return operand;
    const key = `${from} ${operand.index}`;
    if (!this.saved.has(key)) {
      const result = this.register(operand.type);
      this.saved.set(key, result);
      const save: Instruction = { ...product, operation: `move.${operand.type}`, result, args: [operand] };
      this.replacements.set(from, [save, ...(this.replacements.get(from) ?? [product])]);
    }
    return this.saved.get(key)!;
  }

  /** A debugger may change a variable before any statement. */
  private lasts({ index }: Register, from: number, to: number): boolean {
    if (this.blockStarts[from] !== this.blockStarts[to]) return false;
    for (let at = from; at < to; at++) {
      if (this.code[at + 1].startsStatement) return false;
      if (registersWritten(this.code[at]).some((each) => each.index === index)) return false;
    }
    return true;
  }

  private scratchFor(type: ValueType): Register {
    if (!this.scratch.has(type)) this.scratch.set(type, this.register(type));
    return this.scratch.get(type)!;
  }

  private register(type: ValueType): Register {
    return { kind: "register", type, index: this.registers.push(type) - 1 };
  }
}

export function fuseProducts(source: IrFunction): IrFunction {
  const { code } = source;
  if (!code.some((each) => isFloat(each, "mul")) || !code.some(isSum)) return source;
  const choosing = new Choosing(source, findValues(source));
  const fusing = new Fusing(source);
  code.forEach((instruction, at) => {
    const choice = isSum(instruction) ? choosing.choose(at) : undefined;
    if (choice) fusing.fuse(at, choice);
  });
  // For now, only the plainest of the multiplications that nothing reads any more are dropped.
  const named = new Set(source.variables.map(({ home }) => (home.kind === "register" ? home.register.index : -1)));
  code.forEach((each, at) => {
    const next = fusing.replacements.get(at + 1);
    if (!isFloat(each, "mul") || !next || !isSum(code[at + 1]) || each.startsStatement) return;
    const reads = (reader: Instruction): boolean =>
      (reader as Compute).args.some((arg) => arg.kind === "register" && arg.index === each.result.index);
    const isTemporary = !named.has(each.result.index) && !fusing.replacements.has(at);
    if (isTemporary && reads(code[at + 1]) && !next.some(reads)) fusing.replacements.set(at, []);
  });
  return { ...withReplacements(source, fusing.replacements), registers: fusing.registers };
}
