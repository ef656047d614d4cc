import { jumpTargets, successors } from "../../ir/flow.ts";
import type { Instruction } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { withTargets } from "./operands.ts";

/** Instructions that are entered only at `start`, and left only after the last, which is before `end`. */
export interface BasicBlock {
  readonly start: number;
  readonly end: number;
  readonly next: BasicBlock[];
  readonly previous: BasicBlock[];
}

/** In the order of the code. */
export function blocksOf(code: readonly Instruction[]): BasicBlock[] {
  const starts = new Uint8Array(code.length + 1);
  for (let index = 0; index < code.length; index++) {
    const instruction = code[index];
    const { op } = instruction;
    const leaves = op === "jump" || op === "branch" || op === "return" || op === "unwind";
    if (!leaves && (op !== "call" || instruction.unwind === undefined)) continue;
    starts[index + 1] = 1;
    for (const target of op === "call" ? [instruction.unwind!] : jumpTargets(instruction)) starts[target] = 1;
  }
  const byStart = new Map<number, BasicBlock>();
  for (let start = 0, end = 1; end <= code.length; end++) {
    if (end < code.length && !starts[end]) continue;
    byStart.set(start, { start, end, next: [], previous: [] });
    start = end;
  }
  const blocks = [...byStart.values()];
  for (const block of blocks) {
    for (const index of successors(code, block.end - 1)) if (index < code.length) block.next.push(byStart.get(index)!);
  }
  for (const block of blocks) for (const next of block.next) next.previous.push(block);
  return blocks;
}

/** By instruction, the start of its block. */
export function blockStarts(code: readonly Instruction[]): Int32Array {
  const starts = new Int32Array(code.length);
  for (const { start, end } of blocksOf(code)) starts.fill(start, start, end);
  return starts;
}

/** Those that some way from the start leads to. */
export function reachableBlocks(code: readonly Instruction[]): BasicBlock[] {
  const blocks = blocksOf(code);
  const reached = new Set(blocks.slice(0, 1));
  for (const block of reached) for (const next of block.next) reached.add(next);
  for (const { previous } of reached) previous.splice(0, Infinity, ...previous.filter((each) => reached.has(each)));
  return blocks.filter((block) => reached.has(block));
}

/**
 * The function with some instructions replaced, each by a list that ends with its new form. `entry` runs once before
 * all. What pointed at an instruction then points at the start of its list.
 */
export function withReplacements<Source extends IrFunction>(
  source: Source,
  replacements: ReadonlyMap<number, readonly Instruction[]>,
  entry: readonly Instruction[] = [],
): Source {
  if (replacements.size === 0 && entry.length === 0) return source;
  const code = [...entry];
  const moved: number[] = [];
  source.code.forEach((instruction, index) => {
    moved.push(code.length);
    const list = replacements.get(index);
    if (!list) code.push(instruction);
    else if (list.length === 1 || !instruction.startsStatement) code.push(...list);
    else code.push(...list.map((each, at) => ({ ...each, startsStatement: at === 0 })));
  });
  moved.push(code.length);
  const shifted = <Range extends { start: number; end: number }>(range: Range): Range => ({
    ...range,
    start: moved[range.start],
    end: moved[range.end],
  });
  const { barrierLoops, variables, optimised } = source;
  return {
    ...source,
    code: code.map((each) => withTargets(each, (target) => moved[target])),
    barrierLoops: barrierLoops.map(shifted),
    variables: variables.map((each) => ({ ...shifted(each), ...(each.isParameter && { start: 0 }) })),
    ...(optimised && { optimised: { ...optimised, fixed: optimised.fixed.map(shifted) } }),
  };
}
