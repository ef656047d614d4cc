// What a run that has not ended says of itself: what stopped it, how far it got, and what would let it end.
import type { Message } from "../ir/message.ts";
import { engineTexts } from "./messages.ts";
import type { Limit, RunOptions, RunProgress, Usage } from "./result.ts";

/** A limit that we suggest has this much room, since the pace changes and more may follow the launch. */
const MARGIN = 1.5;
/** For the next try, where nothing shows how much work is left. */
const GROWTH = 4;

export interface Interruption {
  /** Absent if the user stopped the run. */
  readonly limit: Limit | undefined;
  readonly limits: Usage;
  readonly progress: RunProgress;
  /** What had been used when the running launch began. */
  readonly atLaunchStart: Usage;
}

/** Upwards, to two digits. */
function rounded(value: number): number {
  const unit = 10 ** Math.max(Math.floor(Math.log10(value)) - 1, 0);
  return Math.ceil(value / unit) * unit;
}

function whereItWas({ launch, launchesStarted: count }: RunProgress): Message {
  if (!launch) return engineTexts.message(count === 0 ? "beforeLaunches" : "betweenLaunches", { count });
  const { index, kernel, blocksDone, blockCount } = launch;
  return engineTexts.message("inLaunch", { number: index + 1, kernel, done: blocksDone, count: blockCount });
}

/** Why the run is so long, and a limit that is worth trying. */
function outlook(limit: Limit, { progress, atLaunchStart }: Interruption): { message: Message; needed: number } {
  const { launch, launchesStarted } = progress;
  const used = progress[limit];
  const usedByLaunch = launch ? used - atLaunchStart[limit] : 0;
  const isMostlyThisLaunch = 2 * usedByLaunch >= used;
  if (launch && isMostlyThisLaunch && launch.blocksDone > 0) {
    const needed = atLaunchStart[limit] + (usedByLaunch * launch.blockCount) / launch.blocksDone;
    const total = engineTexts.message(limit, { count: rounded(needed) });
    return { message: engineTexts.message("largeGrid", { total, count: launch.blocksDone }), needed: MARGIN * needed };
  }
  const cause = launch && isMostlyThisLaunch ? "longBlock" : launchesStarted > 1 ? "manyLaunches" : "longHostCode";
  return { message: engineTexts.message(cause), needed: GROWTH * used };
}

export function describeInterruption(interruption: Interruption, { limitSettings }: RunOptions): Message {
  const { limit, limits, progress } = interruption;
  const where = whereItWas(progress);
  if (!limit) return engineTexts.message("stopped", { steps: progress.steps, where });
  const { message, needed } = outlook(limit, interruption);
  const stopped = engineTexts.message(limit === "steps" ? "stepLimit" : "timeLimit", {
    amount: engineTexts.message(limit, { count: limit === "steps" ? progress.steps : limits.seconds }),
    where,
    outlook: message,
  });
  if (!limitSettings) return stopped;
  return engineTexts.message("howToGoOn", { stopped, setting: limitSettings[limit] + rounded(Math.max(needed, 1)) });
}
