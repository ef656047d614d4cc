import type { RunOptions, RunRequest } from "./result.ts";

export const DEFAULT_TIMEOUT_SECONDS = 30;

/** In milliseconds. A run with a step limit has no default, so that it ends at the same step on every computer. */
export function timeLimitOf({ timeout, maxSteps }: RunRequest): number {
  const seconds = timeout ?? (maxSteps === undefined ? DEFAULT_TIMEOUT_SECONDS : 0);
  return seconds === 0 ? Infinity : 1000 * seconds;
}

export function realClockOf(options: RunOptions): () => number {
  return options.now ?? (() => performance.now());
}
