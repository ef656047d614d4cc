import { jumpTargets, successors } from "../../ir/flow.ts";
import type { Instruction } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";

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
export function withReplacements(
  source: IrFunction,
  replacements: ReadonlyMap<number, readonly Instruction[]>,
  entry: readonly Instruction[] = [],
): IrFunction {
  if (replacements.size === 0 && entry.length === 0) return source;
  const code = [...entry];
  const moved: number[] = [];
  source.code.forEach((instruction, index) => {
    moved.push(code.length);
    const list = replacements.get(index) ?? [instruction];
    if (list.length === 1 || !instruction.startsStatement) code.push(...list);
    else code.push(...list.map((each, at) => ({ ...each, startsStatement: at === 0 })));
  });
  moved.push(code.length);
  if (code.length === source.code.length) return { ...source, code };
  const retargeted = (each: Instruction): Instruction => {
    if (each.op === "jump") return { ...each, target: moved[each.target] };
    if (each.op === "branch") return { ...each, whenTrue: moved[each.whenTrue], whenFalse: moved[each.whenFalse] };
    return each.op === "call" && each.unwind !== undefined ? { ...each, unwind: moved[each.unwind] } : each;
  };
  return {
    ...source,
    code: code.map(retargeted),
    barrierLoops: source.barrierLoops.map((loop) => ({ ...loop, start: moved[loop.start], end: moved[loop.end] })),
    variables: source.variables.map((each) => ({
      ...each,
      start: each.isParameter ? 0 : moved[each.start],
      end: moved[each.end],
    })),
  };
}
