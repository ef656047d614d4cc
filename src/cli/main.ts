import { Command } from "commander";
import { version } from "../../package.json";
import { gdbCommand } from "./gdb-command.ts";
import { lessonCommand } from "./lesson/command.ts";
import { runCommand } from "./run-command.ts";
import { serveCommand } from "./serve-command.ts";
import { say } from "./text.ts";

// A reader such as `head` may close the pipe early, which is no error of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const COMMANDS = new Map([
  ["run", runCommand],
  ["gdb", gdbCommand],
  ["lesson", lessonCommand],
  ["serve", serveCommand],
]);

const program = new Command("warpscope").description(say("about")).version(version).enablePositionalOptions();
// Only the help and a misspelt command need them all.
const named = COMMANDS.get(process.argv[2]);
for (const command of named ? [named] : COMMANDS.values()) program.addCommand(command());
program.parse();
