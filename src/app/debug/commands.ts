import type { Remote } from "comlink";
import type { Finding } from "../../checks/finding.ts";
import type { DebugJump, DebugOutput } from "../../debugger/session.ts";
import type { DebugState, NamedMoment, TimelineMoment } from "../../debugger/state.ts";
import type { RunRequest } from "../../engine/result.ts";
import type { EngineService } from "../../worker/engine.worker.ts";
import { requestOf } from "../run/run.ts";
import { inTurn, print } from "../terminal/terminal.ts";
import { GDB_PROMPT } from "../terminal/terminal-state.ts";
import { runJob } from "../workbench/jobs.ts";
import { isStale, perWorkbench, type Workbench, type WorkbenchState } from "../workbench/workbench.ts";
import { adoptSession } from "./following.ts";
import { restoreBreakpoints } from "./margin.ts";
import {
  currentSession,
  debugOf,
  type DebugStore,
  originFor,
  sameExecution,
  sameSession,
  sessionStaleCause,
} from "./session.ts";

interface Reply {
  readonly output: readonly DebugOutput[];
  readonly state?: DebugState;
}

/** The program's own standard error comes the same way, and is no complaint. */
function complaintIn({ output, state }: Reply): string {
  const errors = output.flatMap((each) => (each.kind === "output" && each.stream === "stderr" ? each.text : []));
  return errors
    .filter((text) => !state?.stderr.includes(text))
    .join("")
    .trim();
}

/** The terminal shows every exchange, so that the buttons teach the commands. */
async function exchange(
  workbench: Workbench,
  ask: (service: Remote<EngineService>) => Promise<Reply>,
  command?: string,
): Promise<void> {
  const debug = debugOf(workbench);
  const { session } = debug.getState();
  if (!session) return;
  if (command) print(workbench, [{ kind: "command", prompt: GDB_PROMPT, line: command }]);
  const reply = await runJob(workbench, ask);
  if (debug.getState().session !== session) return;
  if (!reply) {
    // With no interruption another job took over, and the worker still has its debugger.
    if (workbench.store.getState().interruption) adoptSession(workbench, undefined);
    return;
  }
  workbench.store.setState({ interruption: undefined });
  print(workbench, reply.output);
  adoptSession(workbench, reply.state && { ...session, state: reply.state });
  if (reply.state) debug.setState({ exchange: { command, complaint: complaintIn(reply) } });
}

function send(workbench: Workbench, command: string): Promise<void> {
  return exchange(workbench, (service) => service.debugExecute(command), command);
}

function jump(workbench: Workbench, target: DebugJump): Promise<void> {
  return exchange(workbench, (service) => service.debugJump(target));
}

/** Keeps a session that is on this run already. False if the program does not compile, or a condition is refused. */
async function open(workbench: Workbench, request: RunRequest): Promise<boolean> {
  const debug = debugOf(workbench);
  const { session } = debug.getState();
  if (session && sameSession(session.request, request)) {
    debug.setState({ origin: originFor(workbench, { ...session, request }) });
  } else {
    const opened = await runJob(workbench, (service) => service.debugOpen(request));
    adoptSession(workbench, opened?.state && { request, state: opened.state, typed: false });
    if (!opened?.state) {
      workbench.store.setState({ sideTab: "findings", ...(opened && { diagnostics: opened.diagnostics }) });
      return false;
    }
  }
  let refused: DebugStore["exchange"];
  await restoreBreakpoints(workbench, async (command) => {
    await send(workbench, command);
    if (command.startsWith("condition") && debug.getState().exchange?.complaint) refused = debug.getState().exchange;
  });
  if (refused) debug.setState({ exchange: refused });
  return !refused;
}

/** Does what typing the command at the `(cuda-gdb)` prompt does. */
export function debugCommand(workbench: Workbench, command: string): Promise<void> {
  return inTurn(workbench, () => send(workbench, command));
}

/** Runs the editor's program to a breakpoint; without any, to its first kernel, or else into `main`. */
export function startDebugging(workbench: Workbench, request = requestOf(workbench.store.getState())): Promise<void> {
  const stateNow = (): DebugState | undefined => debugOf(workbench).getState().session?.state;
  showDebugPane(workbench);
  return inTurn(workbench, async () => {
    if (!(await open(workbench, request))) return;
    if (stateNow()?.breakpoints.some(({ enabled, kind }) => enabled && kind === "breakpoint"))
      return send(workbench, "run");
    await jump(workbench, { kind: "timeline", moment: { launch: 0, block: 0, thread: 0, clock: 0 } });
    if (stateNow()?.phase === "ended") await send(workbench, "start");
  });
}

/** Keeps the macros and arguments of a session that was typed. */
export function restartDebugging(workbench: Workbench): Promise<void> {
  return startDebugging(workbench, sessionStaleCause(workbench) ? undefined : currentSession(workbench)?.request);
}

export function showDebugPane({ store }: Workbench): void {
  store.setState({ sideTab: "debug" });
}

export function canDebugResults(state: WorkbenchState): boolean {
  return state.debuggable && !isStale(state);
}

/** Only the latest jump that was asked for is made, so that a dragged playhead never falls behind. */
const pendingJumpOf = perWorkbench((): { latest?: DebugJump } => ({}));

/** Goes to a moment of the run that the page shows, opening the debugger on it if need be. */
function visit(workbench: Workbench, target: DebugJump): Promise<void> {
  const state = workbench.store.getState();
  const request = state.report?.request ?? debugOf(workbench).getState().session?.request;
  if (!request || !canDebugResults(state)) return Promise.resolve();
  const pending = pendingJumpOf(workbench);
  pending.latest = target;
  return inTurn(workbench, async () => {
    if (pending.latest !== target) return;
    const { session } = debugOf(workbench).getState();
    const isOpen = target.kind === "timeline" && session && sameExecution(session.request, request);
    if (isOpen || (await open(workbench, request))) await jump(workbench, target);
  });
}

export function debugMoment(workbench: Workbench, moment: TimelineMoment): Promise<void> {
  return visit(workbench, { kind: "timeline", moment });
}

export function debugFinding(workbench: Workbench, finding: Finding): Promise<void> {
  return visit(workbench, { kind: "finding", finding });
}

/** For a link. Nothing unless the debugger is stopped in the run that the workbench's inputs give. */
export async function presentMoment(workbench: Workbench): Promise<NamedMoment | undefined> {
  const session = currentSession(workbench);
  if (session?.state.phase !== "stopped" || sessionStaleCause(workbench) || workbench.store.getState().job)
    return undefined;
  const wanted = requestOf(workbench.store.getState());
  if (!sameExecution({ ...session.request, project: wanted.project }, wanted)) return undefined;
  return workbench.engine.call((service) => service.debugNameMoment());
}

/** False if the run has no such moment. */
export async function debugNamedMoment(workbench: Workbench, moment: NamedMoment): Promise<boolean> {
  showDebugPane(workbench);
  await visit(workbench, { kind: "named", moment });
  return currentSession(workbench)?.state.phase === "stopped";
}
