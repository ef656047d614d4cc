// Decides where each access goes. A slot that is only accessed at known offsets becomes words. Any other slot becomes
// planes in the warp's frame, one for each of its words. What is left goes through a loan at run time.
import { OFFSET_BIAS } from "../../pointer.ts";
import { ACCESS_WORDS, PLANE } from "../runtime/layout.ts";
import { splitChosenSlots } from "./chosen-slots.ts";
import {
  constant,
  type Input,
  isMemoryOp,
  isWord,
  type LaneKernel,
  type LaneOp,
  NotCompilable,
  OpWriter,
  sharedWithId,
  slotWithId,
  valueOf,
  type Variant,
  type Word,
  ZERO,
} from "./lane-ir.ts";
import { simplify } from "./simplify.ts";

/** In bytes. A larger slot is not worth a word for each of its words. */
const LARGEST_SLOT_IN_WORDS = 512;
const LARGEST_FRAME_BYTES = 1 << 23;
/** A slot can be known only once the slot that holds a pointer to it has become words. */
const ROUNDS = 4;

const slotOf = (op: LaneOp): number | undefined =>
  op.op === "open" || op.op === "close" ? op.slot : isMemoryOp(op) ? slotWithId(valueOf(op.from[0])) : undefined;

/** The words of a slot, or those of its marks. Offsets are in bytes, and multiples of 4. */
interface Home {
  read(offset: Input): Input;
  write(offset: Input, value: Input): void;
  fill(offset: number, words: number, word: number): void;
}

function homeInWords(writer: OpWriter, count: number): Home {
  const words = writer.words(count);
  const write: Home["write"] = (offset, value) => writer.move([words[valueOf(offset)! / 4]], [value]);
  return {
    read: (offset) => words[valueOf(offset)! / 4],
    write,
    fill(offset, length, word) {
      for (let at = 0; at < length; at++) write(constant(offset + 4 * at), constant(word));
    },
  };
}

function homeInPlanes(writer: OpWriter, kernel: LaneKernel, words: number): Home {
  const first = kernel.frameBytes;
  if ((kernel.frameBytes += words * PLANE) > LARGEST_FRAME_BYTES) throw new NotCompilable();
  return {
    read: (offset) => writer.make({ op: "loadLocal", first, words }, offset),
    write: (offset, value) => writer.add({ op: "storeLocal", first, words }, [], [offset, value]),
    fill: (offset, length, word) =>
      writer.add({ op: "fillLocal", first: first + (offset / 4) * PLANE, words: length, word }, [], []),
  };
}

class Slot {
  private readonly writer: OpWriter;
  private readonly size: number;
  /** For the bytes, and for their marks. */
  private readonly homes: readonly Home[];

  constructor(writer: OpWriter, size: number, home: (words: number) => Home) {
    this.writer = writer;
    this.size = size;
    this.homes = [home(Math.ceil(size / 4)), home(Math.ceil(size / 4))];
  }

  rewrite(op: LaneOp): void {
    const { writer, homes } = this;
    if (op.op === "open") for (const home of homes) home.fill(0, Math.ceil(this.size / 4), 0);
    if (!isMemoryOp(op)) return;
    const low = valueOf(op.from[1]);
    const offset =
      low === undefined ? writer.compute("xor.i32", op.from[1], constant(OFFSET_BIAS)) : constant(low ^ OFFSET_BIAS);
    if (op.op === "fill") return this.fill(offset, op.size, op.mark);
    if (!this.checkBounds(offset, op.size, Math.max(op.align, Math.min(op.size, 4)))) return;
    const count = Math.ceil(op.size / 4);
    homes.forEach((home, part) => {
      for (let word = 0; word < count; word++) {
        const at = this.plus(offset, 4 * word);
        if (op.op === "load") writer.move([op.to[part * count + word]], [this.read(home, at, op.size)]);
        else this.write(home, at, op.size, op.from[2 + part * count + word]);
      }
    });
  }

  private plus(offset: Input, bytes: number): Input {
    if (!isWord(offset)) return constant(offset.constant + bytes);
    return bytes === 0 ? offset : this.writer.compute("add.i32", offset, constant(bytes));
  }

  private and(offset: Input, bits: number): Input {
    return isWord(offset) ? this.writer.compute("and.i32", offset, constant(bits)) : constant(offset.constant & bits);
  }

  /** False if the access is certain to be invalid. */
  private checkBounds(offset: Input, size: number, align: number): boolean {
    const { writer } = this;
    const known = valueOf(offset) ?? 0;
    const isPossible = known >= 0 && known + size <= this.size && known % align === 0;
    if (!isPossible) writer.giveUpIf();
    else if (isWord(offset)) {
      writer.giveUpIf(writer.compute("gt.u32", offset, constant(this.size - size)));
      writer.giveUpIf(this.and(offset, align - 1));
    }
    return isPossible;
  }

  private bitsBefore(offset: Input): Input {
    return this.writer.compute("shl.i32", this.and(offset, 3), constant(3));
  }

  private read(home: Home, offset: Input, size: number): Input {
    return size >= 4
      ? home.read(offset)
      : this.writer.compute("shr.u32", home.read(this.and(offset, ~3)), this.bitsBefore(offset));
  }

  private write(home: Home, offset: Input, size: number, value: Input): void {
    if (size >= 4) return home.write(offset, value);
    const { writer } = this;
    const [start, shift] = [this.and(offset, ~3), this.bitsBefore(offset)];
    const bits = writer.compute("shl.i32", constant((1 << (8 * size)) - 1), shift);
    const kept = writer.compute("and.i32", home.read(start), writer.compute("not.i32", bits));
    home.write(
      start,
      writer.compute("or.i32", kept, writer.compute("and.i32", writer.compute("shl.i32", value, shift), bits)),
    );
  }

  private fill(offset: Input, size: number, mark: number): void {
    const start = valueOf(offset);
    const step = start === undefined && size % 4 === 0 ? 4 : 1;
    if (!this.checkBounds(offset, size, step)) return;
    const isInWords = start !== undefined && start % 4 === 0 && (size % 4 === 0 || start + size === this.size);
    if (!isInWords && size / step > ACCESS_WORDS) return this.writer.giveUpIf();
    const word = Math.imul(mark, 0x01010101);
    for (const home of mark === 0 ? this.homes : this.homes.slice(1)) {
      if (isInWords) home.fill(start, Math.ceil(size / 4), word);
      else for (let at = 0; at < size; at += step) this.write(home, this.plus(offset, at), step, constant(word));
    }
  }
}

/** Replaces the operations for which `rewrite` gives true with what it has written. */
function rewriteOps(kernel: LaneKernel, writer: OpWriter, rewrite: (op: LaneOp) => boolean): void {
  for (const piece of kernel.pieces) {
    const { ops } = piece;
    piece.ops = writer.ops = [];
    for (const op of ops) if (!rewrite(op)) writer.ops.push(op);
  }
}

function rewriteSlots(kernel: LaneKernel, chosen: ReadonlySet<number>, inPlanes: boolean): void {
  const writer = new OpWriter(kernel);
  const home = (words: number): Home => (inPlanes ? homeInPlanes(writer, kernel, words) : homeInWords(writer, words));
  const slots = new Map([...chosen].map((index) => [index, new Slot(writer, kernel.slotSizes[index], home)]));
  rewriteOps(kernel, writer, (op) => {
    const slot = slots.get(slotOf(op) ?? -1);
    slot?.rewrite(op);
    return slot !== undefined;
  });
}

/** The slots that are left, and those of them that cannot become words. */
function surveySlots({ pieces, slotSizes }: LaneKernel): { all: Set<number>; inMemory: Set<number | undefined> } {
  const [all, open, inMemory] = [new Set<number>(), new Set<number>(), new Set<number | undefined>()];
  for (const op of pieces.flatMap(({ ops }) => ops)) {
    for (const input of op.from.slice(isMemoryOp(op) ? 1 : 0)) inMemory.add(slotWithId(valueOf(input)));
    const slot = slotOf(op);
    if (slot === undefined) continue;
    if (op.op === "open") open.add(slot);
    // A use after its function has returned is for the interpreter to report.
    if (!open.has(slot)) throw new NotCompilable();
    if (op.op === "close") open.delete(slot);
    all.add(slot);
    if (slotSizes[slot] > LARGEST_SLOT_IN_WORDS || (isMemoryOp(op) && isWord(op.from[1]))) inMemory.add(slot);
  }
  return { all, inMemory };
}

/** Tells whether an input may be one of the made-up ids that `indexOf` knows. */
function mayBeId(
  kernel: LaneKernel,
  indexOf: (id: number | undefined) => number | undefined,
): (input: Input) => boolean {
  const words = new Set<Word>();
  const mayBe = (input: Input): boolean => (isWord(input) ? words.has(input) : indexOf(input.constant) !== undefined);
  const arrays = new Set<number>();
  const ops = kernel.pieces.flatMap((piece) => piece.ops);
  for (let known = -1; known !== words.size + arrays.size;) {
    known = words.size + arrays.size;
    for (const op of ops) {
      if (op.op === "storeLocal" && mayBe(op.from[1])) arrays.add(op.first);
      if (op.op === "loadLocal" ? arrays.has(op.first) : op.op === "move" && mayBe(op.from[0])) words.add(op.to[0]);
    }
  }
  return mayBe;
}

/** Loads from such memory give up the block at an unset byte, so they have no marks to give. */
function rewriteOthers(kernel: LaneKernel): void {
  const writer = new OpWriter(kernel);
  const [mayBeSlot, mayBeShared] = [mayBeId(kernel, slotWithId), mayBeId(kernel, sharedWithId)];
  rewriteOps(kernel, writer, (op) => {
    const [, first, , second] = op.from;
    // The order of two allocations must not depend on a made-up id.
    if (
      op.op === "compute" &&
      /^[lg][te]\.[iu]64/.test(op.name) &&
      [first, second].some((id) => mayBeSlot(id) || mayBeShared(id))
    )
      writer.giveUpIf(writer.compute("ne.i32", first, second));
    // Handing the address of a local to another lane is a finding in itself.
    if (op.op === "call" && op.name === "shuffle" && op.from.some(mayBeSlot)) writer.giveUpIf();
    if (!isMemoryOp(op)) return false;
    const count = Math.ceil(op.size / 4);
    if (op.op === "load") {
      // A tile with padding or a halo seldom has a power of two as its size.
      const sharedSize = kernel.sharedSizes[sharedWithId(valueOf(op.from[0])) ?? -1];
      const mayBeUnwritten = sharedSize !== undefined && op.align >= 4 && !Number.isInteger(Math.log2(sharedSize));
      writer.add({ ...op, mayBeUnwritten }, op.to.slice(0, count), op.from);
      writer.move(op.to.slice(count), []);
    } else if (op.op === "store") {
      const values = op.from.slice(2, 2 + count);
      // A made-up id must not outlast its block.
      const leavesBlock = sharedWithId(valueOf(op.from[0])) === undefined;
      if (op.size >= 8 && values.some((value) => mayBeSlot(value) || (leavesBlock && mayBeShared(value))))
        writer.giveUpIf();
      for (const marks of op.from.slice(2 + count))
        writer.giveUpIf(op.size < 4 ? writer.compute(`narrow.u${8 * op.size}`, marks) : marks);
      writer.add(op, [], [...op.from.slice(0, 2), ...values]);
    } else if (op.mark !== 0 || op.size % 4 !== 0 || count > ACCESS_WORDS) writer.giveUpIf();
    else if (count > 0)
      writer.add(
        { op: "store", size: op.size, align: 4, site: op.site, counted: op.counted, sampled: op.sampled },
        [],
        [...op.from, ...Array<Input>(count).fill(ZERO)],
      );
    return true;
  });
}

export function resolveAccesses(kernel: LaneKernel, { isTraced }: Variant): void {
  simplify(kernel);
  for (let round = 0; round < ROUNDS; round++) {
    const { all, inMemory } = surveySlots(kernel);
    const chosen = new Set([...all].filter((slot) => !inMemory.has(slot)));
    if (chosen.size === 0) break;
    rewriteSlots(kernel, chosen, false);
    simplify(kernel);
  }
  // A trace needs each access to stand in the piece that counts its step.
  if (!isTraced && splitChosenSlots(kernel)) simplify(kernel);
  rewriteSlots(kernel, surveySlots(kernel).all, true);
  rewriteOthers(kernel);
  simplify(kernel);
}
