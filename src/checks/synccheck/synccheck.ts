import { placeKey } from "../../ir/places.ts";
import type { BadValue, BadWarpMask, Meeting, Stuck } from "../../machine/observer.ts";
import { lanesOf } from "../../machine/views.ts";
import type { Block, Launch, Position, Warp } from "../../machine/views.ts";
import { CauseList } from "../ledger.ts";
import type { Check, Description, Draft, Ledger, Tally } from "../ledger.ts";
import { deviceThread, joinPhrases, lineKey, linePhrase, threadOf } from "../threads.ts";
import { describeBarrier, describeGridBarrier, partiesOf } from "./barrier.ts";
import type { Party } from "./barrier.ts";
import { synccheckText as text } from "./messages.ts";
import { BranchTrail } from "./split.ts";
import type { Split } from "./split.ts";
import { describeAbsentCaller, describeAbsentSource, describeBadWidth, describeStuckIntrinsic } from "./warp-mask.ts";

interface BlockHistory {
  readonly trail: BranchTrail;
  /** Threads that parted at an earlier meeting are still apart for that reason. */
  lastSplit?: Split;
}

interface Unanswered {
  readonly bad: BadWarpMask;
  /** The warp's, at the shuffle. */
  readonly clock: number;
}

/** Finds barriers that a block does not reach as one, and warp intrinsics with the wrong mask. */
export function createSynccheck(ledger: Ledger): Check {
  const causes = new CauseList(ledger);
  const histories = new Map<Block, BlockHistory>();
  /** By line: the latest shuffle in each warp that read from a lane that took no part. It is a fault once the value is used. */
  const unanswered = new WeakMap<Warp, Map<string, Unanswered>>();
  let latestUnanswered: Unanswered | undefined;
  let lastMeeting: Meeting | undefined;
  /** Of the running launch. */
  let endedBlocks = 0;
  /** Where the run has come to a deadlock, and the finding for that, if there is one. */
  let hang: { readonly position: Position; readonly tally?: Tally } | undefined;

  function historyOf(block: Block): BlockHistory {
    let history = histories.get(block);
    if (!history) histories.set(block, (history = { trail: new BranchTrail() }));
    return history;
  }

  function reportBarrier(block: Block, parties: readonly Party[], deadlock: boolean): Tally {
    const waiting = parties.filter((party) => party.state === "waiting");
    const lines = [...new Set(waiting.map((party) => lineKey(party.position)))];
    const spins = parties.some(({ state }) => state === "spinning");
    const describe = (): Description => {
      const history = historyOf(block);
      history.lastSplit = history.trail.split(parties[0].threads[0], parties[1].threads[0]) ?? history.lastSplit;
      return describeBarrier(block, parties, history.lastSplit, deadlock);
    };
    const cause = causes.cause(`barrier ${lines} ${parties[1].state} ${spins}`, describe);
    const { tally } = cause;
    // A reduction with a barrier in each arm parts whole warps at first, and then one warp. The hang matters most.
    if (deadlock && tally.occurrences > 0) {
      const description = describe();
      const onRealGpu = joinPhrases("sentences", [description.onRealGpu!, text.message("passedEarlier")]);
      cause.description = { ...description, onRealGpu };
    }
    if (deadlock) hang = { position: parties[0].position, tally };
    tally.count(1, block);
    return tally;
  }

  function gridMeet(launch: Launch): void {
    if (endedBlocks === 0 || !lastMeeting) return;
    const { block, groups } = lastMeeting;
    const describe = (): Description =>
      describeGridBarrier(block, partiesOf(block, groups)[0], launch.blockCount - endedBlocks);
    hang = { position: groups[0].position, tally: causes.cause("grid barrier", describe).tally };
    hang.tally?.count(1, block);
  }

  function barrierMeet(meeting: Meeting): void {
    const { block, groups, divergent, deadlock } = meeting;
    if (groups.length > 0) lastMeeting = meeting;
    if (divergent && groups.length > 0) {
      const parties = partiesOf(block, groups);
      const tally = reportBarrier(block, parties, deadlock);
      const [{ position, threads }] = parties;
      if (!deadlock && groups.some((group) => group.position !== position)) {
        for (const thread of threads) {
          tally.witness(() => ({ kind: "divergent-barrier", by: deviceThread(block, thread, position) }));
        }
      }
    }
    histories.get(block)?.trail.clear();
  }

  function badWarpMask(bad: BadWarpMask): void {
    const { warp, position, problem, intrinsic } = bad;
    if (problem === "source-absent") {
      latestUnanswered = { bad, clock: warp.clock };
      return void unanswered.set(warp, (unanswered.get(warp) ?? new Map()).set(lineKey(position), latestUnanswered));
    }
    const describe = problem === "caller-absent" ? describeAbsentCaller : describeBadWidth;
    const { tally } = causes.cause(`${problem} ${lineKey(position)}`, () => describe(bad));
    tally.count(1, warp.block);
    if (problem !== "caller-absent") return;
    for (const lane of lanesOf(bad.lanes)) {
      const thread = threadOf(warp, lane);
      tally.witness(
        () => ({ kind: "bad-mask", by: deviceThread(warp.block, thread, position) }),
        intrinsic !== "syncwarp",
      );
    }
  }

  function badValue({ warp, origin }: BadValue): void {
    if (origin?.kind !== "shuffle") return;
    // The value may have gone through shared memory to another warp.
    const { bad, clock } = unanswered.get(warp)?.get(placeKey(origin.range)) ?? latestUnanswered!;
    const describe = (): Description => describeAbsentSource(bad, clock);
    causes.cause(`source-absent ${lineKey(bad.position)}`, describe).tally.count(1, bad.warp.block);
  }

  function stuck(state: Stuck): void {
    const { block, inIntrinsics, atBarriers, spinning } = state;
    const waiter = inIntrinsics.at(0) ?? spinning.at(0);
    hang = waiter && { position: waiter.position };
    if (inIntrinsics.length > 0) {
      const key = `stuck ${lineKey(inIntrinsics[0].position)}`;
      causes.cause(key, () => describeStuckIntrinsic(state)).tally.count(1, block);
    } else if (atBarriers.length > 0 && spinning.length > 0) {
      reportBarrier(block, partiesOf(block, atBarriers, spinning), true);
    }
  }

  /** In a run that hangs, no finding about a barrier may leave its reader thinking that a GPU would get through. */
  function toldOfHang(draft: Draft): Draft {
    const { description, tallies } = draft;
    if (!hang || description.kind !== "divergent-barrier" || tallies[0] === hang.tally) return draft;
    const onRealGpu = text.message("hangsLaterOnGpu", { line: linePhrase(hang.position) });
    return { description: { ...description, onRealGpu }, tallies };
  }

  return {
    observer: {
      barrierBranch: (warp, whenTrue, whenFalse) => historyOf(warp.block).trail.record(warp, whenTrue, whenFalse),
      launchStart: () => void (endedBlocks = 0),
      blockEnd(block) {
        histories.delete(block);
        endedBlocks++;
      },
      cleanBlocks() {},
      gridMeet,
      barrierMeet,
      badWarpMask,
      badValue,
      stuck,
    },
    drafts: () => causes.drafts().map(toldOfHang),
  };
}
