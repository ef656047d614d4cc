// Fuses products into the sums that use them, where fusion-rules.ts says that nvcc would.
import { registersWritten } from "../../ir/flow.ts";
import type { Instruction, Operand, Register, ValueType } from "../../ir/instructions.ts";
import { blockStarts } from "./blocks.ts";
import { type Compute, FusionRules, isFloat, isSum, type Term } from "./fusion-rules.ts";
import { move, type OptimisedFunction, Rewriting, siteOf } from "./rewriting.ts";
import { findValues, type Value } from "./values.ts";

class Fusing {
  private readonly source: OptimisedFunction;
  private readonly rewriting: Rewriting;
  private readonly blockStarts: Int32Array;
  private readonly scratch = new Map<string, Register>();
  /** By the multiplication, the last sum that it went into. */
  private readonly lastSums = new Map<number, number>();

  constructor(source: OptimisedFunction) {
    this.source = source;
    this.rewriting = new Rewriting(source);
    this.blockStarts = blockStarts(source.code);
  }

  fuse(at: number, { product, negated, position }: Term): void {
    const sum = this.source.code[at] as Compute;
    const { operation, result, args } = sum;
    const { type } = result;
    const list: Instruction[] = [];
    const negative = (operand: Operand): Operand => {
      if (operand.kind === "constant") return { ...operand, value: -operand.value };
      const spare = this.scratchFor(`negative ${list.length}`, type);
      list.push({ op: "compute", operation: `neg.${type}`, result: spare, args: [operand], ...siteOf(sum) });
      return spare;
    };
    const [a, b] = [0, 1].map((factor) => this.factor(product.at, factor, at));
    const factors = !negated ? [a, b] : b.kind === "constant" ? [a, negative(b)] : [negative(a), b];
    const addend = operation.startsWith("sub.") && position === 0 ? negative(args[1]) : args[1 - position];
    list.push({ ...sum, operation: type === "f32" ? "fma.f32" : "fma.f64", args: [...factors, addend] });
    this.rewriting.replace(at, ...list);
    this.lastSums.set(product.at, at);
  }

  /** `productAt` gives the multiplication whose result an instruction writes. */
  finish(productAt: (at: number) => Value | undefined): OptimisedFunction | undefined {
    const { code, optimised } = this.source;
    if (this.lastSums.size === 0) return undefined;
    const fixed = code.flatMap((each, at) => {
      if (each.op !== "compute" || !optimised.assignable.has(each.result.index)) return [];
      const sum = this.lastSums.get(productAt(at)?.at ?? -1);
      return sum === undefined ? [] : { register: each.result.index, start: at + 1, end: sum + 1 };
    });
    return this.rewriting.finish({ fixed: [...optimised.fixed, ...fixed] });
  }

  /** A factor of the multiplication at `from`, in an operand that still holds it at `to`. */
  private factor(from: number, position: number, to: number): Operand {
    const product = this.source.code[from] as Compute;
    const operand = product.args[position];
    if (operand.kind !== "register" || this.lasts(operand, from, to)) return operand;
    const key = `factor ${from} ${operand.index}`;
    const isSaved = this.scratch.has(`${key} ${operand.type}`);
    const saved = this.scratchFor(key, operand.type);
    if (!isSaved) this.rewriting.replace(from, move(saved, operand, product), ...this.rewriting.at(from));
    return saved;
  }

  private lasts({ index }: Register, from: number, to: number): boolean {
    const { code, optimised } = this.source;
    if (this.blockStarts[from] !== this.blockStarts[to]) return false;
    for (let at = from; at < to; at++) {
      if (code[at + 1].stop && optimised.assignable.has(index)) return false;
      if (registersWritten(code[at]).some((each) => each.index === index)) return false;
    }
    return true;
  }

  private scratchFor(purpose: string, type: ValueType): Register {
    const key = `${purpose} ${type}`;
    if (!this.scratch.has(key)) this.scratch.set(key, this.rewriting.register(type));
    return this.scratch.get(key)!;
  }
}

/** Nothing if no product is fused. The multiplications stay, for the next pass to drop. */
export function fuseProducts(source: OptimisedFunction): OptimisedFunction | undefined {
  const { code } = source;
  if (!code.some((each) => isFloat(each, "mul")) || !code.some(isSum)) return undefined;
  const values = findValues(source);
  const rules = new FusionRules(source, values);
  const fusing = new Fusing(source);
  code.forEach((instruction, at) => {
    const term = isSum(instruction) ? rules.fusedTerm(at) : undefined;
    if (term) fusing.fuse(at, term);
  });
  return fusing.finish((at) => values.results[at] && rules.signed(values.results[at])?.product);
}
