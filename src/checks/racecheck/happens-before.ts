import type { Block, DeviceWarp, Launch, Task } from "../../machine/views.ts";
import { BlockOrder, warpKey } from "./block-order.ts";
import { clockIn, type Clocks, join } from "./clocks.ts";
import type { KernelTraits } from "./kernel-traits.ts";
import { IN_FLIGHT } from "./stamps.ts";

/** A launch, or the part of one between two grid barriers. Its blocks have the serial numbers from `firstSerial` on. */
export interface Span {
  readonly launch: Launch;
  readonly traits: KernelTraits;
  readonly firstSerial: number;
  /** Of a child grid: the accesses of its ancestors that come before it. */
  readonly inherited: Clocks;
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
  /** Whose blocks have the serial numbers from `from` on. A span that was interrupted is here more than once. */
  private readonly turns: { readonly from: number; readonly span: Span }[] = [];
  private readonly inherited = new WeakMap<Task, Clocks>();
  private readonly blockIndices = [0];
  private readonly running = new Map<Block, BlockOrder>();

  startSpan(launch: Launch, traits: KernelTraits): void {
    this.span = { launch, traits, firstSerial: this.blockIndices.length, inherited: this.inherited.get(launch.task) };
    this.turns.push({ from: this.span.firstSerial, span: this.span });
    for (const block of this.running.keys()) if (block.launch === launch) this.startBlock(block);
  }

  resumeSpan(launch: Launch): void {
    this.span = this.turns.findLast(({ span }) => span.launch === launch)!.span;
    this.turns.push({ from: this.blockIndices.length, span: this.span });
  }

  launchChild(warp: DeviceWarp, lane: number, child: Task): void {
    const inStream = child.previous && this.inherited.get(child.previous);
    this.inherited.set(
      child,
      [this.span.inherited, inStream, this.orderOf(warp.block).pastOf(warp, lane)].reduce(join),
    );
  }

  meetInCluster(blocks: readonly Block[]): void {
    const orders = blocks.map((block) => this.orderOf(block));
    const past = orders.map((order) => order.pastOfBlock()).reduce(join);
    for (const order of orders) order.acquireInAll(past);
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
    for (let high = this.turns.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.turns[middle].from <= serial) low = middle;
      else high = middle - 1;
    }
    return this.turns[low].span;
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
    const { firstSerial, launch, inherited } = this.span;
    if (serial >= firstSerial) return false;
    return (
      launch.task.isAfter(this.taskOf(serial)) || clock <= clockIn(inherited, warpKey(serial, thread >> 5), thread & 31)
    );
  }
}
