// For each allocation, racecheck lists the launches that no later one is known to follow. A kernel may launch thousands
// of unordered child grids, and each would be compared with all the others. So past a few, one entry stands for their
// whole family. That entry is ordered with fewer tasks than they were, which only makes racecheck look more closely.
import type { Borrower } from "../../machine/observer.ts";
import type { ByteRange, Task } from "../../machine/views.ts";

const MOST_APART = 32;

/** What compiled blocks have accessed. */
export interface Borrowing extends Pick<Borrower, "reads" | "writes" | "rerun"> {
  readonly task: Task;
}

/** The list with `task` in it, and without the tasks that come before `task`. */
export function withTask(tasks: readonly Task[], task: Task): Task[] {
  const added = tasks.length >= MOST_APART ? (task.familyEnd ?? task) : task;
  return [...tasks.filter((earlier) => !added.isAfter(earlier)), added];
}

export const isEmpty = ({ start, end }: ByteRange): boolean => start >= end;

function hull(ranges: readonly ByteRange[]): ByteRange {
  const used = ranges.filter((range) => !isEmpty(range));
  return { start: Math.min(...used.map(({ start }) => start)), end: Math.max(...used.map(({ end }) => end)) };
}

/** Whether all that conflicts with `earlier` also conflicts with `later`. */
function covers(later: Borrowing, earlier: Borrowing): boolean {
  const within = (a: ByteRange, b: ByteRange): boolean => isEmpty(a) || (b.start <= a.start && a.end <= b.end);
  const coversReads = within(earlier.reads, later.reads) || within(earlier.reads, later.writes);
  return later.task.isAfter(earlier.task) && coversReads && within(earlier.writes, later.writes);
}

/** The list with `added` at its end, and without what that covers. */
export function withBorrowing(all: readonly Borrowing[], added: Borrowing): Borrowing[] {
  const kept = all.filter((earlier) => !covers(added, earlier));
  const { id, familyEnd } = added.task;
  const relatives = kept.filter(({ task }) => task.id === id);
  if (!familyEnd || relatives.length < MOST_APART) return [...kept, added];
  const family: Borrowing = {
    task: familyEnd,
    reads: hull(relatives.map(({ reads }) => reads)),
    writes: hull(relatives.map(({ writes }) => writes)),
    rerun: relatives.at(-1)!.rerun,
  };
  return [...kept.filter(({ task }) => task.id !== id), family, added];
}
