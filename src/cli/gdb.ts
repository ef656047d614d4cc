import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { debuggerTexts } from "../debugger/messages.ts";
import { type DebugOutput, type DebugSession, PROMPT } from "../debugger/session.ts";
import { startDebugger } from "../engine/debug.ts";
import { defineOptions } from "../project/build-options.ts";
import { projectOf } from "../project/project.ts";
import { disk, readSource } from "./program-input.ts";
import { Report } from "./report.ts";
import { render, say } from "./text.ts";

const STDIN = 0;

export interface GdbFlags {
  readonly command?: string;
  readonly seed?: number;
  readonly maxSteps?: number;
  readonly define?: Readonly<Record<string, string>>;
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
    process.stdout.write(`${PROMPT}${line}\n`);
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
    if (!input.isTTY) output.write(`${PROMPT}${line}\n`);
    await execute(session, line);
    if (session.hasQuit) break;
    if (input.isTTY) lines.prompt();
  }
  lines.close();
}

function readOrComplain(file: string): string | undefined {
  const text = readSource(file);
  if (typeof text === "string") return text;
  process.stderr.write(`warpscope: ${say("unreadable", { file, reason: text.message })}\n`);
  process.exitCode = 2;
  return undefined;
}

export async function gdb(file: string, args: string[], { command, seed, maxSteps, define }: GdbFlags): Promise<void> {
  const source = readOrComplain(file);
  const script = command === undefined ? "" : readOrComplain(command);
  if (source === undefined || script === undefined) return;
  const { session, diagnostics, sources } = startDebugger(
    { project: projectOf(source, file, defineOptions(define)), seed, maxSteps, args },
    {
      scripted: command !== undefined || !process.stdin.isTTY,
      readStdin: command === undefined ? undefined : () => readFileSync(STDIN),
      disk,
      onInternalError: process.env.WARPSCOPE_DEBUG ? console.error : undefined,
    },
  );
  if (session) return command === undefined ? converse(session) : runScript(session, script);
  const report = new Report(sources, process.stderr.isTTY && process.stderr.hasColors());
  process.stderr.write(diagnostics.map((diagnostic) => report.diagnostic(diagnostic)).join("\n"));
  process.exitCode = 1;
}
