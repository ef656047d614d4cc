// The host's accesses. Each runs `leave`, before it has changed anything, unless it is valid and all that it reads is set.
import { type Instruction, type Operand, operandsOf } from "../../../ir/instructions.ts";
import { MEMORY_SIZE, type MemoryType } from "../../../ir/layout.ts";
import { OFFSET_BIAS } from "../../pointer.ts";
import { ID_MASK, nextGeneration } from "../../memory/allocation.ts";
import type { LoadOrStore } from "../../routine.ts";
import * as layout from "../runtime/layout.ts";
import { get, highHalf, int, type Locals, lowHalf, set, when } from "../wasm/text.ts";
import type { AccessForm } from "./access-forms.ts";
import type { Activation } from "./activation.ts";
import { entryOf, limitsFor, REVOKING_FIELDS } from "./loans.ts";

type Of<Name> = Extract<Instruction, { op: Name }>;

/** In bytes. A longer copy or fill is no longer written out, and a much longer one counts as more than one step. */
const LONGEST_WRITTEN_OUT = 128;
const LONGEST = 2048;

const NARROW_LOADS: Partial<Record<MemoryType, string>> = { i8: "8_s", u8: "8_u", i16: "16_s", u16: "16_u" };
const BY_SIZE: Readonly<Record<number, MemoryType>> = { 1: "u8", 2: "u16", 4: "i32", 8: "i64" };

const loadOf = (type: MemoryType): string => (NARROW_LOADS[type] ? `i32.load${NARROW_LOADS[type]}` : `${type}.load`);
const storeOf = (type: MemoryType): string => (NARROW_LOADS[type] ? `i32.store${type.slice(1)}` : `${type}.store`);
const repeated = (type: MemoryType, byte: number): string =>
  type === "i64" ? `(i64.const ${BigInt(byte) * 0x0101010101010101n})` : int(byte * 0x01010101);

/** Covers `size` bytes with as few scalars as it can. */
function inScalars(size: number, make: (type: MemoryType, at: number) => string): string {
  let code = "";
  for (let at = 0, step = 8; at < size; at += step) {
    while (at + step > size) step /= 2;
    code += make(BY_SIZE[step], at);
  }
  return code;
}

function fill(frame: string, start: number, size: number, byte: number): string {
  if (size > LONGEST_WRITTEN_OUT) return `(call $fillBytes (i32.add ${frame} ${int(start)}) ${int(size)} ${int(byte)})`;
  return inScalars(size, (type, at) => `(${storeOf(type)} ${start + at} ${frame} ${repeated(type, byte)})`);
}

/** Whether some of the `size` marks at an address differ from the bytes of `expected`. */
function marksDiffer(offset: number, address: string, size: number, expected: string): string {
  if (size === 8 && expected === int(0)) return `(i64.ne (i64.load ${offset} ${address}) (i64.const 0))`;
  if (size === 8)
    return `(i32.or ${marksDiffer(offset, address, 4, expected)} ${marksDiffer(offset + 4, address, 4, expected)})`;
  const wanted = size === 4 ? expected : `(i32.and ${expected} ${int(2 ** (8 * size) - 1)})`;
  return `(i32.xor (${loadOf(BY_SIZE[size])} ${offset} ${address}) ${wanted})`;
}

const needsSet = (access: LoadOrStore): boolean =>
  access.op === "store" || access.mark !== undefined || access.usedAt !== undefined;

export function movedPointer(
  pointer: string,
  index: string,
  { indexKind, scale }: Pick<Of<"offset">, "indexKind" | "scale">,
): string {
  const wide = indexKind === "i64" ? index : `(i64.extend_i32_${indexKind === "i32" ? "s" : "u"} ${index})`;
  return `(i64.add ${pointer} (i64.mul ${wide} (i64.const ${scale})))`;
}

export class MemoryCode {
  private readonly offset: number;
  private readonly entry: number;
  private readonly address: number;

  constructor(locals: Locals) {
    [this.offset, this.entry, this.address] = (["i64", "i32", "i32"] as const).map((type) => locals.add(type));
  }

  move(activation: Activation, access: LoadOrStore, form: AccessForm, leave: string): string {
    const { type, mark } = access;
    const { frame } = activation;
    const size = MEMORY_SIZE[type];
    const slot = activation.slotBytes(access.address, size);
    const place = slot ? `${slot.bytes} ${frame}` : get(this.address);
    if (access.op === "store") {
      const reach = slot
        ? fill(frame, slot.marks, size, 0)
        : this.reach(activation.value(access.address), size, "store", true, form);
      const unless = (mark ? `(br_if $leave ${activation.value(mark)})` : "") + reach;
      return guarded(unless, leave) + this.moveAt(activation, access, place);
    }
    // A volatile load may be polling for a kernel.
    if (access.volatile && !slot) return leave;
    const check = slot && needsSet(access) ? `(br_if $leave ${marksDiffer(slot.marks, frame, size, int(0))})` : "";
    const reach = slot ? check : this.reach(activation.value(access.address), size, "load", needsSet(access), form);
    return guarded(reach, leave) + this.moveAt(activation, access, place);
  }

  /** The access itself, once it is known to be valid. */
  moveAt(activation: Activation, access: LoadOrStore, place: string): string {
    if (access.op === "store") return `(${storeOf(access.type)} ${place} ${activation.value(access.value)})`;
    const mark = access.mark ? set(activation.localOf(access.mark), int(0)) : "";
    return set(activation.localOf(access.result), `(${loadOf(access.type)} ${place})`) + mark;
  }

  /** Loads from `pointer` into a local, or runs `fail` unless that is valid and the value is set. */
  loadSet(
    activation: Activation,
    { type, address }: Of<"load">,
    form: AccessForm,
    pointer: string,
    local: number,
    fail: string,
  ): string {
    const { frame } = activation;
    const size = MEMORY_SIZE[type];
    const slot = activation.slotBytes(address, size);
    const check = slot
      ? `(br_if $leave ${marksDiffer(slot.marks, frame, size, int(0))})`
      : this.reach(pointer, size, "load", true, form === "plain" ? "marked" : form);
    return (
      guarded(check, fail) + set(local, `(${loadOf(type)} ${slot ? `${slot.bytes} ${frame}` : get(this.address)})`)
    );
  }

  /**
   * `tests` run `fail` unless an access in its plain form is valid at both pointers, and so between them. Straight after
   * those, `shift` is what to add to the low half of such a pointer to get its address.
   */
  plainRange(access: LoadOrStore, first: string, last: string, fail: string): { tests: string; shift: string } {
    const limit = this.limit(MEMORY_SIZE[access.type], access.op, needsSet(access));
    const start = this.field(layout.HOST_POINTER, "i64.load");
    const tests = [first, last].map((pointer) => when(`(i64.ge_u (i64.sub ${pointer} ${start}) ${limit})`, fail));
    return {
      tests: this.findEntry(first) + tests.join(""),
      shift: `(i32.sub ${this.field(layout.HOST_ADDRESS)} ${int(OFFSET_BIAS)})`,
    };
  }

  private findEntry(pointer: string): string {
    const shifted = lowHalf(`(i64.shr_u ${pointer} (i64.const ${32 - layout.HOST_LOAN_SHIFT}))`);
    return set(this.entry, `(i32.and ${shifted} ${int(layout.HOST_LOAN_MASK << layout.HOST_LOAN_SHIFT)})`);
  }

  /** The offset below which the entry allows an access. */
  private limit(size: number, op: "load" | "store", isPlain: boolean): string {
    const limits =
      op === "load"
        ? [layout.HOST_READ_LIMITS, layout.HOST_PLAIN_READ_LIMITS]
        : [layout.HOST_WRITE_LIMITS, layout.HOST_PLAIN_WRITE_LIMITS];
    return this.field(limits[Number(isPlain)] + 4 * Math.log2(size), "i64.load32_u");
  }

  private field(name: number, load = "i32.load"): string {
    return `(${load} ${layout.HOST_LOANS + name} ${get(this.entry)})`;
  }

  /** Sets the local `address`, or goes to `$leave`. */
  private reach(pointer: string, size: number, op: "load" | "store", mustBeSet: boolean, form: AccessForm): string {
    const offset = lowHalf(get(this.offset));
    const isPlain = form === "plain" && mustBeSet;
    const operands = `${highHalf(pointer)} ${offsetOf(pointer)} ${int(size)}`;
    const slowly = `(call ${op === "load" ? `$hostLoad ${operands} ${int(Number(mustBeSet))}` : `$hostStore ${operands}`})`;
    // The interpreter makes no loans, so one is asked for on the way out.
    const otherwise =
      form === "general"
        ? `(br_if $leave (i32.eqz (local.tee ${this.address} ${slowly})))`
        : `(call $borrowForHost ${highHalf(pointer)} ${int(Number(op === "store"))}) (br $leave)`;
    // With another id than the entry's, the offset comes out far too large.
    return `${this.findEntry(pointer)}
      ${set(this.offset, `(i64.sub ${pointer} ${this.field(layout.HOST_POINTER, "i64.load")})`)}
      (block $reached (block $slowly
        (br_if $slowly (i64.ge_u ${get(this.offset)} ${this.limit(size, op, isPlain)}))
        ${mustBeSet && !isPlain ? when(this.field(layout.HOST_MARKS), this.checkMarks(size, op)) : ""}
        ${set(this.address, `(i32.add ${this.field(layout.HOST_ADDRESS)} ${offset})`)}
        (br $reached))
        ${otherwise})`;
  }

  /** A store also sets the marks of a slot, or of heap bytes that are as they were allocated, but not the last of those. */
  private checkMarks(size: number, op: "load" | "store"): string {
    const marks = `(i32.add ${this.field(layout.HOST_MARKS)} ${lowHalf(get(this.offset))})`;
    const [setMark, count] = [layout.HOST_SET_MARK, layout.HOST_UNSET_COUNT].map((name) => this.field(name));
    const areUnset = marksDiffer(0, marks, size, setMark);
    if (op === "load") return `(br_if $slowly ${areUnset})`;
    const counted = `(br_if $slowly (i32.or ${marksDiffer(0, marks, size, int(0))} (i32.le_s (i32.load ${count}) ${int(size)})))
      (i32.store ${count} (i32.sub (i32.load ${count}) ${int(size)}))`;
    const stores = (size === 8 ? [0, 4] : [0]).map(
      (at) => `(${storeOf(BY_SIZE[Math.min(size, 4)])} ${at} ${marks} ${setMark})`,
    );
    return when(areUnset, when(count, counted) + stores.join(""));
  }

  copy(activation: Activation, { to, from, size }: Of<"copy">, leave: string): string {
    const { frame } = activation;
    const [target, source] = [to, from].map((operand) => activation.slotBytes(operand, size));
    if (!target || !source || size > LONGEST_WRITTEN_OUT)
      return callOrLeave(activation, "hostCopy", [to, from], [size], leave);
    const moved = (part: "bytes" | "marks"): string =>
      inScalars(
        size,
        (type, at) =>
          `(${storeOf(type)} ${target[part] + at} ${frame} (${loadOf(type)} ${source[part] + at} ${frame}))`,
      );
    return moved("bytes") + moved("marks");
  }

  /** With the mark 0 it also zeroes the bytes. */
  fill(activation: Activation, to: Operand, size: number, mark: number, leave: string): string {
    const slot = size <= LONGEST && activation.slotBytes(to, size);
    if (!slot)
      return callOrLeave(
        activation,
        mark === 0 ? "hostZero" : "hostUnset",
        [to],
        mark === 0 ? [size] : [size, mark],
        leave,
      );
    return (
      fill(activation.frame, slot.marks, size, mark) + (mark === 0 ? fill(activation.frame, slot.bytes, size, 0) : "")
    );
  }

  /** At the start of an inlined call its slots are zeroed, as in `Frame.open`, and lent. */
  openSlots(activation: Activation): string {
    const { frame, slotIds } = activation.call!;
    const { slotsStart, marksStart, laneBytes } = frame.layout;
    const loans = slotsPointedAt(activation).map((index) => {
      const slot = frame.slots[index];
      const fields = [
        [layout.HOST_ADDRESS, frame.storage.address + slot.start],
        [layout.HOST_SIZE, slot.size],
        [layout.HOST_MARKS, frame.marks.lend() + slot.marksStart],
        [layout.HOST_IS_WRITABLE, 1],
        [layout.HOST_POINTER, OFFSET_BIAS],
        ...[0, 4, 8, 12, 16, 20, 24, 28].map((at) => [layout.HOST_PLAIN_READ_LIMITS + at, 0]),
        ...[layout.HOST_READ_LIMITS, layout.HOST_WRITE_LIMITS].flatMap((limits) =>
          limitsFor(slot.size).map((limit, at) => [limits + 4 * at, limit]),
        ),
        ...[layout.HOST_SET_MARK, layout.HOST_WRITTEN, layout.HOST_UNSET_COUNT].map((field) => [field, 0]),
      ];
      const stores = fields.map(([field, value]) => `(i32.store ${int(entryOf(slot.id) + field)} ${int(value)})`);
      return `(i32.store ${int(entryOf(slot.id) + layout.HOST_POINTER + 4)} (i32.load ${int(slotIds + 4 * index)})) ${stores.join("")}`;
    });
    return (
      fill(activation.frame, slotsStart, laneBytes, 0) +
      fill(activation.frame, marksStart, laneBytes, 0) +
      loans.join("")
    );
  }

  /** As in `Frame.close`, pointers to the slots go stale. */
  closeSlots(activation: Activation): string {
    const { frame, slotIds } = activation.call!;
    const closed = slotsPointedAt(activation).map((index) => {
      const cell = int(slotIds + 4 * index);
      const next = `(i32.and (i32.add (i32.load ${cell}) ${int(nextGeneration(0))}) ${int(ID_MASK)})`;
      const revoked = REVOKING_FIELDS.map(
        (field) => `(i64.store ${int(entryOf(frame.slots[index].id) + field)} (i64.const 0))`,
      );
      return `(i32.store ${cell} ${next}) ${revoked.join("")}`;
    });
    return closed.join("");
  }
}

/** The ids of the other slots are never seen. */
function slotsPointedAt(activation: Activation): number[] {
  const pointers = activation.routine.source.code.flatMap((instruction) => {
    const isDirect =
      "address" in instruction && activation.slotBytes(instruction.address, MEMORY_SIZE[instruction.type]);
    return operandsOf(instruction).slice(isDirect ? 1 : 0);
  });
  return [...new Set(pointers.flatMap((operand) => (operand.kind === "slot" ? [operand.index] : [])))];
}

const offsetOf = (pointer: string): string => `(i32.xor ${lowHalf(pointer)} ${int(OFFSET_BIAS)})`;

/** `checks` go to the label `$leave` where they fail. */
function guarded(checks: string, leave: string): string {
  return checks.includes("$leave") ? `(block $passed (block $leave ${checks} (br $passed)) ${leave})` : checks;
}

function callOrLeave(
  activation: Activation,
  name: string,
  pointers: readonly Operand[],
  numbers: readonly number[],
  leave: string,
): string {
  if (numbers[0] > LONGEST) return leave;
  const halves = pointers
    .map((operand) => activation.value(operand))
    .flatMap((pointer) => [highHalf(pointer), offsetOf(pointer)]);
  return when(`(i32.eqz (call $${name} ${[...halves, ...numbers.map(int)].join(" ")}))`, leave);
}
