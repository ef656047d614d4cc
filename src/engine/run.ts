import { compile } from "../compiler/compile.ts";
import type { Diagnostic } from "../ir/message.ts";
import { headerLibrary } from "../library/index.ts";
import { DEFAULT_FILE_NAME, internalError, ProgramRun, type Compilation } from "./program-run.ts";
import type { Run, RunOptions, RunRequest, RunResult } from "./result.ts";

export function compileRequest(request: RunRequest, options: RunOptions): Compilation {
  const { source, fileName = DEFAULT_FILE_NAME, defines = {} } = request;
  try {
    return compile({ source, fileName, defines, library: headerLibrary, readUserFile: options.readUserFile });
  } catch (error) {
    return { diagnostics: [internalError(error, request, options).outcome.diagnostic!] };
  }
}

/** The compiler's errors and warnings, without running anything. */
export function checkSource(request: RunRequest, options: RunOptions = {}): readonly Diagnostic[] {
  return compileRequest(request, options).diagnostics;
}

/** Compiles the source. If that fails, the run has already ended. */
export function startRun(request: RunRequest, options: RunOptions = {}): Run {
  return new ProgramRun(compileRequest(request, options), request, options);
}

export function runToEnd(request: RunRequest, options: RunOptions = {}): RunResult {
  const run = startRun(request, options);
  run.advance(Infinity);
  run.stop();
  return run.result();
}
