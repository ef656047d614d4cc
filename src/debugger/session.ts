import type { Finding } from "../checks/finding.ts";
import type { Message } from "../ir/message.ts";
import type { ArrayState, DebugState, Evaluation, NamedMoment, TimelineMoment } from "./state.ts";

export const PROMPT = "(cuda-gdb) ";

/** Plain data. `output` is cuda-gdb's or the program's, with its line ends; a `message` is Warpscope's own line. */
export type DebugOutput =
  | { readonly kind: "output"; readonly stream: "stdout" | "stderr"; readonly text: string }
  | { readonly kind: "message"; readonly message: Message };

/** Work under way. `undefined` comes every few milliseconds of a long run, so that the caller can handle other events. */
export type DebugWork = Generator<DebugOutput | undefined, void, void>;

/** Work that replays the run to find an answer, and changes nothing. */
export type DebugQuestion<Answer> = Generator<undefined, Answer, void>;

/** What a pane's buttons ask for that has no command. Plain data. */
export type DebugJump =
  /** To the thread that is at fault for a finding of an ordinary run, just before the faulty instruction. */
  | { readonly kind: "finding"; readonly finding: Finding }
  | { readonly kind: "named"; readonly moment: NamedMoment }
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
  /** One of the state's `arrays`, with the page that holds this element. */
  arrayPage(id: string, element: number): ArrayState | undefined;
  /**
   * The element of that array which the focused thread accesses on its current line. Failing that, its last or next
   * access.
   */
  touchedElement(id: string): DebugQuestion<number | undefined>;
  nameMoment(): DebugQuestion<NamedMoment | undefined>;
  /** The last command or jump ended in an error. */
  readonly refused: boolean;
  /** `quit` was typed. */
  readonly hasQuit: boolean;
}

/** Does all of the work at once. */
export function complete(work: DebugWork): DebugOutput[] {
  return [...work].filter((output) => output !== undefined);
}
