import type { Command } from "commander";
import { DEFAULT_TIMEOUT_SECONDS } from "../engine/run-limit.ts";
import type { GdbFlags } from "./gdb.ts";
import { ProgramCommand, seconds, wholeNumber } from "./program-command.ts";
import { say } from "./text.ts";

export function gdbCommand(): Command {
  const command = new ProgramCommand("gdb");
  return command
    .description(say("gdbAbout"))
    .option("--timeout <seconds>", say("commandTimeAbout", { seconds: DEFAULT_TIMEOUT_SECONDS }), seconds)
    .option("--max-steps <n>", say("commandStepsAbout"), wholeNumber)
    .option("-x, --command <script>", say("scriptAbout"))
    .action(async () => (await import("./gdb.ts")).gdb(command.programWords(), command.opts<GdbFlags>()));
}
