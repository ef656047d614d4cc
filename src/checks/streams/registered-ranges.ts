import type { Program } from "../../ir/program.ts";
import type { Loan, Observer, WarpAccess } from "../../machine/observer.ts";
import { lanesOf, lowestLane } from "../../machine/views.ts";
import type { ByteRange } from "../../machine/views.ts";
import type { IncidentBody } from "../evidence.ts";
import { CauseList } from "../ledger.ts";
import type { Check, Description, Ledger } from "../ledger.ts";
import { whereabouts } from "../naming.ts";
import { deviceThread, lineKey, threadOf } from "../threads.ts";
import { streamsText as text } from "./messages.ts";
import { callsAny, describeUse, nameOfUsed, type Use, useByKernel, useByTransfer } from "./uses.ts";

const LISTED_RANGES = 4;

function describe(access: WarpAccess, lanes: number, registered: readonly ByteRange[]): Description {
  const use = useByKernel(access, lanes);
  const listed = registered.slice(0, LISTED_RANGES).map(({ start, end }) => `${start}-${end - 1}`);
  const ranges = [...listed, ...(registered.length > LISTED_RANGES ? ["…"] : [])].join(", ");
  return {
    ...describeUse(use, text.message("unregisteredWhy", { offset: access.offsets[lowestLane(lanes)], ranges })),
    title: text.message("unregisteredTitle", { name: nameOfUsed(use) }),
    fix: text.message("unregisteredFix"),
    onRealGpu: text.message("unregisteredOnGpu"),
    inRealTool: text.message("unregisteredInTool"),
  };
}

function describeFreed(use: Use): Description {
  return {
    ...describeUse(use, text.message("registeredFreedWhy")),
    kind: "host-fault",
    title: text.message("freedTitle", { name: nameOfUsed(use) }),
    fix: text.message("registeredFreedFix"),
    onRealGpu: text.message("registeredFreedOnGpu"),
  };
}

/** The real tool takes each range for an allocation, and names the nearest one before the access. */
function incidentOf(access: WarpAccess, lane: number, registered: readonly ByteRange[]): IncidentBody {
  const { warp, allocation, offsets, kind, size } = access;
  const inOrder = registered.toSorted((a, b) => a.start - b.start);
  const { start, end } = inOrder.findLast((range) => range.start <= offsets[lane]) ?? inOrder[0];
  const at = { ...whereabouts(allocation, offsets[lane] - start), allocationBytes: end - start };
  const by = deviceThread(warp.block, threadOf(warp, lane), warp.position());
  return { kind: "invalid-access", access: kind, size, misaligned: false, at, by };
}

/** Finds accesses by kernels to the parts of a host buffer that `cudaHostRegister` was not given, and copies that outlast the buffer. */
export function createRegisteredRangeCheck(ledger: Ledger, program: Program | undefined): Check {
  const causes = new CauseList(ledger);

  function access(access: WarpAccess): void {
    const { warp, allocation, offsets, size } = access;
    const { registered } = allocation;
    if (!registered) return;
    const covers = (byte: number): boolean => registered.some(({ start, end }) => start <= byte && byte < end);
    const outside = lanesOf(access.lanes).filter((lane) => !covers(offsets[lane]) || !covers(offsets[lane] + size - 1));
    if (outside.length === 0) return;
    const lanes = outside.reduce((mask, lane) => mask | (1 << lane), 0);
    const cause = causes.cause(lineKey(warp.position()), () => describe(access, lanes, registered));
    cause.tally.count(outside.length, warp.block);
    for (const lane of outside) cause.tally.witness(() => incidentOf(access, lane, registered));
  }

  const report: Observer["report"] = (event) => {
    if (event.kind !== "copy-after-free" || !event.allocation.registered) return;
    const use = useByTransfer(event.task, event.allocation, event.writes);
    causes.cause(`freed ${lineKey(use.position)}`, () => describeFreed(use)).tally.count(1);
  };

  function lend(loan: Loan): void {
    const { registered, size } = loan.allocation;
    loan.isRefused ||=
      loan.borrower !== undefined && registered?.every(({ start, end }) => end - start < size) === true;
  }

  return {
    observer: callsAny(program, ["cudaHostRegister"]) ? { access, report, lend, cleanBlocks() {} } : {},
    drafts: () => causes.drafts(),
  };
}
