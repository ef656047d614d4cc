import type { RunProgress } from "../engine/result.ts";
import type { ShellEvent, Workspace } from "../engine/toolchain/command.ts";
import { Shell } from "../engine/toolchain/shell.ts";
import { TimelineRecorder } from "../timeline/recorder.ts";
import { jobs, pace } from "./pacing.ts";
import type { Progress, RunReport } from "./report.ts";
import { adopt, type RecordedRun, reportOf } from "./runs.ts";

export type ScreenEvent = Exclude<ShellEvent, { kind: "started" | "progress" | "finished" }>;

export interface CommandResult {
  readonly prompt: string;
  /** Of the last program that the command ran. */
  readonly report?: RunReport;
}

const shell = new Shell();

export const terminalService = {
  async execute(
    line: string,
    workspace: Omit<Workspace, "observers">,
    onScreen: (events: ScreenEvent[]) => unknown,
    onProgress: (progress: Progress) => void,
  ): Promise<CommandResult> {
    const signal = jobs.next();
    const unsent: ScreenEvent[] = [];
    let recorder: TimelineRecorder;
    let recorded: RecordedRun;
    let progress: RunProgress | undefined;
    let report: RunReport | undefined;
    const execution = shell.execute(line, { ...workspace, observers: () => [(recorder = new TimelineRecorder())] });

    function advance(): boolean {
      const { done, value: event } = execution.next();
      if (done) return true;
      if (event.kind === "started") recorded = adopt(event.request, event.run, recorder);
      else if (event.kind === "progress") progress = event.progress;
      else if (event.kind === "finished") report = reportOf(recorded, signal.aborted);
      else unsent.push(event);
      return false;
    }

    const ended = await pace(advance, signal, () => {
      if (unsent.length > 0) onScreen(unsent.splice(0));
      if (progress) onProgress(progress);
    });
    if (!ended) {
      shell.interrupt();
      while (!advance());
    }
    // The callback has a channel of its own, so the result could otherwise overtake the last lines.
    await onScreen(unsent);
    return { prompt: shell.prompt, report };
  },
};
