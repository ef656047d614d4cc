export const MEMORY_LIMIT_BYTES = 3 * 2 ** 30;
/** An offset in a pointer has 32 bits and a sign. */
export const LARGEST_ALLOCATION_BYTES = 2 ** 31 - 1;
/** Live at once. Each can cost over a kilobyte of JavaScript's heap, which is smaller than the memory limit. */
export const ALLOCATION_LIMIT = 1_200_000;
/** Racecheck keeps every launch, at over a kilobyte each. Without it there is no limit. */
export const RACECHECKED_LAUNCH_LIMIT = 1_000_000;
export const OUTPUT_LIMIT_BYTES = 8_000_000;
export const CALL_DEPTH_LIMIT = { host: 20_000, device: 1_024 } as const;

/** Past this many distinct call stacks, which takes a recursion that branches, new ones lose their middle. */
export const POSITION_LIMIT = 50_000;

/** An H200 holds this many at once. More cannot help a block that waits for another. */
export const RESIDENT_LIMIT = { blocks: 132 * 32, threads: 132 * 2048 } as const;

/** The host is held back once this many tasks wait, as a real driver holds it. */
export const QUEUE_LIMIT = 1024;
