import type { Message, MessageName } from "../../ir/message.ts";
import { printable } from "../../ir/printable.ts";
import type { Slices } from "../control/history.ts";
import type { Inferior } from "../control/inferior.ts";
import { type Format, MOST_ELEMENTS } from "../expressions/formatting.ts";
import { debuggerTexts } from "../messages.ts";
import { refuse } from "../refusal.ts";
import type { DebugOutput } from "../session.ts";

export interface Display {
  readonly number: number;
  readonly expression: string;
  readonly format: Format;
}

/** What commands share besides the program: what has been printed, and where `list` and `x` left off. */
export class Console {
  readonly inferior: Inferior;
  /** Whether a person is typing. gdb prints more then than it does for a script. */
  readonly interactive: boolean;
  readonly output: DebugOutput[] = [];
  displays: readonly Display[] = [];
  displayCount = 0;
  /** The lines that `list` showed last, or with `around`, the line at which the program stopped. */
  listing:
    | { readonly file: string; readonly first: number; readonly last: number; readonly around?: boolean }
    | undefined;
  examining: { readonly format: Format; readonly size?: number; readonly count: number; readonly next?: bigint } = {
    format: "x",
    count: 1,
  };
  /** How much of the program's output has been passed on, in characters. */
  readonly passedOn = { stdout: 0, stderr: 0 };
  /** How many elements of an array `print` shows. */
  mostElements = MOST_ELEMENTS;
  process = 4000;
  breaksOnLaunch = false;
  hasExplainedStubs = false;
  hasQuit = false;

  constructor(inferior: Inferior, interactive: boolean) {
    this.inferior = inferior;
    this.interactive = interactive;
  }

  print(...lines: readonly string[]): void {
    if (lines.length > 0)
      this.output.push({ kind: "output", stream: "stdout", text: `${printable(lines.join("\n"))}\n` });
  }

  say(message: Message): void {
    this.output.push({ kind: "message", message });
  }

  /** Prints advice of our own, but not in a script, whose output must match cuda-gdb's. */
  hint(message: Message): void {
    if (this.interactive) this.say(message);
  }
}

export interface Command {
  /** The command's syntax. Its first word is the command's name. */
  readonly usage: string;
  /** Other names, and abbreviations that would otherwise be ambiguous. */
  readonly aliases?: readonly string[];
  readonly about: MessageName<typeof debuggerTexts.english>;
  /** What Enter does after it: the `same` line, the command `bare` of arguments, or by default nothing. */
  readonly repeats?: "same" | "bare";
  run(cx: Console, argument: string): void | Slices<void>;
}

/** Splits off the first word. */
export function firstWord(text: string): [word: string, rest: string] {
  const [, word, rest] = /^\s*([\w-]*)\s*(.*?)\s*$/s.exec(text)!;
  return [word, rest];
}

/** The name of which `word` is the whole or the only prefix. `family` is "" or, say, "info ". */
export function expanded(word: string, names: readonly string[], family: string): string {
  const fitting = names.includes(word) ? [word] : names.filter((name) => word !== "" && name.startsWith(word));
  if (fitting.length > 1) refuse(`Ambiguous ${family}command "${word}": ${fitting.toSorted().join(", ")}.`);
  return fitting[0] ?? refuse(`Undefined ${family}command: "${word}".  Try "${`help ${family}`.trimEnd()}".`);
}

/** Says so if an unknown word is a real cuda-gdb command that Warpscope lacks, and not a typing mistake. */
export function noteIfLacked(cx: Console, family: string, word: string, lacked: string): void {
  if (lacked.split(" ").includes(word)) cx.say(debuggerTexts.message("lackedCommand", { name: family + word }));
}

/** A count or a number that may be any integer expression. */
export function integerArgument({ inferior }: Console, text: string, otherwise: number): number {
  if (text === "") return otherwise;
  const { bytes } = inferior.expressions.evaluate(`(int)(${text})`, inferior.probe());
  return new Int32Array(bytes.slice().buffer)[0];
}

const MOST_IN_RANGE = 1000;

/** "1 3-5" */
export function numberList(text: string): number[] {
  return text.split(/\s+/).flatMap((item) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? refuse("Args must be numbers or '$' variables.");
    if (Number(last) < Number(first)) refuse("inverted range");
    return Array.from(
      { length: Math.min(Number(last) - Number(first) + 1, MOST_IN_RANGE) },
      (_, index) => Number(first) + index,
    );
  });
}
