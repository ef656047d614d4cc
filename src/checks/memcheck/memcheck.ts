import { placeKey } from "../../ir/places.ts";
import type { InvalidAccess, Report } from "../../machine/observer.ts";
import type { Allocation, Warp } from "../../machine/views.ts";
import { CauseList, KEPT_INCIDENTS } from "../ledger.ts";
import type { Cause, Check, Description, Ledger } from "../ledger.ts";
import { whereabouts } from "../naming.ts";
import { codeFrames, deviceThread, lineKey, threadOf, userRange } from "../threads.ts";
import { describeInvalidAccess, isOthersLocal } from "./invalid-access.ts";
import { leakIncident, LeakWatch } from "./leaks.ts";
import { describeLibraryFault } from "./library-fault.ts";
import { describeMemset } from "./memset-value.ts";
import { memcheckText as text } from "./messages.ts";
import {
  describeApiError,
  describeAssert,
  describeCrash,
  describeLostOutput,
  describeSpoiledOutput,
  describeTrap,
} from "./reports.ts";
import { describeTextureFault, endsKernel } from "./texture-fault.ts";
import type { ReportOf } from "./reports.ts";
import { describeStackOverflow } from "./stack-overflow.ts";

/** These only hand back the error of an earlier call. */
const ERROR_QUERIES = new Set(["cudaGetLastError", "cudaPeekAtLastError"]);

/** The real tool stops a kernel itself before an invalid access, so under it the calls that follow fail with this. */
const STOPPED_BY_TOOL = { code: 719, name: "cudaErrorLaunchFailure", text: "unspecified launch failure" };

type Abort = "assert" | "trap" | "double-free" | "stack-overflow";

/** Finds invalid accesses, failed runtime calls and assertions, leaks, and output that is lost. */
export function createMemcheck(ledger: Ledger): Check {
  const causes = new CauseList(ledger);
  const leaks = new LeakWatch();
  /** What killed a kernel, until the device is reset. */
  let kernelFault: Cause | undefined;
  let hostKnowsOfFault = false;
  let lastApiError: Cause | undefined;

  function invalidAccess(access: InvalidAccess): void {
    const { warp, position, kind, size, faults, fatal } = access;
    const { block } = warp;
    const key = `${kind} ${faults[0].cause} ${lineKey(position)} ${placeKey(faults[0].allocation?.range)}`;
    const cause = causes.cause(key, () => describeInvalidAccess(access));
    cause.tally.count(faults.length, block);
    if (!block) return;
    if (fatal) kernelFault ??= cause;
    // The real tool cannot tell whose local a thread reaches.
    if (kind === "call" || isOthersLocal(faults[0])) return;
    for (const { lane, cause: why, allocation, offset, address } of faults) {
      if (why === "atomic-on-local") {
        cause.tally.witness(() => ({ kind: "trap", by: deviceThread(block, threadOf(warp, lane), position) }));
        continue;
      }
      cause.tally.witness(
        () => ({
          kind: "invalid-access",
          access: kind,
          size,
          misaligned: why === "misaligned",
          at: whereabouts(allocation, offset ?? Number(BigInt.asUintN(32, address)) + 2 ** 31),
          by: deviceThread(block, threadOf(warp, lane), position),
        }),
        allocation?.space === "constant",
      );
    }
  }

  function apiError(report: ReportOf<"api-error">, warp: Warp): void {
    const { call, code, name, sticky } = report;
    const position = warp.position();
    const repeatsLast = ERROR_QUERIES.has(call) || name === "cudaErrorStreamCaptureInvalidated";
    let cause = sticky ? (kernelFault ?? (repeatsLast ? lastApiError : undefined)) : undefined;
    if (!cause) {
      cause = causes.cause(`api ${call} ${name} ${lineKey(position)}`, () => describeApiError(report, position));
      cause.tally.count(1);
      lastApiError = cause;
      // `abort` and `exit` also end a kernel, of which this is the first sign.
      if (sticky && !ERROR_QUERIES.has(call)) kernelFault = cause;
    } else if (cause === kernelFault && !hostKnowsOfFault) {
      const note = { message: text.message("firstErrorNote", { call, name }), range: userRange(position) };
      cause.description = { ...cause.description, notes: [...(cause.description.notes ?? []), note] };
    }
    hostKnowsOfFault ||= cause === kernelFault;
    if (report.ofLibrary) return;
    const stopped = ["invalid-access", "stack-overflow"].includes(cause.tally.incidents[0]?.kind);
    const error = stopped ? STOPPED_BY_TOOL : { code, name, text: report.text };
    cause.tally.witness(() => ({ kind: "api-error", call, ...error, hostStack: codeFrames(position) }));
  }

  function free(allocation: Allocation): void {
    leaks.free(allocation);
    const failedFrees = allocation.origin === "runtime" ? kernelFault?.tally.failedFrees : undefined;
    if (failedFrees && failedFrees.length < KEPT_INCIDENTS)
      failedFrees.push({ ...leakIncident(allocation), order: ledger.nextOrder() });
  }

  /** For a fault that ends the program on the host, and the kernel on the device. */
  function abort(cause: Cause, warp: Warp, lane: number, kind: Abort | undefined): void {
    const { block } = warp;
    cause.tally.count(1, block);
    if (!block) return;
    kernelFault ??= cause;
    if (kind) cause.tally.witness(() => ({ kind, by: deviceThread(block, threadOf(warp, lane), warp.position()) }));
  }

  function report(report: Report, warp: Warp, lane: number): void {
    const causeHere = (describe: () => Description): Cause =>
      causes.cause(`${report.kind} ${lineKey(warp.position())}`, describe);
    switch (report.kind) {
      case "api-error":
        return apiError(report, warp);
      case "assert":
        return abort(
          causeHere(() => describeAssert(report, warp, lane)),
          warp,
          lane,
          "assert",
        );
      case "trap":
        return abort(
          causeHere(() => describeTrap(report, warp, lane)),
          warp,
          lane,
          "trap",
        );
      case "texture-fault": {
        const cause = causeHere(() => describeTextureFault(report, warp, lane));
        return endsKernel(report.cause) ? abort(cause, warp, lane, undefined) : cause.tally.count(1, warp.block);
      }
      case "invalid-free":
      case "host-fault": {
        const isSecondFree = report.kind === "invalid-free" && report.allocation?.live === false;
        const cause = causeHere(() => describeCrash(report, warp, lane));
        return abort(cause, warp, lane, isSecondFree ? "double-free" : undefined);
      }
      case "library-fault": {
        const key = `library ${report.operand.name} ${lineKey(report.task.queuedAt)}`;
        const cause = causes.cause(key, () => describeLibraryFault(report));
        if (report.fatal) kernelFault ??= cause;
        return cause.tally.count(1);
      }
      case "lost-output": {
        const key = `lost ${lineKey(report.launch.task.queuedAt)}`;
        return causes.cause(key, () => describeLostOutput(report)).tally.count(1);
      }
      case "spoiled-output": {
        const key = report.cause === "buffer" ? "printf buffer" : `printf ${lineKey(warp.position())}`;
        return causes.cause(key, () => describeSpoiledOutput(report, warp, lane)).tally.count(1, warp.block);
      }
      case "stack-overflow": {
        const describe = (): Description => describeStackOverflow(report, warp, lane);
        const cause = causes.cause(`stack ${placeKey(report.callee.range)}`, describe);
        if (!report.fatal) return cause.tally.count(1, warp.block);
        // What was only likely at a lesser depth is now certain.
        cause.description = describe();
        return abort(cause, warp, lane, "stack-overflow");
      }
      case "memset": {
        const description = describeMemset(report, warp, lane);
        return description && causeHere(() => description).tally.count(1, warp.block);
      }
      case "device-reset":
        leaks.report(causes, "atReset", kernelFault !== undefined);
        kernelFault = undefined;
        hostKnowsOfFault = false;
    }
  }

  return {
    observer: {
      allocate: (allocation) => leaks.allocate(allocation),
      free,
      invalidAccess,
      report,
      end(ending) {
        if (ending === "exited") leaks.report(causes, "atExit", kernelFault !== undefined);
      },
    },
    drafts: () => causes.drafts(),
  };
}
