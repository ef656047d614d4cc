import { Command } from "commander";
import type { GdbFlags } from "./gdb.ts";
import { addDefine, wholeNumber } from "./program-input.ts";
import { say } from "./text.ts";

export function gdbCommand(): Command {
  return new Command("gdb")
    .description(say("gdbAbout"))
    .argument("<file>", say("fileAbout"))
    .argument("[args...]", say("argsAbout"))
    .option("-x, --command <script>", say("scriptAbout"))
    .option("--seed <n>", say("seedAbout"), wholeNumber)
    .option("--max-steps <n>", say("commandStepsAbout"), wholeNumber)
    .option("-D, --define <name=value>", say("defineAbout"), addDefine)
    .action(async (file: string, args: string[], flags: GdbFlags) => (await import("./gdb.ts")).gdb(file, args, flags));
}
