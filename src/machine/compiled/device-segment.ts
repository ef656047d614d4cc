import type { Instruction, Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import { sparseLoop } from "../../ir/operations/lane-code.ts";
import { jumpTargets, registersRead, resultOf, successors } from "../flow.ts";
import type { Machine } from "../machine.ts";
import type { Routine } from "../routine.ts";
import { isPrivate, ScalarCode } from "./scalar-code.ts";

/** Keeps each generated function small enough for V8 to optimise soon. */
const LONGEST_SEGMENT = 64;

/** For each built-in variable, what to fetch once for the warp, and how a lane then gets its value. */
const COORDINATES = new Map<string, { readonly fetch: string; readonly select: string }>();
for (const [axisIndex, axis] of ["x", "y", "z"].entries()) {
  const fetch = `warp.block.launch.threadCoordinates[${axisIndex}]`;
  COORDINATES.set(`threadIdx.${axis}`, { fetch, select: "[firstThread + lane]" });
  COORDINATES.set(`blockIdx.${axis}`, { fetch: `warp.block.blockIdx.${axis} | 0`, select: "" });
  for (const name of ["blockDim", "gridDim"])
    COORDINATES.set(`${name}.${axis}`, { fetch: `warp.block.launch.${name}.${axis} | 0`, select: "" });
}

function coordinateOf(instruction: Instruction): ReturnType<typeof COORDINATES.get> {
  return instruction.op === "builtin" && instruction.result ? COORDINATES.get(instruction.name) : undefined;
}

/**
 * Stretches of instructions that each lane can run on its own, each perhaps ended by a jump or a branch. Nothing in one
 * can be observed, and no lanes can join in it, so running it as one loop changes no order of events.
 */
export function findSegments(routine: Routine): { start: number; end: number }[] {
  const { code } = routine.source;
  const targets = new Set(code.flatMap(jumpTargets));
  const segments = [];
  for (let start = 0; start < code.length;) {
    const continuesTo = (index: number): boolean => index < code.length && (index === start || !targets.has(index));
    let end = start;
    while (
      continuesTo(end) &&
      end - start < LONGEST_SEGMENT &&
      (isPrivate(routine, code[end]) || coordinateOf(code[end]))
    )
      end++;
    if (continuesTo(end) && jumpTargets(code[end]).length > 0) end++;
    if (end - start > 1) segments.push({ start, end });
    start = Math.max(end, start + 1);
  }
  return segments;
}

function laneInstruction(scalar: ScalarCode, instruction: Instruction, index: number): string {
  const coordinate = coordinateOf(instruction);
  if (coordinate) return `${scalar.halves(resultOf(instruction)!)[0]} = fetched${index}${coordinate.select};`;
  if (instruction.op === "jump") return "";
  if (instruction.op === "branch") return `if (${scalar.halves(instruction.condition)[0]} !== 0) taken |= 1 << lane;`;
  if (instruction.op !== "store") return scalar.privateInstruction(instruction);
  const at = scalar.slotByte(instruction);
  const size = MEMORY_SIZE[instruction.type];
  const parts = size === 8 ? [`Int32(${at})`, `Int32(${at} + 4)`] : [`Int${8 * size}(${at})`];
  const before = parts.map((part, half) => `const old${half} = view.get${part};`).join(" ");
  const after = parts.map((part, half) => `changed |= old${half} ^ view.get${part};`).join(" ");
  return `{ ${before} ${scalar.privateInstruction(instruction)} ${after} }`;
}

function ending(routine: Routine, last: number): string {
  const instruction = routine.source.code[last];
  if (instruction.op === "jump") return `jumpTo(warp, ${Number(instruction.target)});`;
  if (instruction.op !== "branch") return "";
  const follow = routine.barrierBranches.has(last) ? "barrierBranchTo" : "branchTo";
  return `${follow}(warp, taken, ${Number(instruction.whenTrue)}, ${Number(instruction.whenFalse)});`;
}

/** The body of a handler that runs a whole segment. */
export function segmentSource(machine: Machine, routine: Routine, start: number, end: number): string {
  const { code } = routine.source;
  const scalar = new ScalarCode(routine, machine.globals, "r");
  const inputs = new Map<number, Register>();
  const outputs = new Map<number, Register>();
  const fetches: string[] = [];
  const statements = code.slice(start, end).map((instruction, index) => {
    for (const register of registersRead(instruction))
      if (!outputs.has(register.index)) inputs.set(register.index, register);
    const result = resultOf(instruction);
    if (result) outputs.set(result.index, result);
    const coordinate = coordinateOf(instruction);
    if (coordinate) fetches.push(`const fetched${index} = ${coordinate.fetch};`);
    return laneInstruction(scalar, instruction, index);
  });
  const isNeeded = ({ index }: Register): boolean =>
    successors(code, end - 1).some((next) => routine.liveness.isLive(index, next));
  const body = [
    ...[...inputs.values()].map((register) => scalar.reload(register)),
    ...statements,
    ...[...outputs.values()].filter(isNeeded).map((register) => scalar.spill(register)),
  ];
  return `const { words, floats, doubles, active } = warp, { view } = warp.frame, firstThread = 32 * warp.index;
    ${fetches.join(" ")}
    let taken = 0, changed = 0;
    ${sparseLoop(`${scalar.declarations()}\n${body.join("\n")}`)}
    if (changed !== 0) warp.privateChanges++;
    warp.clock += ${end - start - 1};
    warp.pc = ${end};
    ${ending(routine, end - 1)}`;
}
