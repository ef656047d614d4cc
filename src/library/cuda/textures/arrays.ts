/** A CUDA array is device memory with no gaps between its rows, behind a handle that is no pointer. */
import type { NativeCall } from "../../../machine/native.ts";
import { advance, isNull } from "../../../machine/pointer.ts";
import type { Allocation, Dim3 } from "../../../machine/views.ts";
import { requireRealRoom } from "../allocation-calls.ts";
import { giveInt, giveLong, loadSizes, resultPointer } from "../arguments.ts";
import type { Context } from "../context.ts";
import { ApiFailure, invalidValue, requireFlags } from "../failure.ts";
import type { ApiCalls, Runtime } from "../runtime.ts";
import { type ChannelFormat, loadFormat, storeFormat, texelLayout } from "./channel-format.ts";
import { textureReason } from "./messages.ts";

export const ARRAY_FLAG = { layered: 1, surface: 2, cubemap: 4, gather: 8 } as const;
const FACES = 6;
const MOST_LAYERS = 2048;

export interface CudaArray {
  readonly allocation: Allocation;
  readonly format: ChannelFormat;
  /** As it was asked for, with 0 for a dimension that it lacks. */
  readonly extent: Dim3;
  /** In texels, and at least 1. */
  readonly size: Dim3;
  readonly flags: number;
}

export function arrayOf(context: Context, handle: number): CudaArray {
  const array = context.arrays.get(handle);
  if (!array) throw new ApiFailure("cudaErrorInvalidResourceHandle", textureReason("badArray"));
  return array;
}

function isPossible({ x, y, z }: Dim3, flags: number): boolean {
  const isLayered = (flags & ARRAY_FLAG.layered) !== 0;
  if (x === 0) return false;
  if (flags & ARRAY_FLAG.cubemap)
    return x === y && x <= 32768 && (isLayered ? z > 0 && z % FACES === 0 && z <= MOST_LAYERS : z === FACES);
  if (isLayered) return z > 0 && z <= MOST_LAYERS && Math.max(x, y) <= 32768;
  return z > 0 ? y > 0 && Math.max(x, y, z) <= 16384 : x <= 131072 && y <= 65536;
}

function allocateArray(call: NativeCall, runtime: Runtime, extent: Dim3, flags: number): void {
  resultPointer(call, 0);
  runtime.context.captures.requireNone(call);
  const format = loadFormat(call, call.pointer(1));
  requireFlags(flags, 0x0f);
  if (!isPossible(extent, flags)) throw invalidValue(textureReason("badExtent", { ...extent }));
  runtime.context.requireHealthy(call);
  const size = { x: extent.x, y: extent.y || 1, z: extent.z || 1 };
  const bytes = size.x * size.y * size.z * format.texelBytes;
  requireRealRoom(call, "device", bytes);
  const name = call.spelling()?.pointers[0]?.text;
  const allocation = call.allocate({
    space: "device",
    origin: "runtime",
    size: bytes,
    name,
    layout: texelLayout(format),
  });
  const handle = runtime.newHandle();
  runtime.context.arrays.set(handle, { allocation, format, extent, size, flags });
  giveLong(call, 0, handle);
}

export const ARRAY_CALLS: ApiCalls = {
  cudaMallocArray: (call, runtime) =>
    allocateArray(call, runtime, { x: call.unsigned(2), y: call.unsigned(3), z: 0 }, call.unsigned(4)),
  cudaMalloc3DArray: (call, runtime) =>
    allocateArray(call, runtime, loadSizes(call, call.pointer(2)), call.unsigned(3)),
  cudaFreeArray(call, { context }) {
    context.captures.requireNone(call);
    if (call.number(0) === 0) return context.requireHealthy(call);
    const { allocation } = arrayOf(context, call.number(0));
    context.arrays.delete(call.number(0));
    return { until: "device", always: () => call.free(allocation) };
  },
  cudaArrayGetInfo(call, { context }) {
    const { format, extent, flags } = arrayOf(context, call.number(3));
    if (!isNull(call.pointer(0))) storeFormat(call, call.pointer(0), format);
    if (!isNull(call.pointer(1)))
      [extent.x, extent.y, extent.z].forEach((size, axis) =>
        call.store("i64", advance(call.pointer(1), 8 * axis), size),
      );
    if (!isNull(call.pointer(2))) giveInt(call, 2, flags);
  },
  cudaGetChannelDesc: (call, { context }) =>
    storeFormat(call, resultPointer(call, 0), arrayOf(context, call.number(1)).format),
};
