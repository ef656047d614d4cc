/** Going on by `stride` from `next`, and wrapping at the number of blocks, comes to each linear index once. */
export interface BlockOrder {
  next: number;
  readonly stride: number;
}

/** The choices that CUDA leaves to the hardware. */
export interface Schedule {
  /** How many blocks are alive at once even though none waits for another. */
  readonly residentBlocks: number;
  blockOrder(count: number): BlockOrder;
  /** A warp's turn may end at an access to memory, and not only at the end of a loop. */
  readonly interleavesAccesses: boolean;
  /** The order of a block's warps for one round of turns. */
  warpOrder<Warp>(warps: readonly Warp[]): readonly Warp[];
  /** The steps in a warp's next turn. */
  timeSlice(): number;
  readonly reordersStreams: boolean;
  /** Picks one of the queued tasks that can run. They are given in the order of queueing. */
  nextTask<Task>(queued: readonly Task[], canRun: (task: Task) => boolean): Task | undefined;
}

/** On average. */
const TASKS_PER_HABIT = 4;

export const IN_ORDER_SLICE = 1 << 16;

export const IN_ORDER: Schedule = {
  residentBlocks: 1,
  blockOrder: () => ({ next: 0, stride: 1 }),
  interleavesAccesses: false,
  warpOrder: (warps) => warps,
  timeSlice: () => IN_ORDER_SLICE,
  reordersStreams: false,
  nextTask: (queued, canRun) => queued.find(canRun),
};

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Gives random integers from 0 up to a bound, by SplitMix32. */
function randomIntegers(seed: number): (bound: number) => number {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

/**
 * Seed 1 always takes the task that was queued last, which is the opposite of seed 0. Other seeds keep to the oldest,
 * the newest or a random task for a while, because a missing event shows only if one stream gets well ahead.
 */
function taskPicker(seed: number): Schedule["nextTask"] {
  if (seed === 1) return (queued, canRun) => queued.findLast(canRun);
  const below = randomIntegers(~seed);
  const habits = [() => 0, (count: number) => count - 1, below];
  let habit = habits[below(habits.length)];
  return (queued, canRun) => {
    const ready = queued.filter(canRun);
    if (below(TASKS_PER_HABIT) === 0) habit = habits[below(habits.length)];
    return ready[habit(ready.length)];
  };
}

function shuffled(seed: number): Schedule {
  const below = randomIntegers(seed);
  return {
    reordersStreams: true,
    nextTask: taskPicker(seed),
    residentBlocks: 4,
    interleavesAccesses: true,
    // A stride with no factor in common with the count visits every block, and needs no table of billions.
    blockOrder(count) {
      let stride = 1 + below(Math.min(count, 2 ** 31));
      while (greatestCommonDivisor(count, stride) !== 1) stride++;
      return { next: below(Math.min(count, 2 ** 31)), stride: stride % count };
    },
    warpOrder(warps) {
      const order = [...warps];
      for (let last = order.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [order[last], order[other]] = [order[other], order[last]];
      }
      return order;
    },
    timeSlice: () => 1 + below(4 << below(8)),
  };
}

export function createSchedule(seed: number): Schedule {
  return seed === 0 ? IN_ORDER : shuffled(seed);
}
