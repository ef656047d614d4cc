// Decides which product is fused into which sum. nvcc does so in two stages, first in LLVM and then in its assembler,
// and each has rules of its own. These follow what version 13.0 makes for an H200. docs/architecture.md sums them up.
import type { Instruction } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { blockStarts } from "./blocks.ts";
import { Expressions } from "./expressions.ts";
import { isMove } from "./unset-flow.ts";
import type { Value, Values } from "./values.ts";

export type Compute = Extract<Instruction, { op: "compute" }>;

/** The result of a multiplication, or its negative. */
interface Signed {
  readonly product: Value;
  readonly negated: boolean;
}

/** An operand of a sum. `negated` also counts the minus of a subtraction. */
export interface Term extends Signed {
  readonly position: number;
}

/** All the multiplications of the same two factors, which nvcc makes only once. */
interface Product {
  readonly first: Value;
  readonly sums: Set<Sum>;
  /** Something needs its rounded value. */
  isRounded: boolean;
}

/** Likewise, all the additions or subtractions of the same operands. */
interface Sum {
  readonly at: number;
  readonly terms: readonly (Term & { readonly of: Product })[];
  fused?: Product;
}

/** LLVM leaves a product with more uses to the assembler. */
const MOST_USES = 4;

export const isFloat = (each: Instruction, name: "mul" | "add" | "sub" | "neg"): each is Compute =>
  each.op === "compute" && (each.operation === `${name}.f32` || each.operation === `${name}.f64`);

export const isSum = (each: Instruction): each is Compute => isFloat(each, "add") || isFloat(each, "sub");

export class FusionRules {
  private readonly source: IrFunction;
  private readonly values: Values;
  private readonly expressions: Expressions;
  private readonly blockStarts: Int32Array;
  /** Both by `Expression.id`. */
  private readonly products = new Map<number, Product>();
  private readonly sums = new Map<number, Sum>();

  constructor(source: IrFunction, values: Values) {
    this.source = source;
    this.values = values;
    this.expressions = new Expressions(source, values);
    this.blockStarts = blockStarts(source.code);
    const needRounded = (value: Value): void => {
      const signed = this.signed(value);
      if (signed) this.productOf(signed).isRounded = true;
    };
    values.merged.forEach(needRounded);
    values.operands.forEach((operands, at) => {
      const instruction = source.code[at];
      if (isSum(instruction)) this.noteSum(at);
      else if (!isMove(instruction) && !isFloat(instruction, "neg")) operands!.forEach(needRounded);
    });
    this.fuseAsLlvm();
    this.fuseAsAssembler();
  }

  /** Of the sum at an instruction, the term that is fused into it. */
  fusedTerm(at: number): Term | undefined {
    const result = this.values.results[at];
    const fused = result && this.sums.get(this.expressions.of(result).id)?.fused;
    return fused && this.termsAt(at).find(({ of }) => of === fused);
  }

  signed(value: Value, negated = false): Signed | undefined {
    const maker = value.kind === "made" ? this.source.code[value.at] : undefined;
    if (maker && isFloat(maker, "mul")) return { product: value, negated };
    return maker && isFloat(maker, "neg") ? this.signed(this.values.operands[value.at]![0], !negated) : undefined;
  }

  private productOf({ product }: Signed): Product {
    const { id, isConstant } = this.expressions.of(product);
    // The optimiser works a product of constants out by itself, and drops a factor of 1.
    const isRounded = isConstant || this.constantFactors(product).some((factor) => Math.abs(factor) === 1);
    if (!this.products.has(id)) this.products.set(id, { first: product, sums: new Set(), isRounded });
    return this.products.get(id)!;
  }

  private termsAt(at: number): Sum["terms"] {
    const isDifference = isFloat(this.source.code[at], "sub");
    return this.values.operands[at]!.flatMap((value, position) => {
      const signed = this.signed(value, isDifference && position === 1);
      return signed ? { ...signed, position, of: this.productOf(signed) } : [];
    });
  }

  private noteSum(at: number): void {
    const { id } = this.expressions.of(this.values.results[at]!);
    if (this.sums.has(id)) return;
    const sum = { at, terms: this.termsAt(at) };
    this.sums.set(id, sum);
    for (const { of } of sum.terms) of.sums.add(sum);
  }

  /**
   * A product that only a few additions use, all in one block. Of two in a sum, the one with the older inputs.
   * LLVM goes from the last sum to the first, and the product that loses in one sum is not fused into earlier ones.
   */
  private fuseAsLlvm(): void {
    const isAddition = (sum: Sum): boolean =>
      this.values.operands[sum.at]!.every((value, position) => {
        const term = sum.terms.find((each) => each.position === position);
        return term ? !this.isNegative(term) || this.absorbsSign(term) : position === 0 || this.adds(sum, value);
      });
    const suits = (product: Product): boolean =>
      !product.isRounded &&
      product.sums.size <= MOST_USES &&
      this.isLocal(product) &&
      [...product.sums].every((sum) => isAddition(sum) && (sum.fused ?? product) === product);
    for (const sum of [...this.sums.values()].toReversed()) {
      const [left, right] = sum.terms.filter(({ of }) => suits(of));
      if (!right) sum.fused = left?.of;
      else if (this.isNegative(left) || this.isNegative(right)) sum.fused = this.positiveFirst(sum.terms)[0].of;
      else
        sum.fused =
          this.expressions.of(right.product).rank < this.expressions.of(left.product).rank ? right.of : left.of;
    }
  }

  /** A product that goes into all the sums that use it, so that it is not needed any more. Those with one use go first. */
  private fuseAsAssembler(): void {
    const isFree = (product: Product, { fused, terms }: Sum): boolean =>
      fused ? fused === product : terms[0].of !== terms[1]?.of;
    const suits = (product: Product): boolean =>
      !product.isRounded &&
      (this.isLocal(product) || this.hasFreeFactor(product)) &&
      [...product.sums].every((sum) => isFree(product, sum));
    const candidates = [...this.sums.values()].flatMap(({ terms }) => this.positiveFirst(terms).map(({ of }) => of));
    for (const product of candidates.toSorted((a, b) => Number(a.sums.size > 1) - Number(b.sums.size > 1)))
      if (suits(product)) for (const sum of product.sums) sum.fused = product;
  }

  /** Whether it ends up in the same block as all its sums. It moves to them, but also out of any loop that it can leave. */
  private isLocal({ first, sums }: Product): boolean {
    const { expressions, blockStarts: starts, values } = this;
    const [{ at }] = sums;
    const isBeside = (sum: Sum): boolean =>
      starts[sum.at] === starts[at] && expressions.loopOf(values.results[sum.at]!) <= expressions.of(first).born;
    return [...sums].every(isBeside);
  }

  /** A constant or a kernel's parameter takes no register, so fusing does not make more values last. */
  private hasFreeFactor({ first }: Product): boolean {
    const isFree = ({ known, kind }: Value): boolean =>
      known !== undefined || (kind === "given" && !!this.source.kernel);
    return this.values.operands[first.at]!.some(isFree);
  }

  private adds({ at }: Sum, { known }: Value): boolean {
    return isFloat(this.source.code[at], "add") || known !== undefined;
  }

  /** `x - 2 * y` becomes `x + -2 * y`. */
  private absorbsSign({ product, of }: Sum["terms"][number]): boolean {
    return this.constantFactors(product).length > 0 && of.sums.size === 1;
  }

  private positiveFirst(terms: Sum["terms"]): Sum["terms"] {
    return terms.toSorted((a, b) => Number(this.isNegative(a)) - Number(this.isNegative(b)));
  }

  /** With the signs of its factors drawn out. */
  private isNegative({ product, negated }: Signed): boolean {
    const signs = this.values.operands[product.at]!.filter(({ known, kind, at }) =>
      known?.kind === "constant" ? known.value < 0 : kind === "made" && isFloat(this.source.code[at], "neg"),
    );
    return negated !== (signs.length === 1);
  }

  private constantFactors(product: Value): number[] {
    return this.values.operands[product.at]!.flatMap(({ known }) =>
      known?.kind === "constant" ? Number(known.value) : [],
    );
  }
}
