import type { Limit, RunOptions, RunRequest, Usage } from "./result.ts";

export const DEFAULT_TIMEOUT_SECONDS = 30;

/** A run with a step limit has no time limit by default, so that it ends at the same step on every computer. */
export function limitsOf({ timeout, maxSteps }: RunRequest): Usage {
  const seconds = timeout ?? (maxSteps === undefined ? DEFAULT_TIMEOUT_SECONDS : 0);
  return { steps: maxSteps ?? Infinity, seconds: seconds || Infinity };
}

export function limitReached(usage: Usage, limits: Usage): Limit | undefined {
  return (["steps", "seconds"] as const).find((limit) => usage[limit] >= limits[limit]);
}

/** Gives the real time, in seconds from any start. */
export function realClockOf(options: RunOptions): () => number {
  return options.now ?? (() => performance.now() / 1000);
}
