import type { IrFunction } from "../../ir/program.ts";

/** The means of ordering that a kernel may use. Without them, fewer earlier accesses need to be kept. */
export interface KernelTraits {
  readonly fences: boolean;
  readonly syncwarp: boolean;
  /** Some `__syncwarp` may name only part of a warp. */
  readonly partialSyncwarp: boolean;
}

export function traitsOf(kernel: IrFunction, functions: readonly IrFunction[]): KernelTraits {
  const reached = new Set([kernel]);
  const builtins = new Set<string>();
  let partialSyncwarp = false;
  for (const { code } of reached) {
    for (const instruction of code) {
      if (instruction.op === "builtin") builtins.add(instruction.name.split(".")[0]);
      if (instruction.op === "builtin" && instruction.name === "syncwarp")
        partialSyncwarp ||= instruction.args[0].kind !== "constant" || instruction.args[0].value !== -1;
      if (instruction.op !== "call") continue;
      if (instruction.callee.kind === "function") reached.add(functions[instruction.callee.index]);
      else for (const target of functions) if (target.side === "device" && !target.kernel) reached.add(target);
    }
  }
  return { fences: builtins.has("fence"), syncwarp: builtins.has("syncwarp"), partialSyncwarp };
}
