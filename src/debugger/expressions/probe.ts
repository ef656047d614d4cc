import { storedType } from "../../compiler/check/model/nodes.ts";
import { isBuiltInVariable, type Variable } from "../../compiler/check/model/symbols.ts";
import { sizeOf, type Type } from "../../compiler/check/model/types.ts";
import type { DebugInfo } from "../../compiler/debug-info.ts";
import type { Address, Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import type { LocalVariable } from "../../ir/program.ts";
import type { Machine } from "../../machine/machine.ts";
import { bytesOf, type MachineAllocation } from "../../machine/memory/allocation.ts";
import { fillMarks, markPlace } from "../../machine/memory/marks.ts";
import { addressOf, pointerAt } from "../../machine/pointer.ts";
import { coordinates, type Dim3, WARP_SIZE } from "../../machine/views.ts";
import { refuse } from "../refusal.ts";
import { type Activation, idOf, type Lane, laneOf } from "../threads.ts";
import { cellsOf, fillCell, type Level, levelsOf, registerBytes, requireAssignable, withCells } from "./cells.ts";
import { bitsOf, bytesOfBits, numberOf } from "./values.ts";

/** Records a change to the program's memory, so that every replay repeats it. */
export type Writer = (write: (machine: Machine) => void) => void;

/** Bytes that have no address in the program: a register, or an object of the expression's own. */
interface Window {
  readonly bytes: Uint8Array;
  /** For a register, the name of its variable. */
  readonly name?: string;
  readonly write?: (bytes: Uint8Array) => void;
}

/** No allocation has an id this high. */
const FIRST_WINDOW_ID = 0x7f000000;

export const hex = (address: bigint): string => `0x${address.toString(16)}`;

function inaccessible(address: bigint): never {
  return refuse(`Cannot access memory at address ${hex(address)}`);
}

/** The program's memory as one thread sees it, from one of its calls. The checks are not told of its reads. */
export class Probe {
  readonly machine: Machine;
  readonly activation: Activation | undefined;
  private readonly writer: Writer | undefined;
  private readonly windows: Window[] = [];

  constructor(machine: Machine, activation: Activation | undefined, writer?: Writer) {
    this.machine = machine;
    this.activation = activation;
    this.writer = writer;
  }

  allocationAt(address: bigint): MachineAllocation | undefined {
    const { id } = pointerAt(address);
    const allocation = this.machine.memory.entry(id);
    return allocation.id === id && allocation.live ? allocation : undefined;
  }

  /** The bytes from an address to the end of its allocation. */
  rest(address: bigint): Uint8Array {
    const { offset } = pointerAt(address);
    const allocation = this.allocationAt(address);
    const whole = allocation ? this.contentOf(allocation) : this.windowAt(address)?.bytes;
    return whole && offset >= 0 && offset <= whole.length ? whole.subarray(offset) : inaccessible(address);
  }

  /** May return a view of the memory, and not a copy. */
  read(address: bigint, size: number): Uint8Array {
    const rest = this.rest(address);
    return size <= rest.length ? rest.subarray(0, size) : inaccessible(address + BigInt(rest.length));
  }

  write(address: bigint, given: Uint8Array): void {
    const bytes = given.slice();
    const target = this.read(address, bytes.length);
    const window = this.windowAt(address);
    if (window) return window.write ? window.write(bytes) : target.set(bytes);
    const { id, offset } = pointerAt(address);
    const { lane } = this.thread;
    this.writeCells(this.allocationAt(address)!, offset, bytes);
    this.change((machine) => {
      const allocation = machine.memory.entry(id);
      bytesOf(allocation, lane * allocation.laneStride + offset, bytes.length).set(bytes);
      fillMarks(allocation, markPlace(allocation, lane, offset), bytes.length, 0);
      machine.memory.version++;
    });
  }

  /** Gives an address to bytes that exist only while the expression is evaluated. */
  hold(bytes: Uint8Array, rest?: Omit<Window, "bytes">): bigint {
    return addressOf({ id: FIRST_WINDOW_ID + this.windows.push({ bytes, ...rest }) - 1, offset: 0 });
  }

  windowAt(address: bigint): Window | undefined {
    return this.windows[pointerAt(address).id - FIRST_WINDOW_ID];
  }

  /** For a reference, the address of the pointer that stands for it. */
  local({ home, name }: LocalVariable, type: Type): bigint {
    if (home.kind === "register") return this.register(home.register, storedType(type), name);
    if (home.address.kind === "register" && type.kind === "reference")
      return this.register(home.address, storedType(type), name);
    return this.pointedToBy(home.address);
  }

  pointedToBy(operand: Address | Register): bigint {
    const { frame, body, lane } = this.activation!;
    if (operand.kind === "register") return bitsOf(registerBytes(frame, this.placed(operand), lane));
    if (operand.kind !== "slot") return this.global(operand.index);
    return addressOf({ id: frame.slots[operand.index + (body?.firstSlot ?? 0)].id, offset: operand.offset });
  }

  register(written: Register, type: Type, name: string): bigint {
    const register = this.placed(written);
    const { frame, lane } = this.activation!;
    const { depth } = frame;
    const thread = idOf(this.activation!);
    const write = (bytes: Uint8Array): void => {
      const number = numberOf({ type, bytes });
      const extended = typeof number === "bigint" ? bytesOfBits(number, 8) : bytes;
      const levelIn = (machine: Machine): Level =>
        [...levelsOf(laneOf(machine, thread)!)].find((each) => each.frame.depth === depth)!;
      requireAssignable(levelIn(this.machine), register, name);
      this.change((machine) => {
        const target = registerBytes(levelIn(machine).frame, register, lane);
        target.set(extended.subarray(0, target.length));
      });
    };
    const bytes = registerBytes(frame, register, lane);
    const size = sizeOf(type);
    return this.hold(size > bytes.length ? bytesOfBits(bitsOf(bytes), size) : bytes.subarray(0, size), { name, write });
  }

  /** Nothing for a variable that the program never uses. */
  static({ statics, symbols }: DebugInfo, variable: Variable): bigint | undefined {
    if (isBuiltInVariable(variable)) {
      return this.hold(new Uint8Array(Uint32Array.from(this.builtIn(variable.name)).buffer), { name: variable.name });
    }
    const side = this.activation?.warp.block ? "device" : "host";
    const indexes = (["device", "host"] as const).flatMap((each) => statics.get(symbols.resolve(variable, each)) ?? []);
    // A constant may have a copy on each side.
    const isOnSide = (index: number): boolean =>
      (this.machine.program.globals[index].space === "host") === (side === "host");
    const index = indexes.find(isOnSide) ?? indexes.at(0);
    return index === undefined ? undefined : this.global(index);
  }

  global(index: number): bigint {
    const pointer = this.machine.globals.pointerTo({ kind: "global", type: "i64", index, offset: 0 });
    if (pointer) return addressOf(pointer);
    const block = this.activation?.warp.block;
    if (!block?.launch.kernel.kernel!.sharedGlobals.includes(index)) refuse("value has been optimized out");
    return addressOf({ id: block.shared(index).id, offset: 0 });
  }

  private get thread(): Lane {
    return this.activation ?? { warp: this.machine.host, lane: 0 };
  }

  /** Where a register of the written function is in its frame. */
  private placed(register: Register): Register {
    return { ...register, index: register.index + (this.activation!.body?.firstRegister ?? 0) };
  }

  private contentOf(allocation: MachineAllocation): Uint8Array {
    const { thread } = this;
    const bytes = bytesOf(allocation, thread.lane * allocation.laneStride, allocation.size);
    const held = allocation.origin === "slot" ? cellsOf(thread, allocation.id) : undefined;
    return held ? withCells(bytes, held.frame, held.cells, thread.lane) : bytes;
  }

  private writeCells(allocation: MachineAllocation, offset: number, bytes: Uint8Array): void {
    const { id, name, origin } = allocation;
    const held = origin === "slot" ? cellsOf(this.thread, id) : undefined;
    if (!held) return;
    const cells = held.cells.filter(
      (cell) => cell.offset < offset + bytes.length && offset < cell.offset + MEMORY_SIZE[cell.type],
    );
    for (const { register } of cells) requireAssignable(held, register, name);
    const content = this.contentOf(allocation);
    const thread = idOf(this.thread);
    content.set(bytes, offset);
    this.change((machine) => {
      const same = laneOf(machine, thread)!;
      for (const cell of cells) fillCell(cellsOf(same, id)!.frame, cell, same.lane, content);
    });
  }

  private builtIn(name: string): number[] {
    if (!this.activation?.warp.block) refuse(`No symbol "${name}" in current context.`);
    if (name === "warpSize") return [WARP_SIZE];
    const { warp, lane } = this.activation;
    const { launch, blockIdx } = this.activation.warp.block;
    const { blockDim, gridDim } = launch;
    const all: Record<string, Dim3> = {
      threadIdx: coordinates(warp.index * WARP_SIZE + lane, blockDim),
      blockIdx,
      blockDim,
      gridDim,
    };
    return [all[name].x, all[name].y, all[name].z];
  }

  private change(write: (machine: Machine) => void): void {
    if (!this.writer) refuse("This expression cannot change the program here.");
    this.writer(write);
  }
}
