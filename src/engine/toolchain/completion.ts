// What Tab does at the terminal's prompt. It runs on the page, since the key cannot wait for the worker.
import { nvccOptions } from "../../project/nvcc-options.ts";
import { folderOf } from "../../project/paths.ts";
import type { Option } from "./options.ts";
import {
  COMMAND_NAMES,
  GDB_OPTIONS,
  MAKE_OPTIONS,
  NCU_OPTIONS,
  SANITIZER_CHOICES,
  SANITIZER_OPTIONS,
} from "./tool-options.ts";

export interface Completable {
  /** Of the project's files and of what the terminal has made. */
  readonly paths: readonly string[];
  readonly programs: readonly string[];
  readonly makefile: string;
  readonly inDebugger: boolean;
}

export interface Completion {
  /** The text before the caret, made as much longer as all choices allow. */
  readonly text: string;
  readonly choices: readonly string[];
}

export const DEBUGGER_WORDS =
  "backtrace break continue cuda delete disable display enable finish help info list next print quit run step tbreak until watch".split(
    " ",
  );

const namesIn = (table: Readonly<Record<string, Option>>): string[] =>
  Object.values(table).flatMap(({ names }) => names);

const OPTION_NAMES: Readonly<Record<string, () => readonly string[]>> = {
  nvcc: () => [...nvccOptions()].filter(([, { effect }]) => effect !== "unsupported").map(([name]) => name),
  "compute-sanitizer": () => namesIn(SANITIZER_OPTIONS),
  "cuda-gdb": () => namesIn(GDB_OPTIONS),
  ncu: () => namesIn(NCU_OPTIONS),
  make: () => namesIn(MAKE_OPTIONS),
};

function valuesOf(command: string, option: string): readonly string[] | undefined {
  const kind = command === "nvcc" ? nvccOptions().get(option)?.value : undefined;
  const choices = Object.entries(SANITIZER_CHOICES).find(
    ([key]) => SANITIZER_OPTIONS[key as "tool"].names[0] === option,
  );
  return typeof kind === "object" ? kind : command === "compute-sanitizer" ? choices?.[1] : undefined;
}

/** One step further into the folder that has been typed so far. A folder ends in a slash. */
function nextSteps(typed: string, paths: readonly string[]): string[] {
  const start = folderOf(typed);
  const written = paths.map((path) => (typed.startsWith("./") ? `./${path}` : path));
  return written.flatMap((path) =>
    path.startsWith(start) ? start + /^[^/]*\/?/.exec(path.slice(start.length))![0] : [],
  );
}

function candidatesFor(typed: string, before: readonly string[], known: Completable): readonly string[] {
  const [command] = before;
  const programs = known.programs.map((path) => `./${path}`);
  if (known.inDebugger) return command === undefined ? DEBUGGER_WORDS : nextSteps(typed, known.paths);
  if (command === undefined) return [...COMMAND_NAMES, ...programs];
  const [, option, sign] = /^(-[\w-]+)(=)/.exec(typed) ?? [];
  const values = valuesOf(command, option ?? before.at(-1));
  if (values) return values.map((value) => (sign ? option + sign + value : value));
  if (typed.startsWith("-")) return Object.hasOwn(OPTION_NAMES, command) ? OPTION_NAMES[command]() : [];
  if (command === "make" && before.at(-1) !== "-f")
    return [...known.makefile.matchAll(/^(\w[\w./-]*)\s*:(?!=)/gm)].map(([, target]) => target);
  const needsProgram =
    ["compute-sanitizer", "cuda-gdb", "ncu"].includes(command) && !before.some((word) => word.startsWith("./"));
  return needsProgram && "./".startsWith(typed.slice(0, 2)) ? programs : nextSteps(typed, known.paths);
}

/** `text` is what stands before the caret. */
export function complete(text: string, known: Completable): Completion {
  const [last] = /(?:\\.|[^\s;&|<>\\])*$/.exec(text)!;
  const start = text.slice(0, text.length - last.length);
  const typed = last.replace(/\\(.)/g, "$1");
  const before =
    start
      .replace(/^.*[;&|]/, "")
      .replace(/^\s*(\w+=\S*\s+)*/, "")
      .match(/\S+/g) ?? [];
  // With nothing typed, what the line names already is left out. Tab would otherwise add one file for ever.
  const fits = (choice: string): boolean =>
    choice.startsWith(typed) && (typed !== "" || !start.includes(escaped(choice)));
  const choices = [...new Set(candidatesFor(typed, before, known))].filter(fits).sort();
  if (choices.length === 0) return { text, choices };
  let shared = choices[0];
  while (!choices.every((choice) => choice.startsWith(shared))) shared = shared.slice(0, -1);
  return { text: start + escaped(shared) + (choices.length === 1 && !shared.endsWith("/") ? " " : ""), choices };
}

function escaped(word: string): string {
  return word.replace(/[\s'"\\$`;&|<>()*?#]/g, "\\$&");
}
