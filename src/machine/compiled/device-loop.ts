import { findLoops, jumpTargets, registersRead, registersWritten, successors } from "../../ir/flow.ts";
import type { Machine } from "../machine.ts";
import type { Routine } from "../routine.ts";
import type { Handler, MachineWarp } from "../warp.ts";
import { generate } from "./generate.ts";
import { LaneCode } from "./lane-code.ts";
import { LoopTrace, ROUNDS, type LoopRange } from "./loop-trace.ts";
import { kindOf } from "./segments.ts";

const LONGEST_LOOP = 200;

/** Innermost loops in which no lane changes what another can see, so that each can run many rounds on its own. */
export function findPrivateLoops(routine: Routine): LoopRange[] {
  const { code } = routine.source;
  const isPrivate = ({ start, end }: LoopRange): boolean => {
    if (end - start > LONGEST_LOOP) return false;
    const body = code.slice(start, end);
    const kinds = new Set(body.map((instruction) => kindOf(routine, instruction)));
    const onlyLastGoesBack = body.every((instruction, at) =>
      jumpTargets(instruction).every((target) => target > start + at || (target === start && start + at === end - 1)),
    );
    return onlyLastGoesBack && !kinds.has(undefined) && !(kinds.has("load") && kinds.has("store"));
  };
  return [...findLoops(code)].map(([start, end]) => ({ start, end })).filter(isPrivate);
}

/** One lane's rounds. Each target of a jump closes a labelled block that opens at the top. */
function laneRounds(lanes: LaneCode, routine: Routine, { start, end }: LoopRange): string {
  const body = routine.source.code.slice(start, end);
  const labels = new Set(body.flatMap(jumpTargets).filter((target) => target > start && target < end));
  const jump = (target: number): string => {
    if (target === start) return "{ if (++round < rounds) continue; break; }";
    return labels.has(target) ? `break to${Number(target)};` : "break;";
  };
  let branches = 0;
  const statements = body.map((instruction, at) => {
    const close = labels.has(start + at) ? "}" : "";
    if (instruction.op === "jump") return close + jump(instruction.target);
    if (instruction.op !== "branch") return close + lanes.instruction(start + at);
    const note = `taken[${ROUNDS * branches++} + round] |= bit;`;
    const [condition] = lanes.scalar.halves(instruction.condition);
    return `${close} if (${condition} !== 0) { ${note} ${jump(instruction.whenTrue)} } else ${jump(instruction.whenFalse)}`;
  });
  const opens = [...labels].sort((a, b) => b - a).map((target) => `to${Number(target)}: {`);
  return `const bit = 1 << lane; for (let round = 0;;) { ${opens.join(" ")}\n${statements.join("\n")} }`;
}

/** Lanes that are ready to run could otherwise join in the loop, or get ahead of it. */
function hasLoopToItself({ ready, frame }: MachineWarp, end: number): boolean {
  for (const group of ready)
    if (group.frame === frame ? group.pc < end : group.frame.depth >= frame.depth) return false;
  return true;
}

/** Runs rounds of a loop lane by lane. Where that cannot be done, `otherwise` runs the loop's first instructions. */
export function compileLoop(machine: Machine, routine: Routine, range: LoopRange, otherwise: Handler): Handler {
  const { source, liveness } = routine;
  const { start, end } = range;
  const body = source.code.slice(start, end);
  const lanes = new LaneCode(machine, routine, ROUNDS);
  const rounds = laneRounds(lanes, routine, range);
  const trace = new LoopTrace(routine, range, lanes.loads, lanes.checks);

  const stops = body
    .flatMap((_, at) => successors(source.code, start + at))
    .filter((next) => next === start || next >= end);
  const results = body.flatMap(registersWritten);
  const named = new Map([...body.flatMap(registersRead), ...results].map((register) => [register.index, register]));
  const inputs = [...named.values()].filter(({ index }) => liveness.isLive(index, start));
  const outputs = [...named.values()].filter(
    ({ index }) =>
      results.some((result) => result.index === index) && stops.some((stop) => liveness.isLive(index, stop)),
  );
  const runLanes = generate<(warp: MachineWarp, rounds: number) => boolean>(
    "warp, rounds",
    `${lanes.forEachLane(rounds, inputs, outputs, "return false;")} return true;`,
    { ...lanes.scope, taken: trace.taken },
  );

  // A loop whose loads have failed will mostly fail again, so it is tried ever more rarely.
  let failures = 0;
  let rest = 0;
  return (warp, op) => {
    // The warp's turn must not end within these rounds, though its fuel may in the last.
    const inTurn = Math.floor((warp.sliceEnd - warp.clock) / body.length);
    const count = Math.min(ROUNDS, inTurn, 1 + Math.floor((warp.until - warp.clock) / body.length));
    if (rest > 0) rest--;
    else if (count > 0 && !warp.polled && hasLoopToItself(warp, end)) {
      if (runLanes(warp, count | 0)) return trace.replay(warp, count | 0);
      trace.taken.fill(0);
      rest = ROUNDS * ++failures;
    }
    otherwise(warp, op);
  };
}
