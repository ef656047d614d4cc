// Compiled blocks leave no stamps. All that is known of them is which part of an allocation their launch has read and
// written. If anything unordered with that launch touches the same part, the run starts again with the kernel traced.
import type { Borrower, HostBorrower, Loan } from "../../machine/observer.ts";
import type { ByteRange } from "../../machine/views.ts";
import type { Span } from "./happens-before.ts";
import { type Borrowing, isEmpty, withBorrowing } from "./latest-work.ts";
import { isOrdered, raceIn, type When } from "./range-history.ts";
import type { Shadow, Shadows } from "./shadow.ts";

const overlaps = (a: ByteRange, b: ByteRange): boolean => a.start < b.end && b.start < a.end;

function conflicts({ reads, writes }: Borrowing, range: ByteRange, isWrite: boolean): boolean {
  return overlaps(writes, range) || (isWrite && overlaps(reads, range));
}

/** For an access that racecheck is told of. */
export function checkBorrowers({ borrowers }: Shadow, when: When, range: ByteRange, isWrite: boolean): void {
  for (const borrower of borrowers)
    if (!isOrdered(borrower.task, when) && conflicts(borrower, range, isWrite)) borrower.rerun();
}

export class Borrowers {
  private readonly shadows: Shadows;
  /** Those of the running launch. */
  private readonly current = new Map<Borrower, Shadow>();

  constructor(shadows: Shadows) {
    this.shadows = shadows;
  }

  launchStart(): void {
    this.current.clear();
  }

  lend(loan: Loan, span: Span): void {
    const { borrower, allocation, besideQueue } = loan;
    if (besideQueue) return this.lendToHost(loan, besideQueue);
    if (!borrower || borrower.launch.skipsChecks) return;
    const shadow = this.shadows.of(allocation);
    if (shadow.span !== span) shadow.enter(span);
    if (shadow.isReadOnly) return;
    const { task, precedesAllToCome } = borrower.launch;
    if (borrower.isTraced) return void (loan.races = "traced");
    // Compiled code does not look at stamps.
    loan.isRefused ||= shadow.interpreted.some((other) => !task.isAfter(other));
    if (loan.isRefused) return;
    const standsAlone = precedesAllToCome && shadow.followsEarlierLaunches && shadow.unorderedRanges.length === 0;
    loan.races = standsAlone ? "excluded if written" : "excluded";
    this.current.set(borrower, shadow);
  }

  private lendToHost(loan: Loan, borrower: HostBorrower): void {
    const shadow = this.shadows.of(loan.allocation);
    const earlier = [...shadow.launches, ...shadow.ranges.records.map(({ latest }) => latest)];
    loan.isRefused ||= !earlier.every((when) => isOrdered(when, borrower.lastTaskId));
    if (loan.isRefused) return;
    shadow.hostReads = borrower;
    if (borrower.writes) shadow.hostWrites = borrower;
  }

  /** Compares what the running launch has accessed with the earlier work that it does not wait for. */
  cleanBlocks(): void {
    for (const [borrower, shadow] of this.current) {
      const { reads, writes } = borrower;
      const { task } = borrower.launch;
      shadow.borrowers = withBorrowing(shadow.borrowers, { task, reads, writes, rerun: () => borrower.rerun() });
      for (const range of [reads, writes]) {
        if (isEmpty(range)) continue;
        const isWrite = range === writes;
        checkBorrowers(shadow, task, range, isWrite);
        if (shadow.ranges.records.some((record) => raceIn(record, range.start, range.end, isWrite, task)))
          borrower.rerun();
      }
    }
  }
}
