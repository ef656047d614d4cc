// Unrolls the counted loops that index small local arrays, so that every index is known and the arrays can live in
// registers. That is how kernels keep a tile of results. The counter is still kept, for a debugger to show.
import { findLoops, jumpTargets, registersWritten, resultOf } from "../../ir/flow.ts";
import { type Instruction, operandsOf, type Register } from "../../ir/instructions.ts";
import { foldNumbers, smallInteger } from "./folding.ts";
import { withTargets } from "./operands.ts";
import { integer, move, type OptimisedFunction, standingFor } from "./rewriting.ts";
import { scalarsOf } from "./slot-cells.ts";

const MOST_ROUNDS = 128;

/** In instructions, for the whole function. */
const MOST_CODE = 5000;

/** `counter = first; start: test; branch; ...; counter += step; jump start; end:` */
interface CountedLoop {
  readonly start: number;
  readonly end: number;
  readonly counter: Register;
  readonly rounds: number;
}

/** The register and the number of `result = register OPERATION number`. */
function shapeOf(each: Instruction | undefined): { readonly register: number; readonly number: number } | undefined {
  if (each?.op !== "compute" || each.args[0].kind !== "register" || each.args[1]?.kind !== "constant") return undefined;
  const number = smallInteger(each.args[1]);
  return number === undefined ? undefined : { register: each.args[0].index, number };
}

function countedLoop({ code, barrierLoops }: OptimisedFunction, start: number, end: number): CountedLoop | undefined {
  const [before, test, branch, step, latch] = [start - 1, start, start + 1, end - 2, end - 1].map((at) => code[at]);
  if (before?.op !== "compute" || test.op !== "compute" || step?.op !== "compute" || latch.op !== "jump")
    return undefined;
  const counter = before.result;
  const [limit, stride] = [shapeOf(test), shapeOf(step)];
  const first = before.operation.startsWith("move.") && before.args[0].kind === "constant" ? before.args[0] : undefined;
  if (!first || limit?.register !== counter.index || stride?.register !== counter.index) return undefined;
  if (branch.op !== "branch" || branch.whenTrue !== start + 2 || branch.whenFalse !== end) return undefined;
  if (branch.condition.kind !== "register" || branch.condition.index !== test.result.index) return undefined;
  const writers = code
    .slice(start, end)
    .filter((each) => registersWritten(each).some((r) => r.index === counter.index));
  const isInside = (at: number): boolean => start <= at && at < end;
  const strays = (each: Instruction, at: number): boolean =>
    each !== latch && jumpTargets(each).some((to) => (isInside(at) ? to <= start + 1 || to === end - 1 : isInside(to)));
  if (writers.length !== 1 || writers[0] !== step || code.some(strays)) return undefined;
  if (barrierLoops.some((loop) => isInside(loop.start))) return undefined;
  let value = smallInteger(first);
  for (let rounds = 0; rounds <= MOST_ROUNDS && value !== undefined; rounds++) {
    const goesOn = foldNumbers(test.operation, [value, limit.number]);
    if (!goesOn) return goesOn === 0 ? { start, end, counter, rounds } : undefined;
    value = foldNumbers(step.operation, [value, stride.number]);
  }
  return undefined;
}

/** The slots into which the loop works out an address from its counter. */
function indexedSlots(code: readonly Instruction[], { start, end, counter }: CountedLoop): Set<number> {
  const counted = new Set([counter.index]);
  const pointers = new Map<number, number>();
  const slots = new Set<number>();
  code.slice(0, end).forEach((each, at) => {
    const result = resultOf(each)?.index;
    if (result === undefined || (result === counter.index && at >= start - 1)) return;
    const inputs = each.op === "compute" || each.op === "offset" ? operandsOf(each) : [];
    const [base] = inputs;
    const slot = base?.kind === "slot" ? base.index : base?.kind === "register" ? pointers.get(base.index) : undefined;
    const isCounted = at >= start && inputs.some((input) => input.kind === "register" && counted.has(input.index));
    if (slot === undefined) pointers.delete(result);
    else pointers.set(result, slot);
    if (isCounted) counted.add(result);
    else if (result !== counter.index) counted.delete(result);
    if (isCounted && slot !== undefined) slots.add(slot);
  });
  return slots;
}

function unrolled(source: OptimisedFunction, { start, end, counter, rounds }: CountedLoop): OptimisedFunction {
  const { code, optimised } = source;
  const length = end - start;
  const growth = rounds * length + 2 - length;
  const outside = (at: number): number => (at >= end ? at + growth : at);
  // The test's branch and the jump back become instructions that do nothing, and the next pass drops them.
  const straight = code
    .slice(start, end)
    .map((each, at) =>
      at === 1 || at === length - 1 ? standingFor(each, move(optimised.spare, integer(0), each)) : each,
    );
  const inRound = (round: number): Instruction[] =>
    straight.map((each) => withTargets(each, (to) => (start <= to && to < end ? to + round * length : outside(to))));
  const widened = <Range extends { start: number; end: number }>(range: Range): Range => ({
    ...range,
    start: range.start > start && range.start < end ? start : outside(range.start),
    end: range.end > start ? outside(Math.max(range.end, end)) : range.end,
  });
  return {
    ...source,
    code: [
      ...code.slice(0, start).map((each) => withTargets(each, outside)),
      ...[...Array(rounds).keys()].flatMap(inRound),
      ...straight.slice(0, 2),
      ...code.slice(end).map((each) => withTargets(each, outside)),
    ],
    barrierLoops: source.barrierLoops.map(widened),
    optimised: { ...optimised, fixed: [...optimised.fixed, { register: counter.index, start, end }].map(widened) },
  };
}

/**
 * Unrolls the loops that index a slot which is small enough and which `isHopeless` does not rule out. It gives those
 * slots too, and nothing if there are none.
 */
export function unrollLoops(
  source: OptimisedFunction,
  isHopeless: (slot: number) => boolean,
): { readonly unrolled: OptimisedFunction; readonly slots: ReadonlySet<number> } | undefined {
  const isWanted = (slot: number): boolean => !isHopeless(slot) && scalarsOf(source.slots[slot].layout) !== undefined;
  const slots = new Set<number>();
  let current = source;
  if (!source.slots.some((_, slot) => isWanted(slot))) return undefined;
  // From the last loop to the first, which takes inner loops before outer ones and leaves earlier starts in place.
  for (const start of [...findLoops(source.code).keys()].toSorted((a, b) => b - a)) {
    const loop = countedLoop(current, start, findLoops(current.code).get(start)!);
    const indexed = loop ? [...indexedSlots(current.code, loop)].filter(isWanted) : [];
    if (!loop || indexed.length === 0) continue;
    for (const slot of indexed) slots.add(slot);
    if (current.code.length + loop.rounds * (loop.end - start) <= MOST_CODE) current = unrolled(current, loop);
  }
  return current === source ? undefined : { unrolled: current, slots };
}
