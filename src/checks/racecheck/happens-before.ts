import type { Block, Launch, Task } from "../../machine/views.ts";
import { BlockOrder, warpKey } from "./block-order.ts";
import { clockIn } from "./clocks.ts";
import type { KernelTraits } from "./kernel-traits.ts";
import { IN_FLIGHT } from "./stamps.ts";

/** A launch, or the part of one between two grid barriers. Its blocks have the serial numbers from `firstSerial` on. */
export interface Span {
  readonly launch: Launch;
  readonly traits: KernelTraits;
  readonly firstSerial: number;
}

/** A thread, a copy or the host. It "sees" an earlier access by a device thread if that access happens before it. */
export interface Viewpoint {
  /** The access is given by its block's serial number, its warp's clock and its thread. */
  sees(serial: number, clock: number, thread: number): boolean;
  /** A quick test for all the accesses of these blocks up to this clock. False where it cannot tell. */
  seesAll(lowestSerial: number, highestSerial: number, clock: number): boolean;
}

/** The order of the whole run, from the viewpoint of one device thread at a time. */
export class HappensBefore implements Viewpoint {
  span!: Span;
  block!: BlockOrder;
  thread = 0;
  /** The clock of the thread's warp. */
  clock = 0;
  /** The thread's warp may go on to run a `__syncwarp` without it. */
  mayMissSyncwarp = false;
  /** Stamps with a lower serial number are known to come first. That includes 0, which marks an empty stamp. */
  firstUncertainSerial = 1;
  private readonly spans: Span[] = [];
  private readonly blockIndices = [0];
  private readonly running = new Map<Block, BlockOrder>();

  startSpan(launch: Launch, traits: KernelTraits): void {
    this.span = { launch, traits, firstSerial: this.blockIndices.length };
    this.spans.push(this.span);
    for (const block of this.running.keys()) this.startBlock(block);
  }

  startBlock(block: Block): void {
    this.running.set(block, new BlockOrder(block, this.blockIndices.length));
    this.blockIndices.push(block.index);
  }

  endBlock(block: Block): void {
    this.running.delete(block);
  }

  orderOf(block: Block): BlockOrder {
    return this.running.get(block)!;
  }

  blockIndexOf(serial: number): number {
    return this.blockIndices[serial];
  }

  spanOf(serial: number): Span {
    let low = 0;
    for (let high = this.spans.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.spans[middle].firstSerial <= serial) low = middle;
      else high = middle - 1;
    }
    return this.spans[low];
  }

  taskOf(serial: number): Task {
    return this.spanOf(serial).launch.task;
  }

  sees(serial: number, clock: number, thread: number): boolean {
    if (this.seesWithoutHandover(serial, clock, thread)) return true;
    const { acquired, locks } = this.block;
    if (acquired.byThread === undefined) return false;
    if (clock > clockIn(acquired.byThread[this.thread], warpKey(serial, thread >> 5), thread & 31)) return false;
    return !locks?.lacksFence(this, serial, thread, clock);
  }

  seesAll(lowestSerial: number, highestSerial: number, clock: number): boolean {
    const { serial, barrierClock } = this.block;
    return (
      highestSerial < this.firstUncertainSerial ||
      (lowestSerial === serial && highestSerial === serial && clock <= barrierClock)
    );
  }

  /** By program order, a barrier, a `__syncwarp` or the order of launches. */
  seesWithoutHandover(serial: number, clock: number, thread: number): boolean {
    const { block } = this;
    if (serial === block.serial) {
      if ((thread === this.thread && clock < IN_FLIGHT) || clock <= block.barrierClock) return true;
      const sameWarp = (thread ^ this.thread) < 32;
      return sameWarp && block.warpClocks !== undefined && clock <= block.warpClocks[this.thread][thread & 31];
    }
    if (serial < this.firstUncertainSerial) return true;
    return serial < this.span.firstSerial && this.span.launch.task.isAfter(this.taskOf(serial));
  }
}
