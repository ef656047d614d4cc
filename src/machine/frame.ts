import type { StackUse } from "./device-stack.ts";
import type { FrameLayout } from "./frame-layout.ts";
import { refusal } from "./halt.ts";
import { LARGEST_ALLOCATION_BYTES, POSITION_LIMIT } from "./limits.ts";
import { nextGeneration, RIGHTS, WATCHED, type MachineAllocation } from "./memory/allocation.ts";
import { Storage } from "./memory/linear-memory.ts";
import { Marks } from "./memory/mark-bytes.ts";
import type { Memory } from "./memory/memory.ts";
import { machineTexts, memoryLimit } from "./messages.ts";
import { OFFSET_BIAS } from "./pointer.ts";
import type { PositionRow, Positions, StackPosition } from "./positions.ts";
import type { Routine } from "./routine.ts";
import type { LaneMask } from "./views.ts";
import type { MachineWarp } from "./warp.ts";

/** Clearing the variables of a frame of 64 KiB or more is a bulk operation. */
const BULK_FRAME_WORDS = 1 << 14;

/** One call of a function by some of a warp's lanes. Lanes that have the same call stack share it. */
export class Frame {
  readonly routine: Routine;
  readonly layout: FrameLayout;
  readonly storage: Storage;
  // Views of the storage.
  words!: Int32Array;
  floats!: Float32Array;
  doubles!: Float64Array;
  view!: DataView;
  /** Of the slots' bytes, which they follow in the same buffer. */
  readonly marks: Marks;
  readonly slots: readonly MachineAllocation[];
  parent: Frame | undefined = undefined;
  /** The index of the call in the parent's code. */
  callIndex = 0;
  depth = 0;
  /** On the device, if its function has called itself: what a GPU would have on the stack. */
  stackUse: StackUse | undefined = undefined;
  /** The lanes that are in it or in a frame that it called. */
  lanes: LaneMask = 0;
  /** The calls from it that are under way, as a linked list. */
  firstChild: Frame | undefined = undefined;
  nextSibling: Frame | undefined = undefined;
  /** In the first frame of a callback or of a library's kernel: the call that queued it, which its stacks start from. */
  queuedAt: StackPosition | undefined = undefined;
  private warp: MachineWarp | undefined = undefined;
  private caller: StackPosition | undefined = undefined;
  private row: PositionRow | undefined = undefined;

  constructor(routine: Routine, memory: Memory) {
    const { layout, source } = routine;
    const bytes = layout.marksStart + layout.lanes * layout.laneBytes;
    if (bytes > LARGEST_ALLOCATION_BYTES || !memory.reserve(bytes) || !source.slots.every(() => memory.reserve(0)))
      throw refusal(
        "limit",
        machineTexts.message("framesTooLarge", { name: source.name, bytes, limit: memoryLimit(bytes) }),
        source.range,
      );
    routine.frameCount++;
    this.routine = routine;
    this.layout = layout;
    this.storage = new Storage(bytes);
    this.marks = new Marks(this.storage, layout.marksStart, 0);
    const space = source.side === "host" ? "host" : "local";
    this.slots = source.slots.map(({ name, layout: type, range }, index) => {
      const slot = memory.register({ space, origin: "slot", size: type.size, name, layout: type, range });
      slot.storage = this.storage;
      slot.start = layout.slotsStart + layout.slotPlaces[index];
      slot.marks = this.marks;
      slot.marksStart = layout.slotPlaces[index];
      slot.laneStride = layout.laneBytes;
      return slot;
    });
    this.storage.onMove = () => this.makeViews();
    this.makeViews();
    for (const { start, words } of layout.constants) this.broadcast(start, words[0], words[1]);
  }

  private makeViews(): void {
    const { buffer, byteOffset, length } = this.storage.bytes;
    this.words = new Int32Array(buffer, byteOffset, length / 4);
    this.floats = new Float32Array(buffer, byteOffset, length / 4);
    this.doubles = new Float64Array(buffer, byteOffset, length / 8);
    this.view = this.storage.view();
    this.marks.makeViews();
    for (const slot of this.slots) slot.view = this.view;
    if (this.warp?.frame === this) this.warp.enter(this, this.warp.pc);
  }

  /** Sets a register in every lane. `high` is given for a 64-bit one. */
  broadcast(start: number, low: number, high: number | undefined): void {
    const { words } = this;
    const { lanes } = this.layout;
    if (high === undefined) for (let lane = 0; lane < lanes; lane++) words[start + lane] = low;
    else
      for (let lane = 0; lane < lanes; lane++) {
        words[start + 2 * lane] = low;
        words[start + 2 * lane + 1] = high;
      }
  }

  open(warp: MachineWarp, parent: Frame | undefined, callIndex: number): void {
    const { layout, words } = this;
    const slotWords = words.length - layout.wordCount;
    if (slotWords < 64) for (let word = layout.wordCount; word < words.length; word++) words[word] = 0;
    else words.fill(0, layout.wordCount);
    if (!warp.block && slotWords >= BULK_FRAME_WORDS) warp.machine.fuel.countBytes(4 * slotWords);
    this.attach(warp, parent, callIndex);
  }

  /** As `open`, but the slots keep what they hold. */
  attach(warp: MachineWarp, parent: Frame | undefined, callIndex: number): void {
    const { layout, slots } = this;
    this.warp = warp;
    this.parent = parent;
    this.callIndex = callIndex;
    this.depth = parent ? parent.depth + 1 : 0;
    this.row = this.queuedAt = undefined;
    if (parent) {
      this.nextSibling = parent.firstChild;
      parent.firstChild = this;
    }
    const rights = warp.block ? RIGHTS.local : RIGHTS.host;
    for (let index = 0; index < slots.length; index++) {
      slots[index].rights = rights;
      slots[index].owner = warp.block && warp;
    }
    for (let index = 0; index < layout.addresses.length; index++) {
      const { start, address } = layout.addresses[index];
      const allocation = address.kind === "slot" ? slots[address.index] : warp.block!.shared(address.index);
      this.broadcast(start, address.offset ^ OFFSET_BIAS, allocation.id);
    }
  }

  /** Pointers to its slots go stale, and it waits for the next call of its function. */
  close(memory: Memory): void {
    const { parent, slots } = this;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      if (slot.rights & WATCHED) memory.stopWatching(slot);
      slot.noteChange();
      slot.id = nextGeneration(slot.id);
      slot.rights = 0;
    }
    if (parent?.firstChild === this) parent.firstChild = this.nextSibling;
    else if (parent) {
      let before = parent.firstChild!;
      while (before.nextSibling !== this) before = before.nextSibling!;
      before.nextSibling = this.nextSibling;
    }
    this.lanes = 0;
    this.routine.spareFrames.push(this);
  }

  /** With all the calls from it that are under way. */
  abandon(memory: Memory): void {
    while (this.firstChild) this.firstChild.abandon(memory);
    this.close(memory);
  }

  position(index: number, positions: Positions): StackPosition {
    const row = this.row ?? this.findRow(positions);
    return (row[index] ??= positions.create(this.routine.source, index, this.caller));
  }

  /** From the outermost frame that lacks one, since a stack may be too deep to recurse through. */
  private findRow(positions: Positions): PositionRow {
    const lacking: Frame[] = [this];
    for (let frame = this.parent; frame && !frame.row; frame = frame.parent) lacking.push(frame);
    for (const frame of lacking.reverse()) {
      frame.caller = frame.parent?.position(frame.callIndex, positions) ?? frame.queuedAt;
      if (frame.caller && frame.caller.id > POSITION_LIMIT && !frame.routine.source.range.library)
        while (frame.caller.caller) frame.caller = frame.caller.caller as StackPosition;
      frame.row = positions.row(frame.routine.source, frame.caller);
    }
    return this.row!;
  }
}

export function openFrame(routine: Routine, warp: MachineWarp, parent: Frame | undefined, callIndex: number): Frame {
  const frame = routine.spareFrames.pop() ?? new Frame(routine, warp.machine.memory);
  routine.calls++;
  frame.open(warp, parent, callIndex);
  return frame;
}
