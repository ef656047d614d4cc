import type { Message, Note } from "../../ir/message.ts";
import { comparePlaces, lineInFile, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { Position } from "../../machine/views.ts";
import { linePhrase, userRange } from "../threads.ts";
import { racecheckText as text } from "./messages.ts";
import { betweenPhrases, isInPlaceStep, linesOf, partingFrames, spellingOf } from "./patterns.ts";
import type { Pattern } from "./patterns.ts";
import { reachOf } from "./race-log.ts";
import type { Race } from "./race-log.ts";

/** What a kernel has been seen to do, which hints at what its author meant. */
export interface KernelHabits {
  readonly barriers: Set<Position>;
  readonly syncwarps: Set<Position>;
  usesAtomics: boolean;
  usesLocks: boolean;
}

export interface RaceCase {
  readonly pattern: Pattern;
  readonly lead: Race;
  readonly races: readonly Race[];
  readonly name: string;
  readonly soleValue: boolean;
  readonly habits: KernelHabits | undefined;
}

export interface Advice {
  /** Why the accesses are not in order, or why that does no harm. */
  readonly why: Message;
  readonly fix: Message;
}

/** A block of one warp races only within it, but its author most likely thinks in blocks. */
function wantsSyncwarp(race: Race): boolean {
  const { second, allocation } = race;
  if (reachOf(race) !== "warp" || allocation.space !== "shared" || second.by !== "thread") return false;
  return second.span.launch.threadsPerBlock > 32 || second.span.traits.syncwarp;
}

/** The lines between which a barrier would go. For accesses in two functions, those of the calls that lead to them. */
function linesInOneFunction(race: Race): SourceLine[] {
  const [a, b] = [race.first.site.position, race.second.site.position];
  const frames = a.user.function === b.user.function ? undefined : partingFrames(a, b);
  return frames?.map(userRange).sort(comparePlaces) ?? linesOf(race);
}

function withinBlock({ lead, races, habits }: RaceCase, why: Message): Advice {
  const [first, second] = linesInOneFunction(lead);
  const between = betweenPhrases([first, second]);
  const barrier = wantsSyncwarp(lead) ? "__syncwarp()" : "__syncthreads()";
  const [one, other] = [lead.first, lead.second].map((party) => spellingOf(party)?.base);
  const bothWrite = lead.first.site.kind === "write" && lead.second.site.kind === "write";
  if (bothWrite && one && other && one !== other && lead.allocation.origin === "dynamic-shared")
    return { why, fix: text.message("aliasFix", { one, other, ...between }) };
  if (samePlace(first, second) || races.filter(isInPlaceStep).length > 1)
    return { why, fix: text.message("stepsFix", { barrier }) };
  // A `__syncwarp` between the lines may instead have the wrong mask, unless the later line was run first.
  const cameRound = reachOf(lead) === "warp" && samePlace(userRange(lead.first.site.position), second);
  const barriers = [...(habits?.barriers ?? []), ...((cameRound && habits?.syncwarps) || [])];
  const barrierLine = barriers
    .map(userRange)
    .find(({ file, line }) => file === first.file && file === second.file && first.line < line && line < second.line);
  if (barrierLine === undefined) return { why, fix: text.message("barrierFix", { barrier, ...between }) };
  const args = { barrier, barrierLine: lineInFile(barrierLine), first: lineInFile(first), second: lineInFile(second) };
  return { why: text.message("nextRoundWhy", args), fix: text.message("secondBarrierFix", args) };
}

/** Each block does what the others do, to the same elements. */
function blocksRepeatWork({ lead: { first, second }, soleValue }: RaceCase): boolean {
  if (soleValue || first.by !== "thread" || second.by !== "thread") return false;
  return first.site === second.site && first.block !== second.block && first.thread === second.thread;
}

export function advise(found: RaceCase): Advice {
  const { pattern, lead, name, soleValue } = found;
  const reach = reachOf(lead);
  const why = text.message(`${reach}Why`);
  if (pattern === "sameValue" && blocksRepeatWork(found))
    return { why: text.message("sameValueWhy"), fix: text.message("repeatedWorkFix") };
  if (pattern === "sameValue" || pattern === "flag" || pattern === "casLoop")
    return { why: text.message(`${pattern}Why`), fix: text.message(`${pattern}Fix`) };
  if (reach === "streams") return { why, fix: text.message("streamsFix") };
  if (reach === "host") {
    const host = lead.first.by === "host" ? lead.first : lead.second;
    return { why, fix: text.message("hostFix", { line: linePhrase(host.site.position) }) };
  }
  if (pattern === "lostUpdate")
    return { why: text.message("lostUpdate"), fix: text.message(found.habits?.usesLocks ? "lockFix" : "updateFix") };
  if (pattern === "overlap") {
    const fix = soleValue ? "soleValueFix" : reach === "grid" ? "gridOverlapFix" : "overlapFix";
    return { why: text.message("overlapWhy"), fix: text.message(fix, { name }) };
  }
  if (reach !== "grid") return withinBlock(found, why);
  if (pattern === "halfAtomic") return { why, fix: text.message("halfAtomicFix", { name }) };
  const fences = lead.second.by === "thread" && lead.second.span.traits.fences;
  return { why, fix: text.message(fences ? "handOverFix" : "gridFix") };
}

/** Notes on synchronisation that the program attempts but that does not order these accesses. */
export function misconceptions({ pattern, lead, habits }: RaceCase): Note[] {
  const reach = reachOf(lead);
  const party = lead.second;
  const accepted = pattern === "sameValue" || pattern === "flag" || pattern === "casLoop";
  if (accepted || pattern === "halfAtomic" || party.by !== "thread" || reach === "streams" || reach === "host")
    return [];
  if (party.span.traits.fences) return [{ message: text.message("fenceNote") }];
  if (habits?.usesLocks || (habits?.usesAtomics && reach === "grid"))
    return [{ message: text.message("unfencedNote") }];
  return party.site.manner === "volatile" ? [{ message: text.message("volatileNote") }] : [];
}
