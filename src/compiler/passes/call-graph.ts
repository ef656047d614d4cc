import { findLoops } from "../../ir/flow.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { INLINING_DEPTH } from "../../ir/optimised.ts";
import type { IrFunction } from "../../ir/program.ts";

export const directCallee = (functions: readonly IrFunction[], each: Instruction): IrFunction | undefined =>
  each.op === "call" && each.callee.kind === "function" ? functions[each.callee.index] : undefined;

/** Who calls whom directly. */
export class CallGraph {
  private readonly heights = new Map<IrFunction, number>();
  private readonly repeated = new Set<IrFunction>();

  /** Heights count only the callees that are `isSmall`. */
  constructor(functions: readonly IrFunction[], isSmall: (callee: IrFunction) => boolean) {
    const calleesIn = (code: readonly Instruction[]): IrFunction[] =>
      code.filter(({ op }) => op === "call").flatMap((each) => directCallee(functions, each) ?? []);
    const callees = new Map(functions.map((each) => [each, calleesIn(each.code)]));
    for (let height = 0; height < INLINING_DEPTH; height++) {
      const isNext = (each: IrFunction): boolean =>
        !this.heights.has(each) && callees.get(each)!.every((callee) => this.heights.has(callee) || !isSmall(callee));
      for (const each of functions.filter(isNext)) this.heights.set(each, height);
    }
    for (const each of functions) {
      if (callees.get(each)!.length === 0) continue;
      if (callees.get(each)!.includes(each)) this.repeated.add(each);
      for (const [start, end] of findLoops(each.code))
        for (const callee of calleesIn(each.code.slice(start, end))) this.repeated.add(callee);
    }
    for (const each of this.repeated) for (const callee of callees.get(each)!) this.repeated.add(callee);
  }

  /** The length of the longest chain of calls from a function. `Infinity` if that is very long, or has a recursion. */
  heightOf(source: IrFunction): number {
    return this.heights.get(source) ?? Infinity;
  }

  /** Whether a loop or a recursion leads to it. */
  isRepeated(source: IrFunction): boolean {
    return this.repeated.has(source);
  }
}
