import { refuse } from "../refusal.ts";
import type { Activation } from "../threads.ts";
import { localsOf, localText, parametersOf, probeOf } from "../variables.ts";
import { printBreakpoints } from "./breaking.ts";
import { type Command, type Console, expanded, firstWord, noteIfLacked } from "./console.ts";
import { printCudaInfo } from "./cuda-info.ts";
import { displayLabel } from "./data.ts";
import { printSource, printSources } from "./source.ts";

export function printVariables(
  cx: Console,
  activation: Activation | undefined,
  which: "locals" | "arguments",
  indent: string = "",
): void {
  if (!activation) refuse("No frame selected.");
  const variables = (which === "locals" ? localsOf : parametersOf)(cx.inferior.debuggee.debugInfo, activation);
  const probe = probeOf(activation);
  if (variables.length === 0) cx.print(`No ${which}.`);
  for (const each of variables) cx.print(`${indent}${each.local.name} = ${localText(each, probe)}`);
}

function printDisplayList(cx: Console): void {
  if (cx.displays.length === 0) return cx.print("There are no auto-display expressions now.");
  cx.print("Auto-display expressions now in effect:", "Num Enb Expression");
  for (const display of cx.displays) cx.print(`${display.number}:   y  ${displayLabel(display)}`);
}

const SUBJECTS: Readonly<Record<string, (cx: Console, argument: string) => void>> = {
  args: (cx) => printVariables(cx, cx.inferior.selected, "arguments"),
  breakpoints: (cx, argument) => printBreakpoints(cx, argument, false),
  cuda: printCudaInfo,
  display: printDisplayList,
  locals: (cx) => printVariables(cx, cx.inferior.selected, "locals"),
  source: printSource,
  sources: printSources,
  watchpoints: (cx, argument) => printBreakpoints(cx, argument, true),
};

export const INFO: readonly Command[] = [
  {
    usage: "info SUBJECT",
    aliases: ["i"],
    about: "info",
    repeats: "same",
    run(cx, argument) {
      const names = Object.keys(SUBJECTS);
      if (argument === "") return cx.print("List of info subcommands:", "", ...names.map((name) => `info ${name}`));
      const [word, rest] = firstWord(argument);
      noteIfLacked(cx, "info ", word, "registers frame threads line symbol address functions variables types");
      SUBJECTS[expanded(word || rest, names, "info ")](cx, rest);
    },
  },
];
