// Simulated time. It keeps timings positive and in a believable order, and measures no real machine.

export const HOST_STEP_NANOSECONDS = 0.25;
export const CLOCK_READ_NANOSECONDS = 1000;
export const TASK_NANOSECONDS = 2000;
export const BYTES_PER_NANOSECOND = 25;
/** The kernels of a library such as cuBLAS. */
export const LIBRARY_BYTES_PER_NANOSECOND = 3000;
export const PRODUCTS_PER_NANOSECOND = 25_000;

export const CYCLES_PER_STEP = 4;
export const CYCLES_PER_NANOSECOND = 2;
/** A kernel takes as long as its slowest warp, plus its steps spread over this many warps at once. */
export const PARALLEL_WARPS = 512;
