import type { Instruction } from "../../ir/instructions.ts";
import { jumpTargets } from "../../ir/flow.ts";
import type { Routine } from "../routine.ts";
import { isPrivate } from "./scalar-code.ts";

/** Keeps each generated function small enough for V8 to optimise soon. */
const LONGEST_SEGMENT = 48;

/** For each built-in variable, what to fetch once for the warp, and how a lane then gets its value. */
const COORDINATES = new Map<string, { readonly fetch: string; readonly select: string }>();
for (const [axisIndex, axis] of ["x", "y", "z"].entries()) {
  const fetch = `warp.block.launch.threadCoordinates[${axisIndex}]`;
  COORDINATES.set(`threadIdx.${axis}`, { fetch, select: "[firstThread + lane]" });
  COORDINATES.set(`blockIdx.${axis}`, { fetch: `warp.block.blockIdx.${axis} | 0`, select: "" });
  for (const name of ["blockDim", "gridDim"])
    COORDINATES.set(`${name}.${axis}`, { fetch: `warp.block.launch.${name}.${axis} | 0`, select: "" });
}

export function coordinateOf(instruction: Instruction): ReturnType<typeof COORDINATES.get> {
  return instruction.op === "builtin" && instruction.result ? COORDINATES.get(instruction.name) : undefined;
}

/** The index of each instruction of a segment, in the order in which they run. */
export type Segment = readonly number[];

/** A load that proves invalid makes a segment start again, which a store to a slot would not allow. So one has either. */
export function kindOf(routine: Routine, instruction: Instruction): "pure" | "load" | "store" | undefined {
  if (isPrivate(routine, instruction)) return instruction.op === "store" ? "store" : "pure";
  if (instruction.op === "load") return instruction.volatile ? undefined : "load";
  return coordinateOf(instruction) || jumpTargets(instruction).length > 0 ? "pure" : undefined;
}

/**
 * Stretches of device code that each lane can run on its own: they change no memory that another lane can see, and no
 * lanes can join in them. One may end in a jump or a branch, and go on through a back edge to its loop's test,
 * unless the loop starts at one of `wholeLoops`.
 */
export function findSegments(routine: Routine, wholeLoops: ReadonlySet<number>): Segment[] {
  const { code } = routine.source;
  const targets = new Set(code.flatMap(jumpTargets));

  function extend(segment: number[], start: number): void {
    const kinds = new Set(segment.map((index) => kindOf(routine, code[index])));
    for (let index = start; index < code.length && segment.length < LONGEST_SEGMENT; index++) {
      kinds.add(kindOf(routine, code[index]));
      if (kinds.has(undefined) || (kinds.has("load") && kinds.has("store"))) return;
      segment.push(index);
      if (jumpTargets(code[index]).length > 0 || targets.has(index + 1)) return;
    }
  }

  const segments: Segment[] = [];
  for (let start = 0; start < code.length;) {
    const segment: number[] = [];
    extend(segment, start);
    start += Math.max(segment.length, 1);
    if (segment.length === 0) continue;
    const last = code[start - 1];
    if (last.op === "jump" && last.target < start && !wholeLoops.has(last.target)) extend(segment, last.target);
    segments.push(segment);
  }
  return segments;
}
