import { debuggerTexts as text } from "../messages.ts";
import { refuse } from "../refusal.ts";
import { type Command, type Console, firstWord, integerArgument } from "./console.ts";
import { evaluateChanging } from "./data.ts";
import { programArguments } from "./running.ts";

/** Scripts often begin with these, and there is nothing here for them to change. */
const IDLE_SETTINGS = new Set([
  "pagination",
  "confirm",
  "height",
  "width",
  "verbose",
  "style",
  "breakpoint",
  "debuginfod",
]);

/** The number that `unlimited` stands for. */
const MOST_ELEMENTS = 1 << 20;

function ignoreSetting(cx: Console, name: string): void {
  cx.say(text.message("idleSetting", { name }));
}

function setPrint(cx: Console, argument: string): void {
  const [name, value] = firstWord(argument);
  if (name !== "elements") return ignoreSetting(cx, `print ${name}`);
  const count =
    value === "unlimited"
      ? 0
      : integerArgument(cx, value || refuse('Argument required (integer to set it to, or "unlimited").'), 0);
  cx.mostElements =
    count < 0 ? refuse(`integer ${count} out of range`) : Math.min(count || MOST_ELEMENTS, MOST_ELEMENTS);
}

function isOn(word: string): boolean {
  return ["on", "1", ""].includes(word) || (["off", "0"].includes(word) ? false : refuse('"on" or "off" expected.'));
}

function setCuda(cx: Console, argument: string): void {
  const [name, value] = firstWord(argument);
  if (name !== "break_on_launch") return ignoreSetting(cx, `cuda ${name}`);
  if (!["none", "application", "system", "all"].includes(value)) refuse(`Undefined item: "${value}".`);
  cx.breaksOnLaunch = value === "application" || value === "all";
}

function set(cx: Console, argument: string): void {
  const [word, rest] = firstWord(argument);
  const isAssignment = /^(\[|\.|->|[-+*/|&^]?=)/.test(rest);
  const expression =
    ["var", "variable"].includes(word) && !isAssignment ? rest : isAssignment || word === "" ? argument : undefined;
  if (expression !== undefined)
    evaluateChanging(cx, expression || refuse("Argument required (expression to compute)."));
  else if (word === "args") cx.inferior.args = programArguments(rest);
  else if (word === "cuda") setCuda(cx, rest);
  else if (word === "print") setPrint(cx, rest);
  else if (word === "findings") cx.inferior.stopsAtFindings = isOn(rest);
  else if (!IDLE_SETTINGS.has(word)) evaluateChanging(cx, argument);
}

export const SETTINGS: readonly Command[] = [{ usage: "set var NAME = VALUE", about: "set", run: set }];
