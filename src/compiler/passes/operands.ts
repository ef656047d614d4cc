import type { Instruction, Operand, Register } from "../../ir/instructions.ts";

/**
 * The instruction with other operands, which are asked for in the order of `operandsOf`. A mark that becomes a
 * constant is left out if that is 0, and otherwise stays as it was.
 */
export function withOperands(instruction: Instruction, replace: (operand: Operand) => Operand): Instruction {
  const markFor = (mark: Register | undefined): Register | undefined => {
    const other = mark && replace(mark);
    if (other?.kind === "register") return other;
    return other?.kind === "constant" && other.value === 0 ? undefined : mark;
  };
  switch (instruction.op) {
    case "compute":
    case "check":
      return { ...instruction, args: instruction.args.map(replace) };
    case "builtin": {
      const args = instruction.args.map(replace);
      return { ...instruction, args, handedMark: markFor(instruction.handedMark) ?? instruction.handedMark };
    }
    case "unset":
      return { ...instruction, to: replace(instruction.to), size: replace(instruction.size) };
    case "call": {
      const [callee, ...args] = [instruction.callee, ...instruction.args].map(replace);
      return { ...instruction, callee, args, argumentMarks: instruction.argumentMarks?.map(markFor) };
    }
    case "offset":
      return { ...instruction, base: replace(instruction.base), index: replace(instruction.index) };
    case "load":
      return { ...instruction, address: replace(instruction.address) };
    case "store": {
      const [address, value] = [instruction.address, instruction.value].map(replace);
      return { ...instruction, address, value, mark: markFor(instruction.mark) };
    }
    case "copy":
      return { ...instruction, to: replace(instruction.to), from: replace(instruction.from) };
    case "zero":
      return { ...instruction, to: replace(instruction.to) };
    case "branch":
      return { ...instruction, condition: replace(instruction.condition) };
    case "return":
      return instruction.value
        ? { ...instruction, value: replace(instruction.value), mark: markFor(instruction.mark) }
        : instruction;
    case "jump":
    case "unwind":
      return instruction;
  }
}

export function withResults(instruction: Instruction, replace: (register: Register) => Register): Instruction {
  if (instruction.op === "compute" || instruction.op === "offset")
    return { ...instruction, result: replace(instruction.result) };
  if (instruction.op !== "load" && instruction.op !== "call" && instruction.op !== "builtin") return instruction;
  const { result, mark } = instruction;
  return result ? { ...instruction, result: replace(result), mark: mark && replace(mark) } : instruction;
}

export function withTargets(each: Instruction, replace: (target: number) => number): Instruction {
  if (each.op === "jump") return { ...each, target: replace(each.target) };
  if (each.op === "branch") return { ...each, whenTrue: replace(each.whenTrue), whenFalse: replace(each.whenFalse) };
  return each.op === "call" && each.unwind !== undefined ? { ...each, unwind: replace(each.unwind) } : each;
}
