import { effectsOf, isBlockScopedAtomic } from "../../ir/builtins.ts";
import type { IrFunction } from "../../ir/program.ts";

/** The means of ordering that a kernel may use. Without them, fewer earlier accesses need to be kept. */
export interface KernelTraits {
  /** Some threads can be ordered and others not: by a fence, a launch of a child grid or the barrier of a cluster. */
  readonly fences: boolean;
  readonly callsFence: boolean;
  readonly syncwarp: boolean;
  /** Some `__syncwarp` may name only part of a warp. */
  readonly partialSyncwarp: boolean;
}

/** Whether any function calls an atomic such as `atomicAdd_block`. */
export function hasBlockScopedAtomics(functions: readonly IrFunction[]): boolean {
  return functions.some(({ code }) => code.some((each) => each.op === "builtin" && isBlockScopedAtomic(each.name)));
}

export function traitsOf(kernel: IrFunction, functions: readonly IrFunction[]): KernelTraits {
  const reached = new Set([kernel]);
  const traits = { fences: false, syncwarp: false, partialSyncwarp: false };
  for (const { code } of reached) {
    for (const instruction of code) {
      if (instruction.op === "builtin") {
        const { orders } = effectsOf(instruction.name);
        const [mask] = instruction.args;
        traits.fences ||= orders === "thread";
        traits.syncwarp ||= orders === "warp";
        traits.partialSyncwarp ||= orders === "warp" && (mask.kind !== "constant" || mask.value !== -1);
      }
      if (instruction.op !== "call") continue;
      if (instruction.callee.kind === "function") reached.add(functions[instruction.callee.index]);
      else for (const target of functions) if (target.side === "device" && !target.kernel) reached.add(target);
    }
  }
  return { ...traits, callsFence: traits.fences };
}
