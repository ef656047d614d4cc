/* Advice on races in kernels that use a lock. */
import { nameMemory, spellLocation } from "../naming.ts";
import { linePhrase } from "../threads.ts";
import { liesBetween } from "./code-paths.ts";
import type { LockFlaw } from "./locks.ts";
import { racecheckText as text } from "./messages.ts";
import { involvesAtomic, memoryNameAt } from "./patterns.ts";
import type { Advice, RaceCase } from "./race-case.ts";
import { reachOf } from "./race-log.ts";
import type { Race } from "./race-log.ts";
import type { Site } from "./sites.ts";

export function lockName({ allocation, offset, taking }: LockFlaw): string {
  const memory = nameMemory(allocation, memoryNameAt(taking));
  return memory.length === 1 ? memory.name : spellLocation(memory, offset, Math.min(4, memory.element.size));
}

/** Both threads held the lock, but it does not order them. */
export function adviseLock(flaw: LockFlaw, races: readonly Race[]): Advice {
  const flaws = races.flatMap(({ lockFlaw }) => lockFlaw ?? []);
  const afterTaking = flaws.find(({ lacksFenceAfterTaking }) => lacksFenceAfterTaking);
  const beforeRelease = flaws.find(({ lacksFenceBeforeRelease }) => lacksFenceBeforeRelease);
  const args = {
    lock: lockName(flaw),
    fence: flaw.allocation.space === "shared" ? "__threadfence_block()" : "__threadfence()",
    taking: linePhrase((afterTaking ?? flaw).taking.position),
    releasing: linePhrase((beforeRelease ?? flaw).releasing.position),
  };
  const lack = flaws.some(({ hasBlockAtomics }) => hasBlockAtomics)
    ? "lockScope"
    : afterTaking && beforeRelease
      ? "lockFences"
      : afterTaking
        ? "lockTaking"
        : "lockRelease";
  return { why: text.message(`${lack}Why`, args), fix: text.message(`${lack}Fix`, args) };
}

/** Where the lock is taken whose critical section holds the site. */
function takingAround({ position }: Site, takings: readonly Site[]): Site | undefined {
  return takings.find((taking) => liesBetween(taking.position, position, taking.takesLock!.releasing.position));
}

/** The code means a lock to guard one of the accesses or both, but the two threads did not hold the same lock. */
export function adviseUnheldLock({ lead, observed, name }: RaceCase): Advice | undefined {
  if (involvesAtomic(lead)) return undefined;
  const sites = [lead.first.site, lead.second.site];
  const takings = sites.map((site) => takingAround(site, observed?.lockTakings ?? []));
  const [taking, other] = takings.filter((each) => each !== undefined);
  if (!taking) return undefined;
  const outside = sites[Math.max(takings.indexOf(undefined), 0)];
  const args = { name, taking: linePhrase(taking.position), line: linePhrase(outside.position) };
  const mistake = !taking.use.tested
    ? "lockNotAwaited"
    : !other
      ? "outsideLock"
      : taking.takesLock!.isInSharedMemory && reachOf(lead) === "grid"
        ? "lockPerBlock"
        : undefined;
  return mistake && { why: text.message(`${mistake}Why`, args), fix: text.message(`${mistake}Fix`, args) };
}
