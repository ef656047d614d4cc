import type { Debuggee } from "../debugger/debuggee.ts";
import { Debugger } from "../debugger/debugger.ts";
import type { DebugSession } from "../debugger/session.ts";
import type { Diagnostic } from "../ir/message.ts";
import { KernelPlan } from "../machine/compiled/plan.ts";
import { Halt } from "../machine/halt.ts";
import { Machine } from "../machine/machine.ts";
import { engineCatalogues } from "./catalogues.ts";
import { setUpMachine } from "./machine-setup.ts";
import { surroundingsOf } from "./program-input.ts";
import { createRenderer, type Renderer } from "./render.ts";
import type { RunOptions, RunRequest } from "./result.ts";
import { limitsOf, realClockOf } from "./run-limit.ts";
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
  readonly sources: ReadonlyMap<string, string>;
}

/** Compiles the project, and opens the debugger on it. The program has not yet been started. */
export function startDebugger(request: RunRequest, options: DebugOptions = {}): DebugStart {
  const { args = [] } = request;
  const { program, debugInfo, diagnostics, sources } = compileRequest(request, options);
  if (!program || !debugInfo) return { diagnostics, sources };

  let render: Renderer | undefined;
  const surroundings = surroundingsOf(request, options);
  const plan = new KernelPlan();
  const debuggee: Debuggee = {
    program,
    debugInfo,
    name: options.programName ?? "./app",
    sources,
    args,
    limits: limitsOf(request),
    now: realClockOf(options),
    render: (message) => (render ??= createRenderer(engineCatalogues))(message),
    start(how) {
      const start = { ...how, commandLine: [debuggee.name, ...how.args], surroundings, plan };
      const setup = setUpMachine(program, request, start);
      const machine = new Machine(setup);
      machine.debug.isAttached = true;
      return { machine, checks: setup.checks };
    },
  };
  try {
    return { session: new Debugger(debuggee, !options.scripted), diagnostics, sources };
  } catch (thrown) {
    if (!(thrown instanceof Halt) || !thrown.outcome.diagnostic) throw thrown;
    return { diagnostics: [...diagnostics, thrown.outcome.diagnostic], sources };
  }
}
