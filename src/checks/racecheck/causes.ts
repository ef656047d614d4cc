import { hasPlace } from "../../ir/places.ts";
import { framesInOrder, idiomOf, involvesAtomic, linesOf, readAndWrite } from "./patterns.ts";
import { reachOf } from "./race-log.ts";
import type { Race, RacingPair } from "./race-log.ts";

/* One mistake makes many pairs of sites race. This file puts the pairs of one mistake together, for one finding. */

function isOnSharedMemory({ allocation }: Race): boolean {
  return allocation.space === "shared";
}

function shareLine(a: Race, b: Race): boolean {
  if (isOnSharedMemory(a) !== isOnSharedMemory(b) || !linesOf(a).some((line) => hasPlace(linesOf(b), line)))
    return false;
  const idioms = [idiomOf(a), idiomOf(b)];
  if (idioms[0] === idioms[1]) return true;
  if (a.allocation.range !== b.allocation.range) return false;
  // Lost updates often write the same value. And a variable whose writers race is no safe flag.
  return idioms.includes("flag") || (idioms.includes(undefined) && (a.sameValue || b.sameValue));
}

/** `b` is under the same faulty lock as `a`, or is on the lock's own word. */
function shareLock({ lockFlaw }: Race, b: Race): boolean {
  if (!lockFlaw) return false;
  const { range } = lockFlaw.allocation;
  return b.lockFlaw ? b.lockFlaw.allocation.range === range : b.allocation.range === range && involvesAtomic(b);
}

/** Both are between a write and a read in one function, in the same order, and one barrier or fence would part both. */
function shareGap(a: Race, b: Race): boolean {
  const [one, other] = [a, b].map((race) => (readAndWrite(race) && !idiomOf(race) ? framesInOrder(race) : undefined));
  if (!one || !other || one[0].function !== other[0].function) return false;
  if (isOnSharedMemory(a) !== isOnSharedMemory(b) || (reachOf(a) === "grid") !== (reachOf(b) === "grid")) return false;
  const [ours, theirs] = [one, other].map(([start, end]) =>
    [start, end].map(({ instruction }) => instruction.range.line),
  );
  return Math.max(ours[0], theirs[0]) < Math.min(ours[1], theirs[1]);
}

function shareCause({ example: a }: RacingPair, { example: b }: RacingPair): boolean {
  return shareLine(a, b) || shareLock(a, b) || shareLock(b, a) || shareGap(a, b);
}

export function groupByCause(pairs: readonly RacingPair[]): RacingPair[][] {
  const left = new Set(pairs);
  const groups: RacingPair[][] = [];
  for (const seed of left) {
    const group = [seed];
    left.delete(seed);
    for (const member of group) {
      for (const other of left) if (shareCause(member, other) && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}
