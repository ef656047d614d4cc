import type { Message, Note } from "../../ir/message.ts";
import type { BadWarpMask, Stuck, WarpCall } from "../../machine/observer.ts";
import { lowestLane, WARP_SIZE } from "../../machine/views.ts";
import type { LaneMask, Warp } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { calleeAt, doneBy, lanesPhrase, originNotes, spellBlock, userRange } from "../threads.ts";
import { synccheckText as text } from "./messages.ts";

function spellMask(mask: LaneMask): string {
  return `0x${(mask >>> 0).toString(16).padStart(8, "0")}`;
}

function aliveLanes(warp: Warp): LaneMask {
  return warp.exits.reduce((alive, exit) => alive & ~exit.lanes, warp.existing);
}

function callArguments({ warp, position, intrinsic, lanes, named }: WarpCall): NonNullable<Message["args"]> {
  const { launch, index } = warp.block;
  return {
    warp: warp.index,
    block: spellBlock(launch, index),
    kernel: launch.name,
    callee: calleeAt(position) ?? intrinsic,
    lanes: lanesPhrase(lanes),
    mask: spellMask(named),
  };
}

function aboutCall(
  { warp, position, lanes, named }: WarpCall,
  callers: LaneMask,
  faulty: LaneMask,
): Pick<Description, "kind" | "range" | "notes" | "picture" | "groups" | "launch" | "moment"> {
  return {
    kind: "bad-warp-mask",
    range: userRange(position),
    notes: originNotes(position),
    ...doneBy(warp, lanes, "calling", position),
    picture: {
      kind: "mask",
      warp: warp.index,
      mask: named >>> 0,
      callers: callers >>> 0,
      alive: aliveLanes(warp) >>> 0,
      faulty: faulty >>> 0,
    },
  };
}

export function describeAbsentCaller(problem: BadWarpMask): Description {
  const { lanes, named, present, intrinsic } = problem;
  return {
    ...aboutCall(problem, lanes | present, lanes),
    severity: "error",
    title: text.message("callerAbsentTitle"),
    explanation: text.message("callerAbsent", {
      ...callArguments(problem),
      named: named === 0 ? text.message("noLane") : text.message("onlyLanes", { lanes: lanesPhrase(named) }),
    }),
    fix: text.message("callerAbsentFix"),
    onRealGpu: text.message("callerAbsentOnGpu"),
    inRealTool: text.message(intrinsic === "syncwarp" ? "syncwarpInTool" : "intrinsicInTool"),
  };
}

export function describeAbsentSource(problem: BadWarpMask, clock: number): Description {
  const { warp, lanes, named, present, sources } = problem;
  const lane = lowestLane(lanes);
  const source = sources[lane];
  const absent = sources.reduce((mask, from, reader) => (lanes & (1 << reader) ? mask | (1 << from) : mask), 0);
  const why = !(warp.existing & (1 << source)) ? "neverExisted" : named & (1 << source) ? "hasExited" : "notInMask";
  const about = aboutCall(problem, lanes | present, absent);
  return {
    ...about,
    moment: about.moment && { ...about.moment, clock },
    severity: "warning",
    title: text.message("sourceAbsentTitle"),
    explanation: text.message("sourceAbsent", {
      ...callArguments(problem),
      lane,
      source,
      why: text.message(why, { total: warp.block.launch.threadsPerBlock, mask: spellMask(named) }),
    }),
    fix: text.message("sourceAbsentFix"),
    onRealGpu: text.message("sourceAbsentOnGpu"),
    inRealTool: text.message("sourceAbsentInTool"),
  };
}

export function describeBadWidth(problem: BadWarpMask): Description {
  const { lanes, present, width = 0 } = problem;
  const { picture: _mask, ...about } = aboutCall(problem, lanes | present, lanes);
  // Only the lowest five bits count, so a multiple of 32 acts as 32.
  const actsAsWarp = width % WARP_SIZE === 0;
  return {
    ...about,
    severity: actsAsWarp ? "warning" : "error",
    title: text.message("widthTitle", { width }),
    explanation: text.message("width", { ...callArguments(problem), width }),
    fix: text.message("widthFix"),
    onRealGpu: text.message(actsAsWarp ? "wholeWidthOnGpu" : "widthOnGpu"),
    inRealTool: text.message("sourceAbsentInTool"),
  };
}

/** `stuck` has lanes in an intrinsic. The first call stands for the rest. */
export function describeStuckIntrinsic({ inIntrinsics, atBarriers }: Stuck): Description {
  const [call] = inIntrinsics;
  const { warp, named, intrinsic } = call;
  const inWarp = inIntrinsics.filter((other) => other.warp === warp);
  const matches = (other: WarpCall): boolean => other.named === named && other.intrinsic === intrinsic;
  const callers = inWarp.filter(matches).reduce((lanes, other) => lanes | other.lanes, 0);
  const missing = named & aliveLanes(warp) & ~callers;

  const atOtherCalls = inWarp.filter((other) => other.lanes & missing);
  const whereMissing: Note[] = [
    ...atOtherCalls.slice(0, 2).map((other) => ({
      message: text.message("otherMaskNote", { lanes: lanesPhrase(other.lanes), mask: spellMask(other.named) }),
      range: userRange(other.position),
    })),
    ...atBarriers
      .filter((group) => group.lanes[warp.index] & missing)
      .map((group) => ({
        message: text.message("atBarrierNote", { lanes: lanesPhrase(group.lanes[warp.index] & missing) }),
        range: userRange(group.position),
      })),
  ];
  return {
    ...aboutCall(call, callers, missing),
    severity: "error",
    locations: atOtherCalls.map((other) => userRange(other.position)),
    title: text.message("stuckTitle"),
    explanation: text.message("stuck", { ...callArguments(call), missing: lanesPhrase(missing) }),
    fix: text.message("stuckFix"),
    onRealGpu: text.message("stuckOnGpu"),
    notes: [...whereMissing, ...originNotes(call.position)],
  };
}
