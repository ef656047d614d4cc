import { defineOptions } from "../../project/build-options.ts";
import type { RunRequest, RunResult, ToolChoice } from "../result.ts";
import { startRun } from "../run.ts";
import { fileName, mainFile, say, sourceOf, stderr } from "./command.ts";
import type { Binary, Execution, Printed, Session, ShellEvent, Workspace } from "./command.ts";
import { exitStatus, programOutput, unfinished } from "./ending.ts";
import { toolchainText as text } from "./messages.ts";

const FUEL_PER_SLICE = 20_000;

/** By exit status. */
const SIGNAL_NAMES: Readonly<Record<number, string>> = {
  132: "Illegal instruction",
  134: "Aborted",
  136: "Floating point exception",
  139: "Segmentation fault",
};

export function requestFor({ sources, fileName: name, defines }: Binary): RunRequest {
  return { project: { files: sources, units: [name], options: defineOptions(defines) } };
}

/** For a path that names no built program. */
export function missingProgramHint(path: string, session: Session, workspace: Workspace): Printed {
  const name = fileName(path);
  if (sourceOf(workspace, name) !== undefined) return say(text.message("sourceNotProgram", { file: name }));
  if (session.binaries.size === 0) return say(text.message("buildFirst", { name, file: mainFile(workspace) }));
  return say(text.message("builtAs", { names: [...session.binaries.keys()].map((built) => `./${built}`).join(" ") }));
}

/** Runs a program to its end, its step limit, or Ctrl-C. It prints none of the program's output. */
export function* runBinary(
  binary: Binary,
  args: readonly string[],
  tool: ToolChoice,
  session: Session,
  workspace: Workspace,
): Generator<ShellEvent, RunResult, void> {
  const { stdin, seed, maxSteps } = workspace;
  const request = { ...requestFor(binary), args, tool, stdin, seed, maxSteps };
  if (sourceOf(workspace, binary.fileName) !== binary.sources[binary.fileName]) {
    yield say(text.message("staleProgram", { file: binary.fileName, name: binary.name }));
  }
  const run = startRun(request, { observers: workspace.observers?.() });
  yield { kind: "started", request, run };
  while (!session.interrupted && !run.advance(FUEL_PER_SLICE)) yield { kind: "progress", progress: run.progress() };
  run.stop();
  const result = run.result();
  for (const [path, bytes] of Object.entries(result.files)) session.outputs.set(fileName(path), bytes);
  yield { kind: "finished", request, result };
  return result;
}

export function* runPlainly(
  binary: Binary,
  args: readonly string[],
  session: Session,
  workspace: Workspace,
): Execution {
  const result = yield* runBinary(binary, args, "none", session, workspace);
  const status = exitStatus(result);
  yield* programOutput(result);
  if (result.status === "faulted") yield stderr(`${SIGNAL_NAMES[status] ?? "Killed"} (core dumped)\n`);
  else if (!session.interrupted) yield* unfinished(result);
  return status;
}
