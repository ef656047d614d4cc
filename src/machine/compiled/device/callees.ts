// Which functions a kernel's calls are compiled for. All are inlined, and a block that calls any other is given up.
import { type Instruction, operandsOf } from "../../../ir/instructions.ts";
import { fitsCall, type IrFunction, type Program } from "../../../ir/program.ts";
import type { StackFrame } from "../../device-stack.ts";
import type { Machine } from "../../machine.ts";
import type { Routine } from "../../routine.ts";

type CallInstruction = Extract<Instruction, { op: "call" }>;

/** In instructions. A kernel that has grown to this size gets no more of the callees that it may never call. */
const LARGEST_WITH_GUESSES = 4000;
const MOST_GUESSED_CALLEES = 16;
const DEEPEST_RECURSION = 32;

/** The indices of the device functions that the program has a pointer to, in a class's table for example. */
function functionsPointedAt({ functions, globals }: Program): number[] {
  const inCode = functions.flatMap(({ code }) =>
    code.flatMap((instruction) => operandsOf(instruction).slice(instruction.op === "call" ? 1 : 0)),
  );
  const inData = globals.flatMap(({ pointers }) => pointers.map(({ target }) => target));
  const indices = [...inCode, ...inData].flatMap((operand) => (operand.kind === "function" ? [operand.index] : []));
  return [...new Set(indices)].filter((index) => functions[index].side === "device" && !functions[index].kernel);
}

function timesUnderWay(frame: StackFrame | undefined, routine: Routine): number {
  return frame ? Number(frame.routine === routine) + timesUnderWay(frame.parent, routine) : 0;
}

const callsOf = ({ code }: IrFunction, index: number): number =>
  code.filter((each) => each.op === "call" && each.callee.kind === "function" && each.callee.index === index).length;

export class Callees {
  private readonly machine: Machine;
  private readonly stackBytes: number;
  private pointedAt: readonly number[] | undefined = undefined;

  constructor(machine: Machine, stackBytes: number) {
    this.machine = machine;
    this.stackBytes = stackBytes;
  }

  /** The indices of the functions that a call through a pointer may lead to. */
  guesses(call: CallInstruction): number[] {
    const { program } = this.machine;
    this.pointedAt ??= functionsPointedAt(program);
    return this.pointedAt.filter((index) => fitsCall(program.functions[index], call)).slice(0, MOST_GUESSED_CALLEES);
  }

  /** The frame for the call at `callIndex` in `parent`, if that is to be inlined in a kernel of this size so far. */
  frameFor(parent: StackFrame, callIndex: number, callee: number, size: number): StackFrame | undefined {
    const { routines, deviceStack } = this.machine;
    const routine = routines.get(callee);
    const isDirect = (parent.routine.source.code[callIndex] as CallInstruction).callee.kind === "function";
    const depth = timesUnderWay(parent, routine);
    if ((depth > 0 || !isDirect) && size + routine.source.code.length > LARGEST_WITH_GUESSES) return undefined;
    // A recursion that branches would double in size with each level.
    const isChain = isDirect && parent.routine === routine && callsOf(routine.source, callee) === 1;
    if (depth > (isChain ? DEEPEST_RECURSION : 0)) return undefined;
    const { use: stackUse } = deviceStack.afterCall(parent, callIndex, routine);
    return stackUse && stackUse.probably > this.stackBytes ? undefined : { routine, parent, callIndex, stackUse };
  }
}
