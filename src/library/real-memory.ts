/**
 * What the real machine that we stand in for would refuse. Only such an allocation fails in the program's eyes.
 * Any other that is past Warpscope's own memory limit ends the run, since the program has done nothing wrong.
 */

/** Of a large server. Linux refuses a single allocation that is more than its memory and swap together. */
export const HOST_MEMORY_BYTES = 2 ** 39;

/** Managed memory may be more than the host and the GPU have, so only a process's address space bounds it. */
export const ADDRESS_SPACE_BYTES = 2 ** 47;
