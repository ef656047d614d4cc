import type { Moment } from "../checks/finding.ts";
import type { Message } from "../ir/message.ts";
import type { DebugState, Evaluation, TimelineMoment } from "./state.ts";

export const PROMPT = "(cuda-gdb) ";

/** Plain data. `output` is cuda-gdb's or the program's, with its line ends; a `message` is Warpscope's own line. */
export type DebugOutput =
  | { readonly kind: "output"; readonly stream: "stdout" | "stderr"; readonly text: string }
  | { readonly kind: "message"; readonly message: Message };

/** Work under way. `undefined` comes every few milliseconds of a long run, which is the time to give way. */
export type DebugWork = Generator<DebugOutput | undefined, void, void>;

/** What a pane's buttons ask for that has no command. Plain data. */
export type DebugJump =
  /** To just before the instruction of a finding's `moment`, or of one side of a race, under the run's own schedule. */
  | { readonly kind: "finding"; readonly moment: Moment }
  /** To a finding that has no `moment`, by its `id` in an ordinary run. */
  | { readonly kind: "host-finding"; readonly id: number }
  | { readonly kind: "timeline"; readonly moment: TimelineMoment }
  /** Only moves the focus, within the running launch. */
  | { readonly kind: "thread"; readonly block: number; readonly thread: number };

/** One debugger on one compiled program. Buttons send the commands that a user would type: "break 12", "next". */
export interface DebugSession {
  /** Runs one line as cuda-gdb would. An empty line repeats the last command. A bad one prints why, on `stderr`. */
  execute(line: string): DebugWork;
  /** Starts the program if need be, and keeps the breakpoints, which do not stop it on the way. */
  jump(target: DebugJump): DebugWork;
  /** Ctrl-C. The work under way stops the program and ends, as it is stepped further. */
  interrupt(): void;
  state(): DebugState;
  /** In the selected frame of the focused thread. It changes nothing: assignments are refused. */
  evaluate(expression: string): Evaluation;
  /** The last command or jump ended in an error. */
  readonly refused: boolean;
  /** `quit` was typed. */
  readonly hasQuit: boolean;
}

/** Does all of the work at once. */
export function complete(work: DebugWork): DebugOutput[] {
  return [...work].filter((output) => output !== undefined);
}
