import type { Program } from "../../ir/program.ts";
import type { Borrower, Observer } from "../../machine/observer.ts";
import type { Allocation, Position, Stream, Task } from "../../machine/views.ts";
import { CauseList } from "../ledger.ts";
import type { Check, Ledger } from "../ledger.ts";
import { lineKey, linePhrase, userRange } from "../threads.ts";
import { streamsText as text } from "./messages.ts";
import { callsAny, describeUse, nameOfUsed, useByKernel, useByTransfer } from "./uses.ts";
import type { Use } from "./uses.ts";

const ORDERED_CALLS = ["cudaMallocAsync", "cudaMallocFromPoolAsync", "cudaFreeAsync"];

/** How a use lies outside the life of its memory. `unawaited` is for `cudaFree`, and the last two for `cudaFreeAsync`. */
type Flaw = "unallocated" | "unawaited" | "unordered" | "freed";

interface Free {
  readonly position: Position;
  /** Absent if the host freed the memory at once. */
  readonly marker: Task | undefined;
}

/** A use by compiled code, of which only the launch is known. To explain it, the run must start again. */
interface CompiledUse {
  readonly task: Task;
  readonly borrower: Borrower;
}

interface Life {
  allocatedBy?: Task;
  free?: Free;
  /** By stream. The last is enough, because whatever comes after it also comes after the others. */
  readonly lastUses: Map<Stream, Use | CompiledUse>;
}

const isWatched = ({ space, origin }: Allocation): boolean => space === "device" && origin === "runtime";

/** Uses are judged when they run or when the free is called, whichever is later. */
function flawBeside({ marker }: Free, task: Task): Flaw | undefined {
  if (!marker) return task.awaited ? undefined : "unawaited";
  if (marker.isAfter(task)) return undefined;
  return task.id > marker.id ? "freed" : "unordered";
}

/** Finds uses of stream-ordered memory that need not come after its allocation, or before its free. */
export function createOrderedMemoryCheck(ledger: Ledger, program: Program | undefined): Check {
  const causes = new CauseList(ledger);
  const lives = new Map<Allocation, Life>();

  function lifeOf(allocation: Allocation): Life {
    let life = lives.get(allocation);
    if (!life) lives.set(allocation, (life = { lastUses: new Map() }));
    return life;
  }

  /** `call` is the allocation or the free. */
  function report(flaw: Flaw, use: Use | CompiledUse, call: Position): void {
    if ("borrower" in use) return use.borrower.rerun();
    const cause = causes.cause(`${flaw} ${lineKey(call)}`, () => {
      const args = { name: nameOfUsed(use), line: linePhrase(call) };
      const description = describeUse(use, text.message(`${flaw}Why`, args));
      return {
        ...description,
        locations: [userRange(call)],
        title: text.message(`${flaw}Title`, args),
        fix: text.message(`${flaw}Fix`, args),
        onRealGpu: text.message(flaw === "unawaited" ? "unawaitedOnGpu" : "orderedOnGpu"),
        inRealTool: text.message(flaw === "freed" ? "freedInTool" : "orderedInTool"),
      };
    });
    cause.tally.count(1, use.block);
  }

  function checkFree(free: Free, use: Use | CompiledUse): void {
    const flaw = flawBeside(free, use.task);
    if (flaw) report(flaw, use, free.position);
  }

  /** Only a task's first access to each allocation is looked at. */
  function noteUse(task: Task, allocation: Allocation, describe: () => Use | CompiledUse): void {
    if (!isWatched(allocation)) return;
    const { allocatedBy, free, lastUses } = lifeOf(allocation);
    if (lastUses.get(task.stream)?.task === task) return;
    const use = describe();
    lastUses.set(task.stream, use);
    if (allocatedBy && !task.isAfter(allocatedBy)) report("unallocated", use, allocatedBy.queuedAt);
    if (free) checkFree(free, use);
  }

  const observer: Observer = {
    access(access) {
      noteUse(access.warp.block.launch.task, access.allocation, () => useByKernel(access, access.lanes));
    },
    // The kernel is traced in the second run. Its first use of each allocation must then be seen.
    lend(loan) {
      const { allocation, borrower } = loan;
      if (!borrower || !isWatched(allocation)) return;
      const { task } = borrower.launch;
      if (borrower.isTraced) loan.isRefused ||= lives.get(allocation)?.lastUses.get(task.stream)?.task !== task;
      else noteUse(task, allocation, () => ({ task, borrower }));
    },
    cleanBlocks() {},
    transfer({ task, to, from }) {
      if (from) noteUse(task, from.allocation, () => useByTransfer(task, from.allocation, false));
      if (to) noteUse(task, to.allocation, () => useByTransfer(task, to.allocation, true));
    },
    report(event, warp) {
      if (event.kind === "ordered-allocation") lifeOf(event.allocation).allocatedBy = event.marker;
      if (event.kind !== "ordered-free") return;
      const life = lifeOf(event.allocation);
      life.free = { position: warp.position(), marker: event.marker };
      for (const use of life.lastUses.values()) checkFree(life.free, use);
    },
    free: (allocation) => void lives.delete(allocation),
  };
  return { observer: callsAny(program, ORDERED_CALLS) ? observer : {}, drafts: () => causes.drafts() };
}
