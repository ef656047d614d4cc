import { compile, type Compiled } from "../compiler/compile.ts";
import { headerLibrary } from "../library/index.ts";
import { internalError, ProgramRun } from "./program-run.ts";
import type { Run, RunOptions, RunRequest, RunResult } from "./result.ts";

export function compileRequest(request: RunRequest, options: RunOptions, compileOnly = false): Compiled {
  try {
    return compile({
      project: request.project,
      library: headerLibrary,
      readSource: options.disk?.readSource,
      compileOnly,
    });
  } catch (error) {
    return { sources: new Map(), diagnostics: [internalError(error, request, options).outcome.diagnostic!] };
  }
}

/** As `nvcc -c`: checks each unit, and links nothing. */
export function checkUnits(request: RunRequest, options: RunOptions = {}): Compiled {
  return compileRequest(request, options, true);
}

/** Compiles the source. If that fails, the run has already ended. */
export function startRun(request: RunRequest, options: RunOptions = {}): Run {
  return new ProgramRun(compileRequest(request, options), request, options);
}

export function runToEnd(request: RunRequest, options: RunOptions = {}): RunResult {
  return finishRun(startRun(request, options));
}

export function finishRun(run: Run): RunResult {
  run.advance(Infinity);
  run.stop();
  return run.result();
}
