import { debuggerTexts as text } from "../messages.ts";
import { BREAKING } from "./breaking.ts";
import { type Command, type Console, expanded, firstWord, noteIfLacked } from "./console.ts";
import { DATA } from "./data.ts";
import { FOCUS } from "./focus.ts";
import { INFO } from "./info.ts";
import { RUNNING } from "./running.ts";
import { SETTINGS } from "./settings.ts";
import { SOURCE } from "./source.ts";
import { STACK } from "./stack.ts";

const LACKED =
  "stepi si nexti ni jump return rwatch awatch catch commands dprintf printf output disassemble autostep attach detach layout tui shell source show define file";

function help(cx: Console, argument: string): void {
  if (argument === "") cx.say(text.message("helpIntro"));
  for (const { usage, about } of argument === "" ? COMMANDS : [commandNamed(cx, firstWord(argument)[0] || argument)])
    cx.say(text.message("helpEntry", { usage, about: text.message(about) }));
}

const COMMANDS: readonly Command[] = [
  ...RUNNING,
  ...BREAKING,
  ...DATA,
  ...SETTINGS,
  ...SOURCE,
  ...STACK,
  ...INFO,
  ...FOCUS,
  { usage: "help [COMMAND]", about: "help", run: help },
];

export const nameOf = ({ usage }: Command): string => firstWord(usage)[0];

export function commandNamed(cx: Console, word: string): Command {
  noteIfLacked(cx, "", word, LACKED);
  const aliased = COMMANDS.find(({ aliases }) => aliases?.includes(word));
  const name = aliased ? nameOf(aliased) : expanded(word, COMMANDS.map(nameOf), "");
  return COMMANDS.find((command) => nameOf(command) === name)!;
}
