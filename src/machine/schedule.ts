/** The choices that CUDA leaves to the hardware. */
export interface Schedule {
  /** How many blocks are alive at once even though none waits for another. */
  readonly residentBlocks: number;
  /** Gives each linear index below `count` once. */
  blockOrder(count: number): () => number;
  /** The order of a block's warps for one round of turns. */
  warpOrder<Warp>(warps: readonly Warp[]): readonly Warp[];
  /** The steps in a warp's next turn. */
  timeSlice(): number;
}

function strided(count: number, first: number, stride: number): () => number {
  let next = first;
  return () => {
    const index = next;
    next = (next + stride) % count;
    return index;
  };
}

const IN_ORDER: Schedule = {
  residentBlocks: 1,
  blockOrder: (count) => strided(count, 0, 1),
  warpOrder: (warps) => warps,
  timeSlice: () => 1 << 16,
};

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

function shuffled(seed: number): Schedule {
  let state = seed | 0;
  // SplitMix32
  const below = (bound: number): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
  return {
    residentBlocks: 4,
    // A stride with no factor in common with the count visits every block, and needs no table of billions.
    blockOrder(count) {
      let stride = 1 + below(Math.min(count, 2 ** 31));
      while (greatestCommonDivisor(count, stride) !== 1) stride++;
      return strided(count, below(Math.min(count, 2 ** 31)), stride);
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
