import type { DebugJump, DebugOutput } from "../debugger/session.ts";
import type { DebugState, Evaluation } from "../debugger/state.ts";
import type { RunRequest } from "../engine/result.ts";
import type { Execution } from "../engine/toolchain/command.ts";
import type { Diagnostic } from "../ir/message.ts";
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

export const debugService = {
  /** Replaces any open debugger. There is no state if the source does not compile. */
  debugOpen: (request: RunRequest): Promise<DebugReply & { readonly diagnostics: readonly Diagnostic[] }> =>
    inTurn(() => ({ diagnostics: shell.openDebugger(request), ...reply([]) })),

  debugExecute: (line: string): Promise<DebugReply> => collected(() => shell.execute(line)),

  debugJump: (target: DebugJump): Promise<DebugReply> => collected(() => shell.jump(target)),

  debugEvaluate: (expression: string): Promise<Evaluation> =>
    inTurn(() => shell.debug?.session.evaluate(expression) ?? { ok: false, error: "The program is not being run." }),

  debugClose: (): Promise<DebugReply> => collected(() => shell.execute("quit")),
};
