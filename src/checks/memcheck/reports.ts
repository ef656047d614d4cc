import type { Message } from "../../ir/message.ts";
import type { Report } from "../../machine/observer.ts";
import type { Position, Warp } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { allocationNotes } from "../naming.ts";
import {
  actorPhrase,
  calleeAt,
  doneBy,
  joinPhrases,
  launchNotes,
  launchShape,
  linePhrase,
  originNotes,
  userFrames,
  userRange,
} from "../threads.ts";
import { isInThrust } from "./library-advice.ts";
import { memcheckText as text } from "./messages.ts";

export type ReportOf<Kind extends Report["kind"]> = Extract<Report, { kind: Kind }>;

export function describeApiError(report: ReportOf<"api-error">, position: Position): Description {
  const { call, name, reason, allocation } = report;
  const subject = call === "cudaLaunchKernel" ? "launch" : "api";
  const inDestructor = userFrames(position).some((frame) => frame.function.name.includes("::~"));
  const failure = text.message(subject, { call, name, text: report.text });
  return {
    kind: "api-error",
    severity: "error",
    range: userRange(position),
    title: text.message(`${subject}Title`, { call, name }),
    explanation: joinPhrases("sentences", reason ? [failure, reason] : [failure]),
    fix: text.message(
      inDestructor && allocation?.freedAt ? "copiedOwnerFix" : report.ofLibrary ? "statusFix" : `${subject}Fix`,
    ),
    onRealGpu: text.message("apiOnGpu"),
    inRealTool: report.ofLibrary ? undefined : text.message("apiInTool", { name }),
    notes: [...allocationNotes(allocation), ...originNotes(position)],
    about: allocation,
    ...(isInThrust(position) && !call.startsWith("cudaFree") && thrustFailure(report, failure)),
  };
}

/** Thrust made the call, and turns its error into an exception. */
function thrustFailure({ call, name, reason }: ReportOf<"api-error">, failure: Message): Partial<Description> {
  const sentences = [text.message("madeByThrust", { call }), failure, ...(reason ? [reason] : [])];
  return {
    explanation: joinPhrases("sentences", sentences),
    ...(name === "cudaErrorInvalidValue" && { fix: text.message("thrustCopyFix") }),
    onRealGpu: text.message("thrustThrowsOnGpu"),
  };
}

export function describeAssert({ expression }: ReportOf<"assert">, warp: Warp, lane: number): Description {
  const position = warp.position();
  return {
    kind: "assert",
    severity: "error",
    range: userRange(position),
    title: text.message("assertTitle"),
    explanation: text.message("assert", { actor: actorPhrase(warp, lane), expression }),
    fix: text.message("assertFix"),
    onRealGpu: text.message(warp.block ? "assertOnGpu" : "hostAssertOnGpu"),
    notes: [...originNotes(position), ...launchNotes(warp.block?.launch)],
    ...doneBy(warp, warp.active, "calling", position),
  };
}

export function describeTrap({ cause }: ReportOf<"trap">, warp: Warp, lane: number): Description {
  const position = warp.position();
  const launch = warp.block?.launch;
  const launchedAt = cause === "gridBarrier" ? launch?.task.queuedAt : undefined;
  const args = {
    actor: actorPhrase(warp, lane),
    callee: calleeAt(position) ?? "__trap",
    line: linePhrase(launchedAt ?? position),
  };
  return {
    kind: cause === "trap" ? "assert" : "api-error",
    severity: "error",
    range: userRange(position),
    locations: launchedAt && [userRange(launchedAt)],
    title: text.message(`${cause}Title`),
    explanation: text.message(cause, args),
    fix: text.message(`${cause}Fix`),
    onRealGpu: text.message("killedOnGpu"),
    inRealTool: text.message("trapInTool"),
    notes: [...originNotes(position), ...launchNotes(launch)],
    ...doneBy(warp, warp.active, "calling", position),
  };
}

export function describeCrash(report: ReportOf<"invalid-free" | "host-fault">, warp: Warp, lane: number): Description {
  const position = warp.position();
  const subject = report.kind === "invalid-free" ? "invalidFree" : "hostFault";
  return {
    kind: warp.block ? "api-error" : "host-fault",
    severity: "error",
    range: userRange(position),
    title: text.message(`${subject}Title`),
    explanation: report.reason,
    fix: text.message(`${subject}Fix`),
    ...(!warp.block && { onRealGpu: text.message("hostCrashOnGpu"), inRealTool: text.message("hostInTool") }),
    notes: [
      ...allocationNotes(report.kind === "invalid-free" ? report.allocation : undefined),
      ...originNotes(position),
    ],
    ...doneBy(warp, 1 << lane, "calling", position),
  };
}

export function describeLostOutput({ printedAt, launch }: ReportOf<"lost-output">): Description {
  return {
    kind: "lost-output",
    severity: "error",
    range: userRange(launch.task.queuedAt),
    locations: [userRange(printedAt)],
    title: text.message("lostTitle"),
    explanation: text.message("lost", { kernel: launch.name, line: linePhrase(printedAt) }),
    fix: text.message("lostFix"),
    onRealGpu: text.message("lostOnGpu"),
    inRealTool: text.message("notInTool"),
    launch: launchShape(launch),
  };
}

export function describeSpoiledOutput(report: ReportOf<"spoiled-output">, warp: Warp, lane: number): Description {
  const { cause } = report;
  const position = warp.position();
  const { launch } = warp.block!;
  const detail = cause === "conversion" ? report.conversion : report.amount;
  // The driver empties the buffer while a kernel runs, and may keep up with a few threads.
  const mayKeepUp = cause === "buffer" && launch.blockCount * launch.threadsPerBlock <= report.amount;
  return {
    kind: "lost-output",
    severity: mayKeepUp ? "warning" : "error",
    range: userRange(position),
    title: text.message(`${cause}PrintfTitle`, { detail }),
    explanation: text.message(`${cause}Printf`, { actor: actorPhrase(warp, lane), detail }),
    fix: text.message(`${cause}PrintfFix`),
    onRealGpu: text.message(mayKeepUp ? "slowPrintfOnGpu" : `${cause}PrintfOnGpu`),
    inRealTool: text.message("notInTool"),
    notes: [...originNotes(position), ...launchNotes(launch)],
    ...doneBy(warp, 1 << lane, "calling", position),
  };
}
