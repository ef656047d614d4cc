// An overflow in a hot loop may happen millions of times, and only the interpreter can report one. So a check that has
// failed often enough is dropped. Its finding stands, and only the counting stops.
import type { CheckSubject } from "../ir/value-checks.ts";

const MOST_FAILURES = 10_000;

export class FailedChecks {
  readonly dropped = new Set<CheckSubject>();
  private readonly counts = new Map<CheckSubject, number>();

  /** True if the check is dropped from now on. One for unset values never is, since its next failure may have another cause. */
  count(subject: CheckSubject, failures: number): boolean {
    if (subject.kind === "unset") return false;
    const count = (this.counts.get(subject) ?? 0) + failures;
    this.counts.set(subject, count);
    if (count >= MOST_FAILURES) this.dropped.add(subject);
    return count >= MOST_FAILURES;
  }
}
