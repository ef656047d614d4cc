import type { DebugJump, DebugOutput, DebugQuestion, DebugSession } from "../debugger/session.ts";
import type { ArrayState, DebugState, Evaluation, NamedMoment } from "../debugger/state.ts";
import type { RunRequest } from "../engine/result.ts";
import type { Execution } from "../engine/toolchain/command.ts";
import type { Diagnostic } from "../ir/message.ts";
import { pace } from "./pacing.ts";
import { inTurn, paceShell, shell } from "./terminal.ts";

export interface DebugReply {
  readonly output: readonly DebugOutput[];
  /** Absent once the debugger is closed. */
  readonly state?: DebugState;
  /** The terminal's, which has the same debugger. */
  readonly prompt: string;
}

function reply(output: readonly DebugOutput[]): DebugReply {
  return { output, state: shell.debug?.session.state(), prompt: shell.prompt };
}

function collected(start: () => Execution): Promise<DebugReply> {
  return inTurn(async () => {
    const output: DebugOutput[] = [];
    if (shell.debug)
      await paceShell(start(), (event) => (event.kind === "output" || event.kind === "message") && output.push(event));
    return reply(output);
  });
}

/** Nothing if no debugger is open. A question is no job, so it never takes over from one. */
function answer<Answer>(ask: (session: DebugSession) => DebugQuestion<Answer>): Promise<Answer | undefined> {
  return inTurn(async () => {
    if (!shell.debug) return undefined;
    const work = ask(shell.debug.session);
    let latest = work.next();
    await pace(() => latest.done === true || (latest = work.next()).done === true, new AbortController().signal);
    return latest.value ?? undefined;
  });
}

export const debugService = {
  /** Replaces any open debugger. There is no state if the source does not compile. */
  debugOpen: (request: RunRequest): Promise<DebugReply & { readonly diagnostics: readonly Diagnostic[] }> =>
    inTurn(() => ({ diagnostics: shell.openDebugger(request), ...reply([]) })),

  debugExecute: (line: string): Promise<DebugReply> => collected(() => shell.execute(line)),

  debugJump: (target: DebugJump): Promise<DebugReply> => collected(() => shell.jump(target)),

  debugEvaluate: (expression: string): Promise<Evaluation> =>
    inTurn(() => shell.debug?.session.evaluate(expression) ?? { ok: false, error: "The program is not being run." }),

  debugArrayPage: (id: string, element: number): Promise<ArrayState | undefined> =>
    inTurn(() => shell.debug?.session.arrayPage(id, element)),

  debugTouchedElement: (id: string): Promise<number | undefined> => answer((session) => session.touchedElement(id)),

  debugNameMoment: (): Promise<NamedMoment | undefined> => answer((session) => session.nameMoment()),

  debugClose: (): Promise<DebugReply> => collected(() => shell.execute("quit")),
};
