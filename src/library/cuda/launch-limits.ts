/** What the H200 allows a launch, and how many blocks it keeps resident. */
import { roundUp } from "../../ir/layout.ts";
import type { Message } from "../../ir/message.ts";
import type { Dim3 } from "../../machine/views.ts";
import { PROPERTIES } from "./device-properties.ts";
import { because } from "./failure.ts";

const AXES = ["x", "y", "z"] as const;
const SHARED_GRANULE = 128;

/** A kernel's own limits and needs. */
export interface KernelLimits {
  readonly name: string;
  readonly maxThreads: number;
  readonly staticSharedBytes: number;
  readonly maxDynamicSharedBytes: number;
}

export function volume({ x, y, z }: Dim3): number {
  return x * y * z;
}

export function sizeText({ x, y, z }: Dim3): string {
  return `(${x}, ${y}, ${z})`;
}

function axisTooLarge(
  key: "gridTooLarge" | "blockTooLarge",
  size: Dim3,
  limits: readonly number[],
): Message | undefined {
  const index = AXES.findIndex((axis, at) => size[axis] > limits[at]);
  return index < 0 ? undefined : because(key, { axis: AXES[index], size: size[AXES[index]], limit: limits[index] });
}

export function whyNotLaunchable(
  kernel: KernelLimits,
  grid: Dim3,
  block: Dim3,
  sharedBytes: number,
): Message | undefined {
  const threads = volume(block);
  if (volume(grid) === 0) return because("emptyGrid", { size: sizeText(grid) });
  if (threads === 0) return because("emptyBlock", { size: sizeText(block) });
  if (threads > PROPERTIES.maxThreadsPerBlock) {
    return because("tooManyThreads", { size: threads, limit: PROPERTIES.maxThreadsPerBlock });
  }
  if (threads > kernel.maxThreads) {
    return because("pastLaunchBounds", { size: threads, limit: kernel.maxThreads, kernel: kernel.name });
  }
  if (sharedBytes > kernel.maxDynamicSharedBytes) {
    return because("tooMuchShared", { size: sharedBytes, limit: kernel.maxDynamicSharedBytes, kernel: kernel.name });
  }
  return (
    axisTooLarge("blockTooLarge", block, PROPERTIES.maxThreadsDim) ??
    axisTooLarge("gridTooLarge", grid, PROPERTIES.maxGridSize)
  );
}

/** For one multiprocessor. Registers are taken never to be what runs out, since nothing here allocates them. */
export function residentBlocks(kernel: KernelLimits, threads: number, sharedBytes: number): number {
  if (threads > PROPERTIES.maxThreadsPerBlock || sharedBytes > kernel.maxDynamicSharedBytes) return 0;
  const sharedPerBlock = kernel.staticSharedBytes + sharedBytes + Number(PROPERTIES.reservedSharedMemPerBlock);
  return Math.min(
    PROPERTIES.maxBlocksPerMultiProcessor,
    Math.floor(PROPERTIES.maxThreadsPerMultiProcessor / roundUp(threads, PROPERTIES.warpSize)),
    Math.floor(Number(PROPERTIES.sharedMemPerMultiprocessor) / roundUp(sharedPerBlock, SHARED_GRANULE)),
  );
}
