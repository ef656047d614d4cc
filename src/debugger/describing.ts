import { isArithmetic, sizeOf, type Type, withoutReference } from "../compiler/check/model/types.ts";
import { comparePlaces, distinctPlaces } from "../ir/places.ts";
import type { MachineBlock } from "../machine/block.ts";
import { WARP_SIZE } from "../machine/views.ts";
import { shapeOf } from "../timeline/block-recording.ts";
import { arraysOf } from "./arrays.ts";
import type { Console } from "./commands/console.ts";
import { displayedValue, valueText } from "./commands/data.ts";
import type { Breakpoint } from "./control/breakpoints.ts";
import { findingKey, type Inferior } from "./control/inferior.ts";
import { localsAt } from "./expressions/scope.ts";
import { typeName } from "./expressions/type-names.ts";
import { numberOf } from "./expressions/values.ts";
import { attempt, Refusal } from "./refusal.ts";
import type {
  BlockState,
  BreakpointState,
  DebugState,
  Evaluation,
  LineCount,
  ThreadState,
  VariableState,
} from "./state.ts";
import { type Activation, activationsOf, has, innermost, laneIn, laneOf, standingOf } from "./threads.ts";
import { argumentsText, localText, probeOf } from "./variables.ts";

const MOST_FRAMES = 100;
/** Enough for a `float4` or a `dim3`. */
const MOST_BYTES_PER_LANE = 16;

function breakpointState(inferior: Inferior, breakpoint: Breakpoint): BreakpointState {
  const { number, enabled, temporary, condition, watch, locations } = breakpoint;
  return {
    number,
    kind: watch ? "watchpoint" : "breakpoint",
    enabled,
    temporary,
    places: distinctPlaces(locations),
    expression: watch?.text,
    condition,
    hits: inferior.hits(breakpoint),
  };
}

function threadState({ symbols }: Inferior, block: MachineBlock, index: number): ThreadState {
  const thread = laneIn(block, index);
  const exit = thread.warp.exits.find(({ lanes }) => has(lanes, thread.lane));
  const { file, line } =
    exit?.position.user.instruction.range ?? innermost(symbols, thread) ?? block.launch.kernel.range;
  return { status: standingOf(thread)?.status ?? "exited", file, line };
}

function blockState(inferior: Inferior, block: MachineBlock): BlockState {
  const threads = Array.from({ length: block.launch.threadsPerBlock }, (_, index) =>
    threadState(inferior, block, index),
  );
  const lines = new Map<string, LineCount>();
  for (const { status, file, line } of threads) {
    if (status === "exited") continue;
    const { count = 0, waiting = 0 } = lines.get(`${line} ${file}`) ?? {};
    lines.set(`${line} ${file}`, {
      file,
      line,
      count: count + 1,
      waiting: waiting + Number(status === "at-barrier" || status === "at-intrinsic"),
    });
  }
  return {
    launch: shapeOf(block.launch),
    index: block.index,
    threads,
    lines: [...lines.values()].sort(comparePlaces),
    clocks: block.warps.map(({ clock }) => clock),
  };
}

function variableStates({ debuggee, symbols }: Inferior, activation: Activation): VariableState[] {
  const { warp, frame, body } = activation;
  const probe = probeOf(activation);
  const peers = Array.from({ length: warp.block ? WARP_SIZE : 0 }, (_, lane) =>
    [...activationsOf(symbols, { warp, lane })].find((each) => each.frame === frame && each.body === body),
  );
  const fitsLane = (type: Type): boolean => sizeOf(withoutReference(type)) <= MOST_BYTES_PER_LANE;
  return localsAt(debuggee.debugInfo, activation).map((each) => {
    const { local, variable } = each;
    const inLanes = warp.block && !variable.space && fitsLane(variable.type);
    const inLane = (peer: Activation | undefined): string | null =>
      peer && local.start <= peer.index && peer.index < local.end
        ? localText(each, probeOf(peer)).replace(/^@0x\w+: /, "")
        : null;
    return {
      name: local.name,
      type: typeName(variable.type),
      isParameter: local.isParameter,
      value: localText(each, probe),
      lanes: inLanes ? peers.map(inLane) : undefined,
    };
  });
}

export function describe(cx: Console): DebugState {
  const { inferior } = cx;
  const { machine, stop, focus, isLive, selected, history, debuggee } = inferior;
  const block = isLive ? laneOf(machine, focus)?.warp.block : undefined;
  const made = history.process.checks.findings();
  const imminent = stop?.reason.kind === "finding" ? [stop.reason.finding] : [];
  return {
    phase: isLive ? "stopped" : stop ? "ended" : "not-started",
    stop: stop?.reason,
    steps: machine.instructions,
    breakpoints: inferior.breakpoints.all.map((each) => breakpointState(inferior, each)),
    focus:
      focus === "host"
        ? undefined
        : { ...focus, warp: Math.floor(focus.thread / WARP_SIZE), lane: focus.thread % WARP_SIZE },
    block: block && blockState(inferior, block),
    stack: inferior.stack(Math.max(MOST_FRAMES, inferior.level + 1)).map((each) => ({
      function: each.function.code.name,
      arguments: argumentsText(debuggee.debugInfo, each),
      file: each.file,
      line: each.line,
    })),
    selectedFrame: inferior.level,
    variables: selected ? variableStates(inferior, selected) : [],
    arrays: arraysOf(inferior),
    displays: cx.displays.map((display) => ({
      number: display.number,
      expression: display.expression,
      value: displayedValue(cx, display),
    })),
    canReverse: stop !== undefined && stop.reason.kind !== "history-start",
    stdout: machine.output.stdout.text(),
    stderr: machine.output.stderr.text(),
    findings: [
      ...made,
      ...imminent.filter((finding) => !made.some((other) => findingKey(other) === findingKey(finding))),
    ],
  };
}

export function evaluation(cx: Console, expression: string): Evaluation {
  const { inferior } = cx;
  const value = attempt(() => inferior.expressions.evaluate(expression, inferior.probe()));
  if (value instanceof Refusal) return { ok: false, error: value.text };
  const { type } = value;
  const number = isArithmetic(type) || type.kind === "enum" ? Number(numberOf(value)) : undefined;
  return { ok: true, type: typeName(type), value: valueText(cx, value, ""), number };
}
