import type { Stream, Task } from "../../machine/views.ts";
import { RangeMap } from "./range-map.ts";
import type { Found } from "./range-map.ts";
import type { Site } from "./sites.ts";

/* Copies, memsets and host code access long stretches of memory, so they are kept as ranges and not as stamps. */

/** When a range was accessed: by a queued task, or by the main thread just after it had queued the task with this id. */
export type When = Task | number;

/** Whether `earlier` happens before an access that is being made at `when`. */
export function isOrdered(earlier: When, when: When): boolean {
  if (typeof when === "number") return typeof earlier === "number" || earlier.awaited;
  return typeof earlier === "number" ? when.followsHost(earlier) : when.isAfter(earlier);
}

/**
 * When one site last accessed each byte, on the host or in one stream. The last time is enough: such accesses follow
 * one another, so whatever races with an earlier one also races with a later one.
 */
export interface RangeRecord {
  readonly site: Site;
  /** Absent for the host. */
  readonly stream: Stream | undefined;
  readonly times: RangeMap<When>;
  latest: When;
}

/** The first offset at which an access at `when` races with a record. */
export function raceIn(
  record: RangeRecord,
  start: number,
  end: number,
  writes: boolean,
  when: When,
): Found | undefined {
  if ((!writes && record.site.kind === "read") || isOrdered(record.latest, when)) return undefined;
  return record.times.find(start, end, (earlier) => !isOrdered(earlier, when));
}

/** The range accesses to one allocation. */
export class RangeHistory {
  records: RangeRecord[] = [];

  add(site: Site, when: When, start: number, end: number): void {
    const stream = typeof when === "number" ? undefined : when.stream;
    let record = this.records.findLast((old) => old.site === site && old.stream === stream);
    if (!record) {
      // Whatever would race with such a record also races with the new one.
      const isCovered = (old: RangeRecord): boolean =>
        old.times.liesWithin(start, end) &&
        (site.kind !== "read" || old.site.kind === "read") &&
        (stream ? isOrdered(old.latest, when) : !old.stream);
      record = { site, stream, times: new RangeMap(), latest: when };
      this.records = [...this.records.filter((old) => !isCovered(old)), record];
    }
    record.times.set(start, end, when);
    record.latest = when;
  }
}
