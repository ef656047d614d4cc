/** The calls that ask about memory, pin it, or say where it should live. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance, NULL_POINTER } from "../../machine/pointer.ts";
import type { Allocation, MemorySpace } from "../../machine/views.ts";
import { giveInt, liveAllocation, pointerArgument, reachableAllocation, resultPointer } from "./arguments.ts";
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
  if (allocation.space === "pinned" || allocation.space === "managed") return allocation;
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
    const inside = allocation?.live && pointer.offset >= 0 && pointer.offset < allocation.size;
    const type = inside ? MEMORY_TYPE[allocation.space] : undefined;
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
  // The whole allocation is pinned, whatever part of it is named.
  cudaHostRegister(call, { context }) {
    const argument = pointerArgument(call, 0);
    const allocation = liveAllocation(argument);
    requireFlags(call.unsigned(2), REGISTER_FLAGS);
    if (call.unsigned(1) === 0) throw invalidValue();
    if (allocation.space !== "host") {
      const registered = allocation.space === "pinned" && allocation.origin !== "runtime";
      const status = registered ? "cudaErrorHostMemoryAlreadyRegistered" : "cudaErrorInvalidValue";
      throw new ApiFailure(status, because("alreadyPinned", { what: argument.what }), allocation);
    }
    context.requireHealthy(call);
    call.machine.setPinned(allocation, true);
  },
  cudaHostUnregister(call) {
    const { allocation, what } = pointerArgument(call, 0);
    if (!allocation?.live || allocation.space !== "pinned" || allocation.origin === "runtime") {
      throw new ApiFailure("cudaErrorHostMemoryNotRegistered", because("notRegistered", { what }), allocation);
    }
    return { until: "device", always: () => call.machine.setPinned(allocation, false) };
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
