import { Rerun } from "../../machine/compiled/plan.ts";
import type { Slices } from "./history.ts";
import type { Inferior } from "./inferior.ts";

/**
 * A machine that has compiled a kernel may find out later that it should not have, as when that kernel has a race.
 * It then notes that for the next machine and is of no more use. This starts the work again from where it began,
 * so the work must print nothing, and must keep nothing of a machine from one try to the next.
 */
export function* retrying<Result>(inferior: Inferior, work: () => Slices<Result>): Slices<Result> {
  const restore = inferior.save();
  for (let isFirst = true; ; isFirst = false) {
    try {
      if (!isFirst) yield* restore();
      return yield* work();
    } catch (thrown) {
      if (!(thrown instanceof Rerun)) throw thrown;
    }
  }
}
