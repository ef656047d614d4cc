// Few programs put the address of a local variable where another thread could find it. This file tells those programs
// from the rest before the run, so that the rest pay nothing for the check in foreign-locals.ts.
import { effectsOf } from "../../ir/builtins.ts";
import type { Instruction, Operand } from "../../ir/instructions.ts";
import type { IrFunction, Program } from "../../ir/program.ts";
import { pointerPassedOn } from "../../ir/value-flow.ts";

/** What is known of one function so far. It only grows. */
interface Facts {
  /** The registers that may point to a local. */
  readonly pointers: Set<number>;
  /** The function, or one that it calls, keeps such a pointer in a local, such as a member of a struct. */
  keepsInLocal: boolean;
}

export function mayStoreLocalAddress({ functions }: Program): boolean {
  const onDevice = functions.filter(({ side }) => side === "device");
  const facts = new Map<IrFunction, Facts>(
    onDevice.map((each) => [each, { pointers: new Set(), keepsInLocal: false }]),
  );
  let changed = true;

  function add({ pointers }: Facts, register: number): void {
    changed ||= !pointers.has(register);
    pointers.add(register);
  }

  function keepInLocal(known: Facts): void {
    changed ||= !known.keepsInLocal;
    known.keepsInLocal = true;
  }

  /** Learns from an instruction, and says whether it stores such an address outside the thread's own memory. */
  function publishes(instruction: Instruction, known: Facts): boolean {
    const isLocal = (operand: Operand | undefined): boolean =>
      operand?.kind === "slot" || (operand?.kind === "register" && known.pointers.has(operand.index));
    switch (instruction.op) {
      case "offset":
      case "compute":
        if (isLocal(pointerPassedOn(instruction))) add(known, instruction.result.index);
        return false;
      case "load":
        if (known.keepsInLocal && instruction.type === "i64" && isLocal(instruction.address))
          add(known, instruction.result.index);
        return false;
      case "store":
        if (!isLocal(instruction.value)) return false;
        if (!isLocal(instruction.address)) return true;
        keepInLocal(known);
        return false;
      case "copy":
        return known.keepsInLocal && isLocal(instruction.from) && !isLocal(instruction.to);
      case "builtin":
        return !!effectsOf(instruction.name).isAtomic && instruction.args.slice(1).some(isLocal);
      case "call": {
        const { callee, args, result } = instruction;
        const called = callee.kind === "function" ? facts.get(functions[callee.index]) : undefined;
        if (!called || !args.some(isLocal)) return false;
        for (const [position, argument] of args.entries()) if (isLocal(argument)) add(called, position);
        if (result?.type === "i64") add(known, result.index);
        if (called.keepsInLocal) keepInLocal(known);
        return false;
      }
      default:
        return false;
    }
  }

  while (changed) {
    changed = false;
    for (const [{ code }, known] of facts) if (code.some((instruction) => publishes(instruction, known))) return true;
  }
  return false;
}
