import type { RunProgress, RunRequest, RunResult } from "../engine/result.ts";
import type { Timeline } from "../timeline/model.ts";

/** All that the page knows of a run. Plain data. */
export interface RunReport {
  readonly request: RunRequest;
  readonly result: RunResult;
  readonly timeline: Timeline;
  /** The user ended it, so the result is only what had happened by then. */
  readonly stopped: boolean;
  /** It stands at the step limit. */
  readonly canGoOn: boolean;
}

export interface Progress extends RunProgress {
  /** The end of what has been printed so far. */
  readonly stdout?: string;
}
