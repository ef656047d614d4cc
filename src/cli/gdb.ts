import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { debuggerTexts } from "../debugger/messages.ts";
import { type DebugOutput, type DebugSession, PROMPT } from "../debugger/session.ts";
import { startDebugger } from "../engine/debug.ts";
import { printable } from "../ir/printable.ts";
import { bytesOf } from "../project/project.ts";
import type { ProgramFlags, ProgramWords } from "./program-command.ts";
import { complain, isRefusal, programInput, readOrRefuse } from "./program-input.ts";
import { Report } from "./report.ts";
import { render } from "./text.ts";

const STDIN = 0;

export interface GdbFlags extends ProgramFlags {
  readonly command?: string;
}

/** A transcript is one stream, errors included. */
function write(output: DebugOutput): void {
  process.stdout.write(output.kind === "output" ? output.text : `${render(output.message)}\n`);
}

async function execute(session: DebugSession, line: string): Promise<void> {
  for (const output of session.execute(line)) {
    if (output) write(output);
    else await setImmediate();
  }
}

/** As in gdb's scripts, an empty line does nothing. */
async function runScript(session: DebugSession, script: string): Promise<void> {
  for (const line of script.split(/\r\n?|\n/).map((each) => each.trim())) {
    if (line === "" || line.startsWith("#") || session.hasQuit) continue;
    process.stdout.write(`${PROMPT}${printable(line)}\n`);
    await execute(session, line);
  }
}

async function converse(session: DebugSession): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const lines = createInterface({ input, output, prompt: PROMPT });
  lines.on("SIGINT", () => session.interrupt());
  if (input.isTTY) {
    write({ kind: "message", message: debuggerTexts.message("welcome") });
    lines.prompt();
  }
  for await (const line of lines) {
    if (!input.isTTY) output.write(`${PROMPT}${printable(line)}\n`);
    await execute(session, line);
    if (session.hasQuit) break;
    if (input.isTTY) lines.prompt();
  }
  lines.close();
}

export async function gdb(words: ProgramWords, flags: GdbFlags): Promise<void> {
  const { command } = flags;
  const script = command === undefined ? "" : readOrRefuse(command);
  if (isRefusal(script)) return complain(script);
  const input = await programInput(words, flags);
  if (isRefusal(input)) return complain(input);
  const { session, diagnostics, sources } = startDebugger(input.request, {
    ...input.options,
    scripted: command !== undefined || !process.stdin.isTTY,
    readStdin: command === undefined ? undefined : () => readFileSync(STDIN),
  });
  if (session && command === undefined) return converse(session);
  if (session) return runScript(session, new TextDecoder().decode(bytesOf(script)));
  const report = new Report(sources, process.stderr.isTTY && process.stderr.hasColors());
  process.stderr.write(diagnostics.map((diagnostic) => report.diagnostic(diagnostic)).join("\n"));
  process.exitCode = 1;
}
