import { samePlace } from "../../ir/places.ts";
import type { MachineBlock } from "../../machine/block.ts";
import { type Attention, EVERYTHING } from "../../machine/debug-control.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";
import { closingOf, showsPrologue } from "../symbols.ts";
import { idOf, liveBlocks } from "../threads.ts";
import { toBoth } from "./attention.ts";
import type { Hit } from "./breakpoints.ts";
import { SCHEDULE, type Slices, warpAction } from "./history.ts";
import { type Arrival, type Inferior, momentKey } from "./inferior.ts";
import { InstructionUndone, type Goal, type Motion } from "./motion.ts";

/** Limits for `gather`. They are low, because every step backwards has to replay that work. */
const GATHERING = { stepsPerBlock: 100_000, steps: 150_000, threads: 32_768, blocks: 256 } as const;

/**
 * After this many calls of `gather` in which no thread met a breakpoint's condition, it is called only for a
 * thread that does.
 */
const MOST_GATHERINGS_WITHOUT_HIT = 4;

export function canRelease({ warps, state }: MachineBlock): boolean {
  return (
    state !== "at-grid-barrier" && warps.every(({ active }) => active === 0) && warps.some(({ alive }) => alive !== 0)
  );
}

/**
 * Runs each warp of a block as far as the goal, through its barriers while `passes` says so.
 * It ends early if the kernel does.
 */
export function* runBlock(
  motion: Motion,
  block: MachineBlock,
  goal: Goal,
  budget: number,
  passes: () => boolean = () => true,
): Slices<void> {
  const { machine } = motion.inferior;
  const end = machine.instructions + budget;
  for (let before = -1; machine.instructions < end; before = machine.instructions) {
    const roundStart = machine.instructions;
    for (const warp of block.warps) {
      if (machine.queue.running !== block.launch) return;
      // Each warp gets a short turn, since one may be waiting in a loop for another.
      if (warp.active !== 0)
        yield* motion.advance(warpAction(warp), goal, { budget: Math.min(end - machine.instructions, 1 << 14) });
    }
    if (machine.queue.running !== block.launch) return;
    if (canRelease(block) && passes()) {
      yield* motion.advance({ kind: "release", block: block.index });
      if (block.warps.every(({ active }) => active === 0) || machine.instructions === before) return;
    } else if (machine.instructions === roundStart) return;
  }
}

/** On a GPU all resident warps run at once, so many reach a breakpoint together. Ours take turns, so this runs the others up to it. */
export function* gather(motion: Motion, first: MachineBlock, waitsHere: Goal): Slices<void> {
  const { machine, history } = motion.inferior;
  const { launch } = first;
  const mostBlocks = Math.min(GATHERING.blocks, GATHERING.threads / launch.threadsPerBlock);
  motion.atFinding = "undo";
  try {
    yield* runBlock(motion, first, waitsHere, GATHERING.stepsPerBlock);
    const end = machine.instructions + GATHERING.steps;
    for (let index = 0; machine.instructions < end && machine.queue.running === launch; index++) {
      if (index === launch.resident.length) {
        if (!launch.canStartBlock || index >= mostBlocks) return;
        history.perform({ kind: "start" });
      }
      if (machine.outcome) return;
      yield* runBlock(motion, launch.resident[index], waitsHere, GATHERING.stepsPerBlock);
    }
  } catch (thrown) {
    if (!(thrown instanceof InstructionUndone)) throw thrown;
  } finally {
    motion.atFinding = "stop";
  }
}

export function arrivalAt({ symbols }: Inferior, hit: Hit): Arrival {
  const { breakpoints, conditionError, warp } = hit;
  const { code, index } = pointBefore(warp);
  const owner = symbols.of(code)!;
  const { file, line } = breakpoints
    .flatMap(({ locations }) => locations.filter((each) => each.function === owner && each.index === index))
    .reduce((last, each) => (each.line > last.line ? each : last));
  const kind = showsPrologue(owner) && file === owner.file && line === owner.openingLine ? "prologue" : "epilogue";
  const isAtBoundary =
    !samePlace({ file, line }, code.code[index].range) &&
    (kind === "prologue" || samePlace({ file, line }, closingOf(owner)));
  return {
    reason: { kind: "breakpoint", breakpoint: breakpoints[0].number },
    focus: idOf(hit),
    boundary: isAtBoundary ? { kind, file, line } : undefined,
    breakpoints,
    remark: conditionError,
  };
}

/** The hit without the breakpoints whose `ignore` count lets it pass. Each of those counts goes down by one. */
export function withoutIgnored(hit: Hit | undefined): Hit | undefined {
  const breakpoints = hit?.breakpoints.filter((breakpoint) => {
    if (breakpoint.ignore === 0) return true;
    breakpoint.ignore--;
    breakpoint.ignored++;
    return false;
  });
  return hit && breakpoints?.length ? { ...hit, breakpoints } : undefined;
}

/** Lets the whole program run. It gives where a breakpoint stopped it, or nothing at the goal. */
export function* resume(
  motion: Motion,
  goal: Goal,
  attentionOfGoal: Attention = EVERYTHING,
): Slices<Arrival | undefined> {
  const { inferior } = motion;
  const { breakpoints } = inferior;
  /** Warps that stand at a breakpoint whose condition or `ignore` count lets them pass. */
  let passedOver = new Set<string>();
  let gatheringsWithoutHit = 0;
  const attention = attentionOfGoal === EVERYTHING ? EVERYTHING : toBoth(attentionOfGoal, breakpoints.attention);
  const waitsHere: Goal = (warp) =>
    breakpoints.ahead(warp) !== undefined && !inferior.isReported(warp) && !passedOver.has(momentKey(warp));

  function standingHit(): Hit | undefined {
    const { machine } = inferior;
    const warps = machine.queue.running ? liveBlocks(machine).flatMap((block) => block.warps) : [machine.host];
    const standing = warps.filter((warp) => warp.active !== 0 && breakpoints.ahead(warp));
    const ignoredAt = new Set<unknown>();
    for (const warp of standing.filter(waitsHere)) {
      const found = ignoredAt.has(breakpoints.ahead(warp)) ? undefined : breakpoints.hit(warp);
      const hit = withoutIgnored(found);
      if (hit) return hit;
      if (found) ignoredAt.add(breakpoints.ahead(warp));
    }
    passedOver = new Set(standing.map(momentKey));
    return undefined;
  }

  for (;;) {
    const hit = standingHit();
    if (hit) return arrivalAt(inferior, hit);
    let waiting = undefined as MachineWarp | undefined;
    yield* motion.advance(
      SCHEDULE,
      (warp) => {
        if (
          !waitsHere(warp) ||
          !((warp.block && gatheringsWithoutHit < MOST_GATHERINGS_WITHOUT_HIT) || breakpoints.hit(warp))
        )
          return goal(warp);
        waiting = warp;
        return true;
      },
      { attention },
    );
    if (!waiting) return undefined;
    if (waiting.block) yield* gather(motion, waiting.block, (warp) => waitsHere(warp) || goal(warp));
    gatheringsWithoutHit += waiting.block ? 1 : 0;
  }
}
