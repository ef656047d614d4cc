// Which launch last wrote new bytes of an allocation. Counting the unwritten bytes before and after each launch tells
// that, so single accesses need no work.
import type { Allocation, Launch } from "../../machine/views.ts";
import type { WrittenBytes } from "./written-bytes.ts";

/** A launch looks at no more allocations than this. The oldest give way. */
const MOST_WATCHED = 256;

export interface Writer {
  readonly launch: Launch;
  /** How many bytes it was the first to write. 0 for the latest launch, if nothing has written any. */
  readonly bytes: number;
}

interface Watched {
  readonly written: WrittenBytes;
  /** At the last start or end of a launch. */
  unwritten: number;
  writer?: Writer & { readonly left: number };
}

export class LastWriters {
  private readonly watched = new Map<Allocation, Watched>();

  watch(allocation: Allocation, written: WrittenBytes): void {
    if (allocation.origin !== "runtime") return;
    this.watched.set(allocation, { written, unwritten: written.unwritten });
    if (this.watched.size > MOST_WATCHED) this.forget(this.watched.keys().next().value!);
  }

  forget(allocation: Allocation): void {
    this.watched.delete(allocation);
  }

  launchStart(): void {
    for (const [allocation, each] of this.watched) {
      each.unwritten = each.written.unwritten;
      if (each.unwritten === 0) this.forget(allocation);
    }
  }

  launchEnd(launch: Launch): void {
    for (const each of this.watched.values()) {
      const left = each.written.unwritten;
      if (left < each.unwritten || left === each.written.size)
        each.writer = { launch, bytes: each.unwritten - left, left };
      each.unwritten = left;
    }
  }

  /** For memory that the host takes for a result. Nothing if a copy or the host has filled more of it since. */
  ofResult(allocation: Allocation): Writer | undefined {
    const { writer, written } = this.watched.get(allocation) ?? {};
    return writer?.left === written?.unwritten ? writer : undefined;
  }

  /** For memory that a kernel reads. An input that nothing has written is rarely the fault of an earlier launch. */
  ofInput(allocation: Allocation): Writer | undefined {
    const writer = this.ofResult(allocation);
    return writer?.bytes ? writer : undefined;
  }
}
