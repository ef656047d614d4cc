/** The memory cap. Past it, a new range is merged with its neighbour, including the gap between them. */
const MOST_RANGES = 64 * 1024;

interface Range<Value> {
  start: number;
  end: number;
  readonly value: Value;
  /** False if the range may hold offsets for which its value was never set. */
  isExact: boolean;
}

export interface Found {
  readonly offset: number;
  readonly isExact: boolean;
}

/** A value for each of some stretches of offsets. */
export class RangeMap<Value> {
  /** In order, and without overlaps. */
  private readonly ranges: Range<Value>[] = [];

  /** The index of the first range that ends after `offset`. */
  private search(offset: number): number {
    let low = 0;
    for (let high = this.ranges.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.ranges[middle].end <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  set(start: number, end: number, value: Value): void {
    const { ranges } = this;
    const first = this.search(start - 1);
    const left = ranges[first];
    let past = first;
    while (past < ranges.length && ranges[past].start <= end) past++;
    // A loop over an array comes here for each element.
    if (past === first + 1 && left.value === value && left.start <= start)
      return void (left.end = Math.max(left.end, end));

    const made = { start, end, value, isExact: true };
    const parts = [made];
    if (past > first) {
      const right = ranges[past - 1];
      if (left.value === value && left.isExact) made.start = Math.min(start, left.start);
      else if (left.start < start) parts.unshift({ ...left, end: start });
      if (right.value === value && right.isExact) made.end = Math.max(end, right.end);
      else if (right.end > end) parts.push({ ...right, start: end });
    }
    ranges.splice(first, past - first, ...parts);
    while (ranges.length > MOST_RANGES) {
      const at = Math.min(Math.max(this.search(start) - 1, 0), ranges.length - 2);
      ranges.splice(at, 2, { start: ranges[at].start, end: ranges[at + 1].end, value, isExact: false });
    }
  }

  /** The first offset from `start` up to `end` whose value is wanted. */
  find(start: number, end: number, isWanted: (value: Value) => boolean): Found | undefined {
    const { ranges } = this;
    for (let at = this.search(start); at < ranges.length && ranges[at].start < end; at++)
      if (isWanted(ranges[at].value)) return { offset: Math.max(start, ranges[at].start), isExact: ranges[at].isExact };
    return undefined;
  }

  liesWithin(start: number, end: number): boolean {
    const { ranges } = this;
    return start <= ranges[0].start && ranges[ranges.length - 1].end <= end;
  }
}
