import type { WarpAccess } from "../../machine/observer.ts";
import { lowestLane, WARP_SIZE } from "../../machine/views.ts";
import type { LaneMask } from "../../machine/views.ts";
import type { HappensBefore } from "./happens-before.ts";
import { PAGE_BITS, PAGE_BYTES } from "./shadow-page.ts";
import type { ShadowPage } from "./shadow-page.ts";
import { authorOf, IN_FLIGHT, putStamp, STAMP, threadIn } from "./stamps.ts";

/*
 * Most of a run's time in racecheck is spent here. These loops check plain reads and writes of whole words, for as
 * long as program order, a barrier or the order of launches puts every stamp before the access. At the first lane that
 * needs more, a loop returns the lanes that are left. The detector checks that lane in full and calls the loop again.
 */

type Pages = readonly (ShadowPage | undefined)[];

function isPlainlySeen(
  stamps: Uint32Array,
  at: number,
  uncertain: number,
  serial: number,
  barrierClock: number,
  thread: number,
): boolean {
  const stamped = stamps[at];
  return (
    stamped < uncertain ||
    (stamped === serial &&
      (stamps[at + 1] <= barrierClock || (threadIn(stamps[at + 2]) === thread && stamps[at + 1] < IN_FLIGHT)))
  );
}

export function readWords(
  pages: Pages,
  access: WarpAccess,
  lanes: LaneMask,
  order: HappensBefore,
  site: number,
): LaneMask {
  const { offsets, size, warp } = access;
  const uncertain = order.firstUncertainSerial;
  const { serial, barrierClock } = order.block;
  const { firstSerial, traits } = order.span;
  const { clock } = warp;
  const twoBlocksSuffice = !traits.fences;
  const twoThreadsSuffice = twoBlocksSuffice && !traits.syncwarp;
  /** Two threads of the block stand for all of it if their numbers differ in a bit of at least this value. */
  const leastDistance = twoThreadsSuffice ? 1 : twoBlocksSuffice ? WARP_SIZE : 1 << 30;
  const firstThread = warp.index * WARP_SIZE;
  let previous = -1;
  let repeats = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = lowestLane(rest);
    const start = offsets[lane];
    repeats = start === previous ? repeats + 1 : 0;
    previous = start;
    if (repeats > 1 && twoThreadsSuffice) continue;
    if ((start & 3) !== 0) return rest;
    const thread = firstThread + lane;
    for (let offset = start; offset < start + size; offset += 4) {
      const page = pages[offset >> PAGE_BITS];
      if (page === undefined || page.reads === undefined || page.atomics !== undefined || page.shift === 0) return rest;
      const cell = (offset & (PAGE_BYTES - 1)) >> 2;
      const { writes } = page;
      if (writes !== undefined && !isPlainlySeen(writes.stamps, cell * STAMP, uncertain, serial, barrierClock, thread))
        return rest;
      const { stamps } = page.reads;
      const x = cell * 2 * STAMP;
      const y = x + STAMP;
      if (isPlainlySeen(stamps, x, uncertain, serial, barrierClock, thread)) {
        putStamp(stamps, x, serial, clock, authorOf(site, thread));
      } else if (isPlainlySeen(stamps, y, uncertain, serial, barrierClock, thread)) {
        putStamp(stamps, y, serial, clock, authorOf(site, thread));
      } else if (stamps[x] !== stamps[y]) {
        if (!twoBlocksSuffice || stamps[x] < firstSerial || stamps[y] < firstSerial) return rest;
      } else if (stamps[x] !== serial || threadIn(stamps[x + 2] ^ stamps[y + 2]) < leastDistance) {
        return rest;
      }
    }
  }
  return 0;
}

export function writeWords(
  pages: Pages,
  access: WarpAccess,
  lanes: LaneMask,
  order: HappensBefore,
  site: number,
): LaneMask {
  const { offsets, size, warp } = access;
  const uncertain = order.firstUncertainSerial;
  const { serial, barrierClock } = order.block;
  const { clock } = warp;
  const firstThread = warp.index * WARP_SIZE;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = lowestLane(rest);
    const start = offsets[lane];
    if ((start & 3) !== 0) return rest;
    const thread = firstThread + lane;
    for (let offset = start; offset < start + size; offset += 4) {
      const page = pages[offset >> PAGE_BITS];
      if (page === undefined || page.writes === undefined || page.atomics !== undefined || page.shift === 0)
        return rest;
      const cell = (offset & (PAGE_BYTES - 1)) >> 2;
      const { writes, reads } = page;
      if (!isPlainlySeen(writes.stamps, cell * STAMP, uncertain, serial, barrierClock, thread)) return rest;
      if (reads !== undefined) {
        const x = cell * 2 * STAMP;
        if (reads.overflow !== undefined || !isPlainlySeen(reads.stamps, x, uncertain, serial, barrierClock, thread))
          return rest;
        if (!isPlainlySeen(reads.stamps, x + STAMP, uncertain, serial, barrierClock, thread)) return rest;
        reads.stamps[x] = reads.stamps[x + STAMP] = 0;
      }
      putStamp(writes.stamps, cell * STAMP, serial, clock, authorOf(site, thread));
    }
  }
  return 0;
}
