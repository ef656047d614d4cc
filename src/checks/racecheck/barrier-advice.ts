import type { Message } from "../../ir/message.ts";
import { lineInFile, samePlace } from "../../ir/places.ts";
import type { SourceRange } from "../../ir/source.ts";
import type { Position } from "../../machine/views.ts";
import { linePhrase, onSameLine, userRange } from "../threads.ts";
import { frameBeside, leadsTo, loopAround } from "./code-paths.ts";
import type { FramePair, Loop } from "./code-paths.ts";
import { racecheckText as text } from "./messages.ts";
import { betweenPhrases, framesInOrder, isInPlaceStep, linesOf, spellingOf } from "./patterns.ts";
import type { Advice, RaceCase } from "./race-case.ts";
import { reachOf } from "./race-log.ts";
import type { Race } from "./race-log.ts";

/* Where the barrier belongs that would fix a race within a block. */

/** A block of one warp races only within that warp, but its author most likely thinks in blocks. */
function wantsSyncwarp(race: Race): boolean {
  const { second, allocation } = race;
  if (reachOf(race) !== "warp" || allocation.space !== "shared" || second.by !== "thread") return false;
  return second.span.launch.threadsPerBlock > 32 || second.span.traits.syncwarp;
}

/** The stretch between the lead's two accesses, narrowed so that a barrier in it parts as many other races as it can. */
function narrowestGap(lead: FramePair, races: readonly Race[]): FramePair {
  let [start, end] = lead;
  for (const frames of races.map(framesInOrder)) {
    if (frames?.[0].function !== start.function) continue;
    const [from, to] = [
      frames[0].index > start.index ? frames[0] : start,
      frames[1].index < end.index ? frames[1] : end,
    ];
    if (from.index < to.index && !onSameLine(from, to)) [start, end] = [from, to];
  }
  return [start, end];
}

/** The barriers that are in the same call of a function as `frame`, or in what that call calls. */
function barriersBeside(frame: Position, barriers: readonly Position[]): { index: number; barrier: Position }[] {
  return barriers.flatMap((barrier) => {
    const beside = frameBeside(frame, barrier);
    return beside ? [{ index: beside.index, barrier }] : [];
  });
}

/** The jump back to a loop's start has the place of the loop's condition. */
function conditionOf({ frame, end }: Loop): SourceRange {
  return frame.function.code[end - 1].range;
}

export function adviseBarrier({ lead, races, habits }: RaceCase, why: Message): Advice {
  const frames = framesInOrder(lead);
  const barrier = wantsSyncwarp(lead) ? "__syncwarp()" : "__syncthreads()";
  const [one, other] = [lead.first, lead.second].map((party) => spellingOf(party)?.base);
  const bothWrite = lead.first.site.kind === "write" && lead.second.site.kind === "write";
  if (bothWrite && one && other && one !== other && lead.allocation.origin === "dynamic-shared") {
    const between = betweenPhrases(frames?.map(userRange) ?? linesOf(lead));
    return { why, fix: text.message("aliasFix", { one, other, ...between }) };
  }
  if (!frames || onSameLine(...frames) || races.filter(isInPlaceStep).length > 1)
    return { why, fix: text.message("stepsFix", { barrier }) };

  const [first, second] = frames;
  const loop = loopAround(frames);
  // A `__syncwarp` between the lines may instead have the wrong mask, unless the later line was run first.
  const cameRound = !!loop && reachOf(lead) === "warp" && frameBeside(second, lead.first.site.position) === second;
  const known = [...(habits?.barriers ?? []), ...((cameRound && habits?.syncwarps) || [])];
  const beside = barriersBeside(first, known);
  const between = beside.find(({ index }) => first.index < index && index < second.index)?.barrier;

  if (!between) {
    const args = { barrier, ...betweenPhrases(narrowestGap(frames, races).map(userRange)) };
    const isInLoop = ({ index }: { index: number }): boolean => !!loop && loop.start <= index && index < loop.end;
    const all = [...known, ...((wantsSyncwarp(lead) && habits?.syncwarps) || [])];
    if (!loop || barriersBeside(loop.frame, all).some(isInLoop)) return { why, fix: text.message("barrierFix", args) };
    return { why, fix: text.message("twoBarriersFix", { ...args, loopLine: lineInFile(conditionOf(loop)) }) };
  }

  const args = {
    barrier: habits?.barriers.has(between) ? "__syncthreads()" : barrier,
    barrierLine: linePhrase(between),
    first: linePhrase(first),
    second: linePhrase(second),
  };
  const indices = beside.map(({ index }) => index);
  const comesRound = loop && (loop.frame !== first || leadsTo(second, first, indices));
  const isAlwaysSkipped = habits?.barriers.has(between) && !habits.wholeBarriers.has(between);
  if (!comesRound || isAlwaysSkipped)
    return { why: text.message("skippedBarrierWhy", args), fix: text.message("skippedBarrierFix", args) };
  const condition = conditionOf(loop);
  const fix = samePlace(condition, userRange(second)) ? "barrierAtLoopStartFix" : "barrierAtLoopEndFix";
  return {
    why: text.message("nextRoundWhy", args),
    fix: text.message(fix, { ...args, loopLine: lineInFile(condition) }),
  };
}
