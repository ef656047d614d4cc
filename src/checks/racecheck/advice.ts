import type { Note } from "../../ir/message.ts";
import type { Position } from "../../machine/views.ts";
import { calleeAt, linePhrase } from "../threads.ts";
import { adviseBarrier } from "./barrier-advice.ts";
import { areOnOnePath, partingFrames } from "./code-paths.ts";
import { adviseLock, adviseUnheldLock } from "./lock-advice.ts";
import { racecheckText as text } from "./messages.ts";
import type { Advice, RaceCase } from "./race-case.ts";
import { reachOf } from "./race-log.ts";
import type { Race } from "./race-log.ts";
import { useOfValue } from "./value-use.ts";

function adviseScope({ first, second }: Race): Advice {
  const { position } = (second.site.blockScoped ? second : first).site;
  const named = calleeAt(position);
  if (named !== undefined && !named.startsWith("atomic") && !named.endsWith("_block")) {
    const line = linePhrase(position);
    return { why: text.message("narrowScopeWhy", { line }), fix: text.message("narrowScopeFix") };
  }
  const callee = named?.endsWith("_block") ? named : "atomicAdd_block";
  const args = { callee, wide: callee.replace(/_block$/, ""), line: linePhrase(position) };
  return { why: text.message("scopeWhy", args), fix: text.message("scopeFix", args) };
}

/** Each block does what the others do, to the same elements. */
function blocksRepeatWork({ lead: { first, second }, soleValue }: RaceCase): boolean {
  if (soleValue || first.by !== "thread" || second.by !== "thread") return false;
  return first.site === second.site && first.block !== second.block && first.thread === second.thread;
}

/** An atomic that comes before the later access in the code, and whose result could have told the thread when to go on. */
function ignoredAtomicBefore({ lead, observed }: RaceCase): Position | undefined {
  if (lead.second.site.kind !== "read") return undefined;
  return [...(observed?.atomics ?? [])].find((atomic) => {
    const frames = partingFrames(atomic, lead.second.site.position);
    return frames && areOnOnePath(frames) && !useOfValue(atomic).used;
  });
}

/** A copy that is still under way, or that only its own thread has waited for. */
function adviseOnCopy({ races }: RaceCase): Advice | undefined {
  const copies = races.filter(({ first }) => first.site.isAsyncCopy);
  const unfinished = copies.find(({ first }) => first.by === "thread" && first.isInFlight);
  const race = unfinished ?? copies.at(0);
  if (!race || (race.second.site.isAsyncCopy && race.first.site === race.second.site && !unfinished)) return undefined;
  const args = { copy: linePhrase(race.first.site.position), line: linePhrase(race.second.site.position) };
  if (unfinished) return { why: text.message("copyInFlightWhy", args), fix: text.message("copyInFlightFix", args) };
  return { why: text.message("ownCopiesWhy", args), fix: text.message("ownCopiesFix", args) };
}

/** A relaxed load that the later access waits for. The flag is there, and its memory order is too weak. */
function relaxedWaitBefore({ lead, observed }: RaceCase): Position | undefined {
  return [...(observed?.atomics ?? [])].find((atomic) => {
    const { instruction } = atomic;
    if (instruction.op !== "builtin" || !instruction.name.startsWith("atomic.peek")) return false;
    const frames = partingFrames(atomic, lead.second.site.position);
    return frames && areOnOnePath(frames) && useOfValue(atomic).tested;
  });
}

export function advise(found: RaceCase): Advice {
  const { pattern, lead, name, soleValue } = found;
  const reach = reachOf(lead);
  const why = text.message(`${reach}Why`);
  if (pattern === "lock") return adviseLock(lead.lockFlaw!, found.races);
  if (pattern === "plainLock") return { why: text.message("plainLockWhy"), fix: text.message("lockNotAwaitedFix") };
  if (pattern === "scope") return adviseScope(lead);
  if (pattern === "flag" && found.launchHasError)
    return { why: text.message("flagBesideRaceWhy"), fix: text.message("flagFix") };
  if (pattern === "sameValue" && blocksRepeatWork(found))
    return { why: text.message("sameValueWhy"), fix: text.message("repeatedWorkFix") };
  if (pattern === "sameValue" || pattern === "flag" || pattern === "casLoop")
    return { why: text.message(`${pattern}Why`), fix: text.message(`${pattern}Fix`) };
  if (reach === "streams") return { why, fix: text.message("streamsFix") };
  if (reach === "host") {
    const host = lead.first.by === "host" ? lead.first : lead.second;
    return { why, fix: text.message("hostFix", { line: linePhrase(host.site.position) }) };
  }
  const onCopy = adviseOnCopy(found);
  if (onCopy) return onCopy;
  const relaxed = pattern === "unordered" && relaxedWaitBefore(found);
  if (relaxed)
    return { why: text.message("relaxedWhy", { line: linePhrase(relaxed) }), fix: text.message("relaxedFix") };
  const unheldLock = adviseUnheldLock(found);
  if (unheldLock) return unheldLock;
  if (pattern === "lostUpdate")
    return { why: text.message("lostUpdate"), fix: text.message(found.observed?.usesLocks ? "lockFix" : "updateFix") };
  if (pattern === "overlap") {
    const fix = soleValue ? "soleValueFix" : reach === "grid" ? "gridOverlapFix" : "overlapFix";
    return { why: text.message("overlapWhy"), fix: text.message(fix, { name }) };
  }
  if (reach !== "grid") return adviseBarrier(found, why);
  if (pattern === "halfAtomic") return { why, fix: text.message("halfAtomicFix", { name }) };
  const fences = lead.second.by === "thread" && lead.second.span.traits.callsFence;
  const waits = [...(found.observed?.atomics ?? [])]
    .map(useOfValue)
    .some(({ matched, endsLoop }) => matched || endsLoop);
  const ignored = fences && !waits ? ignoredAtomicBefore(found) : undefined;
  if (!ignored) return { why, fix: text.message(fences || waits ? "handOverFix" : "gridFix") };
  const args = { atomic: linePhrase(ignored), line: linePhrase(lead.second.site.position) };
  return { why: text.message("ignoredTicketWhy", args), fix: text.message("ignoredTicketFix", args) };
}

/** Notes on synchronisation that the program attempts but that does not order these accesses. */
export function misconceptions(found: RaceCase): Note[] {
  const { pattern, lead, races, observed } = found;
  if (pattern === "scope" || pattern === "plainLock" || adviseOnCopy(found) || relaxedWaitBefore(found)) return [];
  if (pattern === "lock")
    return races.some(({ lockFlaw }) => lockFlaw?.hasBlockFence) ? [{ message: text.message("blockFenceNote") }] : [];
  const reach = reachOf(lead);
  const party = lead.second;
  const accepted = pattern === "sameValue" || pattern === "flag" || pattern === "casLoop";
  if (accepted || pattern === "halfAtomic" || party.by !== "thread" || reach === "streams" || reach === "host")
    return [];
  if (reach === "grid" && observed?.usesBlockFences) return [{ message: text.message("blockFenceNote") }];
  if (party.span.traits.callsFence) return [{ message: text.message("fenceNote") }];
  if (observed?.usesLocks || (observed?.atomics.size && reach === "grid"))
    return [{ message: text.message("unfencedNote") }];
  return party.site.volatile ? [{ message: text.message("volatileNote") }] : [];
}
