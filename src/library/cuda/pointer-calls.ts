/** The calls that ask about memory, pin it, or say where it should live. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance, NULL_POINTER } from "../../machine/pointer.ts";
import type { Allocation, MemorySpace } from "../../machine/views.ts";
import {
  giveInt,
  liveAllocation,
  pointerArgument,
  reachableAllocation,
  registeredRangeAt,
  resultPointer,
  spaceAt,
} from "./arguments.ts";
import { ApiFailure, because, invalidValue, requireDevice, requireFlags } from "./failure.ts";
import type { ApiCalls } from "./runtime.ts";

const REGISTER_FLAGS = 0x0f;
const MAPPED_FLAG = 0x02;
const INVALID_DEVICE_ID = -2;
const LOCATION = { device: 1, last: 4 } as const;
/** The values of `cudaMemoryType`. */
const MEMORY_TYPE: Partial<Record<MemorySpace, number>> = { pinned: 1, device: 2, constant: 2, managed: 3 };

function pinnedAllocation(call: NativeCall, index: number): Allocation {
  const argument = pointerArgument(call, index);
  const allocation = liveAllocation(argument);
  const space = spaceAt(allocation, argument.pointer.offset);
  if (space === "pinned" || space === "managed") return allocation;
  throw invalidValue(because("notPinned", { what: argument.what }), allocation);
}

/** Managed memory never moves here, so a hint about it is only checked. */
function requireManaged(call: NativeCall, index: number): void {
  const argument = pointerArgument(call, index);
  const allocation = liveAllocation(argument);
  if (allocation.space !== "managed") throw invalidValue(because("notManaged", { what: argument.what }), allocation);
  reachableAllocation(argument, call.unsigned(index + 1));
}

function requireLocation(call: NativeCall, index: number): void {
  const type = call.load("i32", call.pointer(index));
  if (type < LOCATION.device || type > LOCATION.last) throw invalidValue();
  if (type === LOCATION.device) requireDevice(call.load("i32", advance(call.pointer(index), 4)));
}

export const POINTER_CALLS: ApiCalls = {
  cudaPointerGetAttributes(call) {
    const result = resultPointer(call, 0);
    const { pointer, allocation } = pointerArgument(call, 1);
    const inside = allocation?.live && !allocation.freedAt && pointer.offset >= 0 && pointer.offset < allocation.size;
    const type = inside ? MEMORY_TYPE[spaceAt(allocation, pointer.offset)] : undefined;
    call.store("i32", result, type ?? 0);
    call.store("i32", advance(result, 4), type ? 0 : INVALID_DEVICE_ID);
    call.storePointer(advance(result, 8), type ? pointer : NULL_POINTER);
    call.storePointer(advance(result, 16), type === MEMORY_TYPE.device ? NULL_POINTER : pointer);
  },

  cudaHostGetDevicePointer(call) {
    pinnedAllocation(call, 1);
    requireFlags(call.unsigned(2), 0);
    call.storePointer(resultPointer(call, 0), call.pointer(1));
  },
  cudaHostGetFlags(call, { context }) {
    giveInt(call, 0, (context.pinnedFlags.get(pinnedAllocation(call, 1)) ?? 0) | MAPPED_FLAG);
  },
  cudaHostRegister(call, { context }) {
    const argument = pointerArgument(call, 0);
    const allocation = liveAllocation(argument);
    const { what, pointer } = argument;
    const { space, registered = [] } = allocation;
    requireFlags(call.unsigned(2), REGISTER_FLAGS);
    if (call.unsigned(1) === 0) throw invalidValue();
    if (space !== "host" && registered.length === 0) throw invalidValue(because("alreadyPinned", { what }), allocation);
    const range = { start: pointer.offset, end: pointer.offset + call.unsigned(1) };
    if (registered.some(({ start, end }) => start < range.end && range.start < end)) {
      throw new ApiFailure("cudaErrorHostMemoryAlreadyRegistered", because("alreadyRegistered", { what }), allocation);
    }
    context.requireHealthy(call);
    call.machine.setRegistered(allocation, [...registered, range]);
  },
  cudaHostUnregister(call) {
    const { allocation, pointer, what } = pointerArgument(call, 0);
    const range = allocation?.live ? registeredRangeAt(allocation, pointer.offset) : undefined;
    if (!allocation || !range) {
      const isPinned = allocation?.live && allocation.origin === "runtime" && allocation.space === "pinned";
      const status = isPinned ? "cudaErrorInvalidValue" : "cudaErrorHostMemoryNotRegistered";
      throw new ApiFailure(status, because("notRegistered", { what }), allocation);
    }
    const offset = pointer.offset - range.start;
    if (offset > 0) throw invalidValue(because("unregisterInterior", { what, offset }), allocation);
    const others = allocation.registered!.filter((other) => other !== range);
    // A callback may free the memory while the host waits.
    return { until: "device", always: () => allocation.live && call.machine.setRegistered(allocation, others) };
  },

  cudaMemPrefetchAsync(call, { context }) {
    requireManaged(call, 0);
    requireLocation(call, 2);
    context.stream(call, 4);
    context.requireHealthy(call);
  },
  cudaMemAdvise(call, { context }) {
    requireManaged(call, 0);
    context.requireHealthy(call);
  },
  cudaStreamAttachMemAsync(call, { context }) {
    context.stream(call, 0);
    requireManaged(call, 1);
    context.requireHealthy(call);
  },
};

function pointsInto(...spaces: MemorySpace[]): Native {
  return (call) => spaces.some((space) => space === call.machine.allocationAt(call.pointer(0))?.space);
}

export const ADDRESS_SPACE_NATIVES: Readonly<Record<string, Native>> = {
  __isGlobal: pointsInto("device", "managed", "pinned"),
  __isShared: pointsInto("shared"),
  __isConstant: pointsInto("constant"),
  __isLocal: pointsInto("local"),
};
