import type { WarpAccess } from "../../machine/observer.ts";
import { lowestLane, WARP_SIZE } from "../../machine/views.ts";

/** A record is these fields, then each lane's offset. */
const FIELD = { site: 0, clock: 1, firstThread: 2, lanes: 3, size: 4, offsets: 5 };
const RECORD = FIELD.offsets + WARP_SIZE;
const CAPACITY = 4096 * RECORD;

/**
 * Reads of a shared variable that nothing has written since the last barrier. They can race only with a write before
 * the next barrier, which a correct kernel seldom makes, so they wait here and mostly never reach the shadow.
 */
export class PendingReads {
  private records = new Int32Array(16 * RECORD);
  private end = 0;

  get isFull(): boolean {
    return this.end === CAPACITY;
  }

  add({ warp, lanes, offsets, size }: WarpAccess, site: number): void {
    if (this.end === this.records.length) {
      const grown = new Int32Array(2 * this.end);
      grown.set(this.records);
      this.records = grown;
    }
    const { records, end } = this;
    records[end + FIELD.site] = site;
    records[end + FIELD.clock] = warp.clock;
    records[end + FIELD.firstThread] = warp.index * WARP_SIZE;
    records[end + FIELD.lanes] = lanes;
    records[end + FIELD.size] = size;
    records.set(offsets, end + FIELD.offsets);
    this.end += RECORD;
  }

  clear(): void {
    this.end = 0;
  }

  drain(visit: (thread: number, start: number, size: number, site: number, clock: number) => void): void {
    const { records } = this;
    for (let at = 0; at < this.end; at += RECORD) {
      for (let rest = records[at + FIELD.lanes]; rest !== 0; rest &= rest - 1) {
        const lane = lowestLane(rest);
        const thread = records[at + FIELD.firstThread] + lane;
        visit(
          thread,
          records[at + FIELD.offsets + lane],
          records[at + FIELD.size],
          records[at + FIELD.site],
          records[at + FIELD.clock] >>> 0,
        );
      }
    }
    this.clear();
  }
}
