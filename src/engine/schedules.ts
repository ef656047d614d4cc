import type { RunProgress, RunRequest, RunResult } from "./result.ts";
import { startRun } from "./run.ts";

const DEFAULT_SEEDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** What a program did under some of the seeds. Plain data. */
export interface ScheduleOutcome extends Pick<RunResult, "status" | "exitCode" | "stdout"> {
  readonly seeds: number[];
  /** It has the first outcome's lines in another order, as threads that print may give in a correct program. */
  readonly onlyReordered: boolean;
}

export interface SchedulesProgress {
  readonly runsDone: number;
  readonly runCount: number;
  readonly run: RunProgress;
}

function sortedLines(text: string): string {
  return text.split("\n").sort().join("\n");
}

/** Runs a program once for each seed, and gives its different outcomes in the order met. Yields after each slice. */
export function* trySchedules(
  request: RunRequest,
  seeds: readonly number[] = DEFAULT_SEEDS,
): Generator<SchedulesProgress, ScheduleOutcome[], void> {
  // Of the checks, only memcheck changes what a program does.
  const tool = (request.tool ?? "all") === "all" || request.tool === "memcheck" ? "memcheck" : "none";
  const outcomes: ScheduleOutcome[] = [];
  for (const [runsDone, seed] of seeds.entries()) {
    const run = startRun({ ...request, tool, seed });
    do yield { runsDone, runCount: seeds.length, run: run.progress() };
    while (!run.advanceSlice());

    run.stop();
    const { status, exitCode, stdout } = run.result();
    const endsAlike = (other: ScheduleOutcome): boolean => other.status === status && other.exitCode === exitCode;
    const known = outcomes.find((other) => endsAlike(other) && other.stdout === stdout);
    const first = outcomes.at(0);
    const onlyReordered = first !== undefined && endsAlike(first) && sortedLines(first.stdout) === sortedLines(stdout);
    if (known) known.seeds.push(seed);
    else outcomes.push({ status, exitCode, stdout, seeds: [seed], onlyReordered });
  }
  return outcomes;
}
