import type { Block, Launch, Task } from "../../machine/views.ts";
import { BlockOrder, warpKey } from "./block-order.ts";
import { clockIn } from "./clocks.ts";
import type { KernelTraits } from "./kernel-traits.ts";

/** A launch, or the part of one between two grid barriers. Its blocks have the serial numbers from `firstSerial` on. */
export interface Span {
  readonly launch: Launch;
  readonly traits: KernelTraits;
  readonly firstSerial: number;
}

/** Someone whom an earlier access by a device thread either happens before or does not. */
export interface Viewpoint {
  /** The access is told by its block's serial number, its warp's clock and its thread. */
  sees(serial: number, clock: number, thread: number): boolean;
}

/** The order of the whole run, from the viewpoint of one device thread at a time. */
export class HappensBefore implements Viewpoint {
  span!: Span;
  block!: BlockOrder;
  thread = 0;
  /** Accesses with a lower serial number are known to come first. 0 is no access at all. */
  settled = 1;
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
    const { block } = this;
    if (serial === block.serial) {
      if (thread === this.thread || clock <= block.barrierClock) return true;
      const sameWarp = (thread ^ this.thread) < 32;
      if (sameWarp && block.warpClocks && clock <= block.warpClocks[this.thread][thread & 31]) return true;
    } else if (serial < this.settled) {
      return true;
    } else if (serial < this.span.firstSerial && this.span.launch.task.isAfter(this.taskOf(serial))) {
      return true;
    }
    const acquired = block.acquired.byThread;
    return acquired !== undefined && clock <= clockIn(acquired[this.thread], warpKey(serial, thread >> 5), thread & 31);
  }
}
