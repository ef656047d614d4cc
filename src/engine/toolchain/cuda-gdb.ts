import { debuggerTexts as text } from "../../debugger/messages.ts";
import { type DebugWork, PROMPT } from "../../debugger/session.ts";
import { startDebugger } from "../debug.ts";
import { say, stderr, stdout } from "./command.ts";
import type { Command, Execution, OpenDebugger, Session, Workspace } from "./command.ts";
import { explained } from "./compiler-output.ts";
import { parseOptions } from "./options.ts";
import { missingProgramHint, runOf, staleness } from "./program.ts";
import { GDB_OPTIONS } from "./tool-options.ts";

/** Gives 1 if the debugger refused the work. */
export function* debuggerWork({ session: debug }: OpenDebugger, work: DebugWork, session: Session): Execution {
  for (const output of work) {
    yield output ?? { kind: "pause" };
    if (session.interrupted) debug.interrupt();
  }
  if (debug.hasQuit) session.debug = undefined;
  return Number(debug.refused);
}

function* run(args: readonly string[], session: Session, workspace: Workspace): Execution {
  const parsed = parseOptions(args, GDB_OPTIONS, args.includes("--args"));
  if ("problem" in parsed) {
    const { problem, spelling, hint } = parsed;
    yield stderr(
      `cuda-gdb: ${problem === "unknown" ? `unrecognized option '${spelling}'` : `option '${spelling}' requires an argument`}\n`,
    );
    yield say(hint);
    return 1;
  }
  const batch = parsed.options.some(({ key }) => key === "batch");
  const commands: string[] = [];
  for (const { key, value } of parsed.options) {
    const script = key === "script" ? session.folder.textAt(value) : value;
    if (script === undefined) yield stderr(`warning: ${value}: No such file or directory.\n`);
    else commands.push(...script.split(/\r?\n/).filter((line) => line.trim() !== ""));
  }
  const [path, ...programArgs] = parsed.operands;
  const binary = session.folder.binaryAt(path ?? "");
  if (!binary) {
    yield stderr(path === undefined ? "No executable file specified.\n" : `${path}: No such file or directory.\n`);
    yield missingProgramHint(path ?? "app", session, workspace);
    return 1;
  }
  const { request, options } = runOf(binary, programArgs, session, workspace);
  const started = startDebugger(request, { ...options, scripted: batch, programName: path });
  if (!started.session) {
    for (const diagnostic of started.diagnostics) yield* explained(diagnostic, [...started.sources.keys()]);
    return 1;
  }
  const open = (session.debug = { session: started.session, request });
  yield stdout(`Reading symbols from ${path}...\n`);
  yield* staleness(binary, session);
  if (!binary.build.deviceDebug || !binary.build.hostDebug) yield say(text.message("noDebugBuild"));
  if (commands.length === 0) yield say(text.message("welcome"));
  for (const line of commands) {
    if (session.debug !== open || session.interrupted) break;
    yield stdout(`${PROMPT}${line}\n`);
    yield* debuggerWork(open, open.session.execute(line), session);
  }
  if (batch) session.debug = undefined;
  return 0;
}

export const cudaGdb: Command = { usage: "cuda-gdb [--args] ./NAME [ARGS]", about: text.message("about"), run };
