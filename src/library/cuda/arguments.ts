/** Reading the arguments of runtime calls, and saying what is wrong with a pointer in the program's own names. */
import type { Message } from "../../ir/message.ts";
import { lineInFile } from "../../ir/places.ts";
import type { NativeCall } from "../../machine/native.ts";
import { advance, isNull, POISON, type Pointer } from "../../machine/pointer.ts";
import type { Allocation, ByteRange, Dim3, MemorySpace } from "../../machine/views.ts";
import { because, invalidValue } from "./failure.ts";

export interface PointerArgument {
  readonly pointer: Pointer;
  /** Where it came from, live or not. */
  readonly allocation: Allocation | undefined;
  /** A phrase that names it. */
  readonly what: Message;
}

/** `index` is the argument that it is, or that it was found in. */
export function pointerArgument(call: NativeCall, index: number, pointer = call.pointer(index)): PointerArgument {
  const allocation = call.machine.allocationAt(pointer);
  const name = call.spelling()?.pointers[index]?.text ?? allocation?.name;
  return { pointer, allocation, what: name ? because("pointerNamed", { name }) : because("pointerUnnamed") };
}

/** Where the call stores a result. */
export function resultPointer(call: NativeCall, index: number): Pointer {
  const pointer = call.pointer(index);
  if (isNull(pointer)) throw invalidValue(because("nullResult"));
  return pointer;
}

export function giveInt(call: NativeCall, index: number, value: number): void {
  call.store("i32", resultPointer(call, index), value);
}

/** A `size_t` or a handle. */
export function giveLong(call: NativeCall, index: number, value: number): void {
  call.store("i64", resultPointer(call, index), value);
}

export function loadDim3(call: NativeCall, from: Pointer): Dim3 {
  const [x, y, z] = [0, 4, 8].map((offset) => call.load("i32", advance(from, offset)) >>> 0);
  return { x, y, z };
}

/** Three `size_t`, as in a `cudaExtent`, a `cudaPos`, or a `cudaPitchedPtr` after its pointer. */
export function loadSizes(call: NativeCall, from: Pointer): Dim3 {
  const [x, y, z] = [0, 8, 16].map((offset) => Number(BigInt.asUintN(64, call.loadBigint(advance(from, offset)))));
  return { x, y, z };
}

/** Why a pointer has no live allocation, if it has none. */
export function whyDead({ pointer, allocation, what }: PointerArgument): Message | undefined {
  if (isNull(pointer)) return because("isNull", { what });
  if (allocation?.live && !allocation.freedAt) return undefined;
  return allocation?.freedAt
    ? because("isFreed", { what, line: lineInFile(allocation.freedAt) })
    : because("isUnknown", { what });
}

export function liveAllocation(argument: PointerArgument): Allocation {
  const { allocation } = argument;
  if (allocation?.live && !allocation.freedAt) return allocation;
  throw invalidValue(whyDead(argument), allocation);
}

export function registeredRangeAt({ registered }: Allocation, offset: number): ByteRange | undefined {
  return registered?.find(({ start, end }) => start <= offset && offset < end);
}

/** The runtime judges a pointer by its first byte. That is pageable if only other parts of its buffer are registered. */
export function spaceAt(allocation: Allocation, offset: number): MemorySpace {
  return allocation.registered && !registeredRangeAt(allocation, offset) ? "host" : allocation.space;
}

/** The allocation, which must be one that the GPU's copy engines can reach, and hold `size` bytes from the pointer. */
export function reachableAllocation(argument: PointerArgument, size: number): Allocation {
  const allocation = liveAllocation(argument);
  const { pointer, what } = argument;
  const { origin } = allocation;
  const space = spaceAt(allocation, pointer.offset);
  if (space === "host") throw invalidValue(because(allocation.symbol ? "isSymbol" : "isHost", { what }), allocation);
  if (space === "shared" || space === "local" || (space === "device" && origin === "heap")) {
    throw invalidValue(because("isKernelMemory", { what }), allocation);
  }
  const { offset } = pointer;
  if ((pointer.id & POISON) !== 0 || offset < 0 || offset + size > allocation.size) {
    throw invalidValue(because("overrun", { what, size, offset, available: allocation.size }), allocation);
  }
  const range = registeredRangeAt(allocation, offset);
  if (range && offset + size > range.end) {
    throw invalidValue(because("pastRegistered", { what, size, available: range.end - offset }), allocation);
  }
  return allocation;
}

export function startOf(allocation: Allocation): Pointer {
  return { id: allocation.id, offset: 0 };
}

export function isOnDevice(allocation: Allocation): boolean {
  return allocation.space === "device" || allocation.space === "constant";
}
