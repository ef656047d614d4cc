import { createChecks } from "../checks/index.ts";
import type { Debuggee } from "../debugger/debuggee.ts";
import { Debugger } from "../debugger/debugger.ts";
import type { DebugSession } from "../debugger/session.ts";
import type { Diagnostic } from "../ir/message.ts";
import { createNatives } from "../library/index.ts";
import { Halt } from "../machine/halt.ts";
import { Machine } from "../machine/machine.ts";
import { engineCatalogues } from "./catalogues.ts";
import { DEFAULT_FILE_NAME } from "./program-run.ts";
import { createRenderer, type Renderer } from "./render.ts";
import type { RunOptions, RunRequest } from "./result.ts";
import { compileRequest } from "./run.ts";

export interface DebugOptions extends Omit<RunOptions, "observers"> {
  /** Commands come from a script, to which gdb says less than to a person. */
  readonly scripted?: boolean;
  /** "./app" unless given. */
  readonly programName?: string;
}

export interface DebugStart {
  /** Absent if the program could not be compiled or loaded. */
  readonly session?: DebugSession;
  readonly diagnostics: readonly Diagnostic[];
}

/** Compiles the source, and opens the debugger on it. The program has not yet been started. */
export function startDebugger(request: RunRequest, options: DebugOptions = {}): DebugStart {
  const { source, fileName = DEFAULT_FILE_NAME, tool = "all", seed = 0, args = [], maxSteps } = request;
  const sources = new Map([[fileName, source]]);
  function readUserFile(path: string): string | undefined {
    const text = options.readUserFile?.(path);
    if (text !== undefined) sources.set(path, text);
    return text;
  }
  const { program, debugInfo, diagnostics } = compileRequest(request, { ...options, readUserFile });
  if (!program || !debugInfo) return { diagnostics };

  let stdin: Uint8Array | undefined;
  let render: Renderer | undefined;
  const readStdin = (): Uint8Array =>
    (stdin ??= options.readStdin?.() ?? new TextEncoder().encode(request.stdin ?? ""));
  const debuggee: Debuggee = {
    program,
    debugInfo,
    name: options.programName ?? "./app",
    fileName,
    sources,
    args,
    maxSteps,
    render: (message) => (render ??= createRenderer(engineCatalogues))(message),
    start(how) {
      const checks = createChecks(how.checked ? tool : "none");
      const machine = new Machine({
        program,
        natives: createNatives({ args: [debuggee.name, ...how.args], readStdin }),
        observers: [...checks.observers, ...how.observers],
        seed,
        strictMemory: tool === "all" || tool === "memcheck",
        tiering: "interpreter",
      });
      return { machine, checks };
    },
  };
  try {
    return { session: new Debugger(debuggee, !options.scripted), diagnostics };
  } catch (thrown) {
    if (!(thrown instanceof Halt) || !thrown.outcome.diagnostic) throw thrown;
    return { diagnostics: [...diagnostics, thrown.outcome.diagnostic] };
  }
}
