import type { DebugState } from "../debugger/state.ts";
import type { RunProgress, RunRequest } from "../engine/result.ts";
import type { Execution, ShellEvent, Workspace } from "../engine/toolchain/command.ts";
import { Shell } from "../engine/toolchain/shell.ts";
import { TimelineRecorder } from "../timeline/recorder.ts";
import { jobs, pace } from "./pacing.ts";
import type { Progress, RunReport } from "./report.ts";
import { adopt, type RecordedRun, reportOf } from "./runs.ts";

export type ScreenEvent = Exclude<ShellEvent, { kind: "started" | "progress" | "pause" | "finished" }>;

export interface CommandResult {
  readonly prompt: string;
  /** The exit status. In the debugger it is 1 for a command that was refused. */
  readonly status: number;
  /** Of the last program that the command ran. */
  readonly report?: RunReport;
  /** That program read a file in place of the Input tab's text. */
  readonly hasOwnInput: boolean;
  /** What the terminal's folder holds after the command, and which of those are programs. */
  readonly paths: readonly string[];
  readonly programs: readonly string[];
  /** While the debugger is open. */
  readonly debug?: { readonly request: RunRequest; readonly state: DebugState };
}

export const shell = new Shell();

let queue: Promise<unknown> = Promise.resolve();

/** The shell does one thing at a time: a debugger that is half way through a command has no state to show. */
export function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Runs a command to its end, which Stop brings about as Ctrl-C would. Gives its exit status. */
export async function paceShell(
  execution: Execution,
  onEvent: (event: ShellEvent, stopped: boolean) => unknown,
  report?: () => void,
): Promise<number> {
  const signal = jobs.next();
  let status = 0;
  function advance(): boolean {
    const next = execution.next();
    if (next.done) status = next.value;
    else onEvent(next.value, signal.aborted);
    return next.done === true;
  }
  if (!(await pace(advance, signal, report))) {
    shell.interrupt();
    while (!advance());
  }
  return status;
}

export const terminalService = {
  execute: (
    line: string,
    workspace: Omit<Workspace, "observers">,
    onScreen: (events: ScreenEvent[]) => unknown,
    onProgress: (progress: Progress) => void,
  ): Promise<CommandResult> =>
    inTurn(async () => {
      const unsent: ScreenEvent[] = [];
      let recorder: TimelineRecorder;
      let recorded: RecordedRun;
      let progress: RunProgress | undefined;
      let report: RunReport | undefined;
      let hasOwnInput = false;

      function onEvent(event: ShellEvent, stopped: boolean): void {
        if (event.kind === "started") recorded = adopt(event.request, event.run, recorder);
        else if (event.kind === "progress") progress = event.progress;
        else if (event.kind === "finished") [report, hasOwnInput] = [reportOf(recorded, stopped), event.hasOwnInput];
        else if (event.kind !== "pause") unsent.push(event);
      }

      const execution = shell.execute(line, { ...workspace, observers: () => [(recorder = new TimelineRecorder())] });
      const status = await paceShell(execution, onEvent, () => {
        if (unsent.length > 0) onScreen(unsent.splice(0));
        if (progress) onProgress(progress);
      });
      // The callback has a channel of its own, so the result could otherwise overtake the last lines.
      await onScreen(unsent);
      const { prompt, debug, folder } = shell;
      const paths = folder.paths();
      const programs = paths.filter((path) => folder.binaryAt(path));
      return {
        prompt,
        status,
        report,
        hasOwnInput,
        paths,
        programs,
        debug: debug && { request: debug.request, state: debug.session.state() },
      };
    }),
};
