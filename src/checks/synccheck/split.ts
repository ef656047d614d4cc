import { WARP_SIZE } from "../../machine/views.ts";
import type { DeviceWarp, LaneMask, Position } from "../../machine/views.ts";

/** For each warp, between two meetings. Threads that part later than this get no split. */
const KEPT_BRANCHES = 2048;

/** The branch at which two threads went different ways. */
export interface Split {
  readonly position: Position;
  readonly whenTrue: number;
  readonly whenFalse: number;
}

interface Turn {
  readonly position: Position;
  readonly taken: boolean;
}

class WarpTrail {
  length = 0;
  readonly positions: Position[] = [];
  readonly whenTrue: LaneMask[] = [];
  readonly whenFalse: LaneMask[] = [];
}

/** The branches on the way to a barrier that one block's warps have run since they last met. */
export class BranchTrail {
  private readonly warps: WarpTrail[] = [];

  record(warp: DeviceWarp, whenTrue: LaneMask, whenFalse: LaneMask): void {
    const trail = (this.warps[warp.index] ??= new WarpTrail());
    if (trail.length === KEPT_BRANCHES) return;
    trail.positions[trail.length] = warp.position();
    trail.whenTrue[trail.length] = whenTrue;
    trail.whenFalse[trail.length++] = whenFalse;
  }

  clear(): void {
    for (const trail of this.warps) if (trail) trail.length = 0;
  }

  /** The last branch at which the two parted without coming together again. */
  split(one: number, other: number): Split | undefined {
    const ours = this.turnsOf(one);
    const theirs = this.turnsOf(other);
    let split: Split | undefined;
    let next = 0;
    for (const { position, taken } of ours) {
      let at = next;
      while (at < theirs.length && theirs[at].position !== position) at++;
      if (at === theirs.length) continue;
      if (theirs[at].taken !== taken)
        split = { position, whenTrue: taken ? one : other, whenFalse: taken ? other : one };
      next = at + 1;
    }
    return split;
  }

  private turnsOf(thread: number): Turn[] {
    const trail = this.warps[Math.floor(thread / WARP_SIZE)] ?? new WarpTrail();
    const bit = 1 << (thread % WARP_SIZE);
    return trail.positions
      .slice(0, trail.length)
      .flatMap((position, at) =>
        (trail.whenTrue[at] | trail.whenFalse[at]) & bit ? [{ position, taken: (trail.whenTrue[at] & bit) !== 0 }] : [],
      );
  }
}
