import type { Message } from "../../ir/message.ts";
import { lineInFile, samePlace } from "../../ir/places.ts";
import type { SourceRange } from "../../ir/source.ts";
import type { Position } from "../../machine/views.ts";
import { linePhrase, onSameLine, userRange } from "../threads.ts";
import { areOnOnePath, frameBeside, leadsTo, loopAround } from "./code-paths.ts";
import type { FramePair, Loop } from "./code-paths.ts";
import { racecheckText as text } from "./messages.ts";
import { betweenPhrases, framesInOrder, isInPlaceStep, linesOf, spellingOf } from "./patterns.ts";
import type { Advice, RaceCase } from "./race-case.ts";
import { reachOf } from "./race-log.ts";
import type { Race } from "./race-log.ts";

/* Where the barrier belongs that would fix a race within a block. */

/**
 * Whether to advise `__syncwarp()`. For a block of one warp that uses none, `__syncthreads()` is the more familiar
 * advice.
 */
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

/** A race between two places in one function, with what is known of the code around them. */
interface Gap {
  readonly found: RaceCase;
  readonly frames: FramePair;
  readonly loop: Loop | undefined;
  /** The access that is earlier in the code was also made first. */
  readonly isInCodeOrder: boolean;
  /** The kind that would do. */
  readonly barrier: string;
}

function firstBetween([first, second]: FramePair, barriers: readonly Position[]): Position | undefined {
  return barriersBeside(first, barriers).find(({ index }) => first.index < index && index < second.index)?.barrier;
}

function hasBarrier({ frame, start, end }: Loop, { lead, observed }: RaceCase): boolean {
  const all = [...(observed?.barriers ?? []), ...((reachOf(lead) === "warp" && observed?.syncwarps) || [])];
  return barriersBeside(frame, all).some(({ index }) => start <= index && index < end);
}

/** For a line such as `s[t] += s[t + d]`, where no barrier can stand between the read and the write. */
function withinOneLine(found: RaceCase, frames: FramePair, barrier: string): Message {
  const loop = loopAround(frames);
  const args = { barrier, line: linePhrase(frames[0]) };
  if (!loop || hasBarrier(loop, found)) return text.message("splitLineFix", args);
  return text.message("roundsFix", { ...args, loopLine: lineInFile(conditionOf(loop)) });
}

function withNoBarrierBetween({ found, frames, loop, isInCodeOrder, barrier }: Gap): Message {
  const { lead, races } = found;
  const args = { barrier, ...betweenPhrases(narrowestGap(frames, races).map(userRange)) };
  if (!loop || hasBarrier(loop, found)) return text.message(areOnOnePath(frames) ? "barrierFix" : "branchesFix", args);
  // A read that stands before the write most likely gets what the round before wrote.
  const readsFirst = (isInCodeOrder ? lead.first : lead.second).site.kind === "read";
  const loopLine = lineInFile(conditionOf(loop));
  return text.message(readsFirst ? "loopEndFirstFix" : "twoBarriersFix", { ...args, loopLine });
}

/** Either a thread skipped the barrier, or it came round a loop to the earlier line. */
function despiteBarrier({ found: { observed }, frames, loop, barrier }: Gap, between: Position): Advice {
  const [first, second] = frames;
  const isBlockBarrier = observed?.barriers.has(between);
  const args = {
    barrier: isBlockBarrier ? "__syncthreads()" : barrier,
    barrierLine: linePhrase(between),
    first: linePhrase(first),
    second: linePhrase(second),
  };
  const blocking = barriersBeside(first, [between, ...(observed?.barriers ?? [])]).map(({ index }) => index);
  const comesRound = loop && (loop.frame !== first || leadsTo(second, first, blocking));
  if (!comesRound || (isBlockBarrier && !observed?.wholeBarriers.has(between)))
    return { why: text.message("skippedBarrierWhy", args), fix: text.message("skippedBarrierFix", args) };
  const condition = conditionOf(loop);
  const fix = samePlace(condition, userRange(second)) ? "barrierAtLoopStartFix" : "barrierAtLoopEndFix";
  return {
    why: text.message("nextRoundWhy", args),
    fix: text.message(fix, { ...args, loopLine: lineInFile(condition) }),
  };
}

function despiteSyncwarp(gap: Gap, between: Position): Advice {
  const { found, frames, loop, isInCodeOrder } = gap;
  if (loop && !isInCodeOrder) return despiteBarrier({ ...gap, barrier: "__syncwarp()" }, between);
  const cause = found.lead.firstHasExited && isInCodeOrder ? "exitedLane" : "missedSyncwarp";
  const args = { barrierLine: linePhrase(between), ...betweenPhrases(frames.map(userRange)) };
  return { why: text.message(`${cause}Why`, args), fix: text.message(`${cause}Fix`, args) };
}

export function adviseBarrier(found: RaceCase, why: Message): Advice {
  const { lead, races, observed } = found;
  const frames = framesInOrder(lead);
  const barrier = wantsSyncwarp(lead) ? "__syncwarp()" : "__syncthreads()";
  const [one, other] = [lead.first, lead.second].map((party) => spellingOf(party)?.base);
  const bothWrite = lead.first.site.kind === "write" && lead.second.site.kind === "write";
  if (bothWrite && one && other && one !== other && lead.allocation.origin === "dynamic-shared") {
    const between = betweenPhrases(frames?.map(userRange) ?? linesOf(lead));
    return { why, fix: text.message("aliasFix", { one, other, ...between }) };
  }
  const isOneLine = races.every((race) => linesOf(race).every((line) => samePlace(line, linesOf(lead)[0])));
  if (frames && onSameLine(...frames) && isOneLine && isInPlaceStep(lead))
    return { why, fix: withinOneLine(found, frames, barrier) };
  if (!frames || onSameLine(...frames) || races.filter(isInPlaceStep).length > 1)
    return { why, fix: text.message("stepsFix", { barrier }) };

  const isInCodeOrder = frameBeside(frames[1], lead.first.site.position) !== frames[1];
  const gap = { found, frames, loop: loopAround(frames), isInCodeOrder, barrier };
  const blockBarrier = firstBetween(frames, [...(observed?.barriers ?? [])]);
  if (blockBarrier) return despiteBarrier(gap, blockBarrier);
  const syncwarp = reachOf(lead) === "warp" && firstBetween(frames, [...(observed?.syncwarps ?? [])]);
  return syncwarp ? despiteSyncwarp(gap, syncwarp) : { why, fix: withNoBarrierBetween(gap) };
}
