export const MEMORY_LIMIT_BYTES = 2 ** 30;
export const OUTPUT_LIMIT_BYTES = 8_000_000;
export const CALL_DEPTH_LIMIT = { host: 20_000, device: 1_024 } as const;

/** Work is a rough measure of our own time, in host instructions. A warp's instruction costs this many. */
export const DEVICE_STEP_WORK = 16;
/** Beyond their step: what a watched access of one lane costs the checks, and what a call costs. */
export const LANE_ACCESS_WORK = 4;
export const CALL_WORK = 24;
/** The default step limit, as work. */
export const WORK_LIMIT = 4e9;

/** An H200 holds this many at once. More cannot help a block that waits for another. */
export const RESIDENT_LIMIT = { blocks: 132 * 32, threads: 132 * 2048 } as const;

/** The host is held back once this many tasks wait, as a real driver holds it. */
export const QUEUE_LIMIT = 1024;
