import { ProgramRun } from "../engine/program-run.ts";
import type { Run, RunRequest } from "../engine/result.ts";
import type { Observer } from "../machine/observer.ts";
import { sameProject } from "../project/project.ts";
import type { BlockAddress, BlockTimeline } from "../timeline/model.ts";
import { TimelineRecorder } from "../timeline/recorder.ts";
import { compilationOf } from "./compilations.ts";
import { jobs, pace, Turns } from "./pacing.ts";
import type { Progress, RunReport } from "./report.ts";

/** How much of the output goes with each report of progress, in characters. */
const OUTPUT_TAIL = 4000;

export interface RecordedRun {
  readonly request: RunRequest;
  readonly run: Run;
  readonly recorder: TimelineRecorder;
}

/** Kept so that it can go on or be replayed without compiling again. A new worker does without. */
let last: RecordedRun | undefined;
const replays = new Turns();
/** What holds on to the last run, and must let go of its memory when another starts. */
export const holders = new Turns();

const start = (request: RunRequest, observers: readonly Observer[]): Run =>
  new ProgramRun(compilationOf(request), request, { observers });

function lastOf(request: RunRequest): RecordedRun | undefined {
  const settingsOf = (each: RunRequest): string => JSON.stringify({ ...each, project: undefined });
  const same = last && sameProject(last.request.project, request.project);
  return same && settingsOf(last!.request) === settingsOf(request) ? last : undefined;
}

/** Makes a run that has just started, watched by this recorder, the last one. */
export function adopt(request: RunRequest, run: Run, recorder: TimelineRecorder): RecordedRun {
  replays.next();
  holders.next();
  return (last = { request, run, recorder });
}

export function record(request: RunRequest, observers: readonly Observer[] = []): RecordedRun {
  last = undefined;
  holders.next();
  const recorder = new TimelineRecorder();
  return adopt(request, start(request, [recorder, ...observers]), recorder);
}

/** Starts replays of a run that took this many steps. Without them, a replay has the default time. */
export function replayerOf(request: RunRequest, steps: number | undefined): (observers: readonly Observer[]) => Run {
  const run = lastOf(request)?.run ?? start(request, []);
  // What ends a run, such as a deadlock, may come after its last step.
  return (observers) => run.replay(observers, steps === undefined ? undefined : steps + 1);
}

export function reportOf({ request, run, recorder }: RecordedRun, stopped: boolean): RunReport {
  const progress = run.progress();
  if (stopped) run.stop();
  return { request, result: run.result(), timeline: recorder.timeline(), progress, stopped, atLimit: run.atLimit };
}

export async function finish(recorded: RecordedRun, onProgress: (progress: Progress) => void): Promise<RunReport> {
  const { run } = recorded;
  const report = (): void => onProgress({ ...run.progress(), stdout: run.stdout().slice(-OUTPUT_TAIL) });
  const ended = await pace(() => run.advanceSlice(), jobs.next(), report);
  return reportOf(recorded, !ended);
}

export const runService = {
  run(request: RunRequest, onProgress: (progress: Progress) => void): Promise<RunReport> {
    return finish(record(request), onProgress);
  },

  /** Doubles the limit of the run that has come to it after this many steps. */
  goOn(request: RunRequest, steps: number, onProgress: (progress: Progress) => void): Promise<RunReport> {
    const waiting = lastOf(request);
    if (!waiting?.run.atLimit) return finish(record({ ...request, maxSteps: 2 * steps }), onProgress);
    waiting.run.raiseLimit();
    return finish(waiting, onProgress);
  },

  /** Records one block, unless it has not started after this many steps or, without them, within the default time. */
  async replayBlock(
    request: RunRequest,
    steps: number | undefined,
    address: BlockAddress,
  ): Promise<BlockTimeline | undefined> {
    const recorder = new TimelineRecorder(address);
    const replay = replayerOf(request, steps)([recorder]);
    await pace(() => replay.advanceSlice() || recorder.hasBlock, replays.next());
    return recorder.timeline().blocks.at(0);
  },
};
