import type { Limit, RunProgress, RunRequest, RunResult } from "../engine/result.ts";
import type { Timeline } from "../timeline/model.ts";

/** All that the page knows of a run. Plain data. */
export interface RunReport {
  readonly request: RunRequest;
  readonly result: RunResult;
  readonly timeline: Timeline;
  /** The user ended it, so the result is only what had happened by then. */
  readonly stopped: boolean;
  /** It stands at this limit, and can go on. */
  readonly atLimit: Limit | undefined;
  readonly progress: RunProgress;
}

export interface Progress extends RunProgress {
  /** The end of what has been printed so far. */
  readonly stdout?: string;
}
