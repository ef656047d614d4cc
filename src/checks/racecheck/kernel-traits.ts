import type { IrFunction } from "../../ir/program.ts";

/** The means of ordering that a kernel may use. Without them, fewer earlier accesses need to be kept. */
export interface KernelTraits {
  readonly fences: boolean;
  readonly syncwarp: boolean;
}

export function traitsOf(kernel: IrFunction, functions: readonly IrFunction[]): KernelTraits {
  const reached = new Set([kernel]);
  const builtins = new Set<string>();
  for (const { code } of reached) {
    for (const instruction of code) {
      if (instruction.op === "builtin") builtins.add(instruction.name.split(".")[0]);
      if (instruction.op !== "call") continue;
      if (instruction.callee.kind === "function") reached.add(functions[instruction.callee.index]);
      else for (const target of functions) if (target.side === "device" && !target.kernel) reached.add(target);
    }
  }
  return { fences: builtins.has("fence"), syncwarp: builtins.has("syncwarp") };
}
