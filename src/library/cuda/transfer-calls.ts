import type { NativeCall } from "../../machine/native.ts";
import { advance, isNull, type Pointer } from "../../machine/pointer.ts";
import type { Allocation, Dim3 } from "../../machine/views.ts";
import { giveLong, loadSizes, pointerArgument, resultPointer, startOf } from "./arguments.ts";
import { ApiFailure, because, invalidValue, requireDevice } from "./failure.ts";
import type { ApiCall, ApiCalls } from "./runtime.ts";
import { ARRAY_TRANSFERS, arrayBox, requireArraySide } from "./textures/array-transfers.ts";
import { arrayOf } from "./textures/arrays.ts";
import { textureReason } from "./textures/messages.ts";
import { type Box, boxAt, copyBox, DIRECTION, fillBox, type Transfer } from "./transfers.ts";

/** Offsets within `cudaMemcpy3DParms`. Each side is an array handle, a `cudaPos`, then a `cudaPitchedPtr`. */
const PARAMETERS_3D = { source: 0, target: 64, extent: 128, direction: 152, position: 8, pointer: 32 } as const;

function rows(width: number, height = 1): Dim3 {
  return { x: width, y: height, z: 1 };
}

function boxArgument(call: NativeCall, index: number, pitch: number): Box {
  return boxAt(pointerArgument(call, index), pitch);
}

/** The box that a `cudaPitchedPtr` describes, from `corner` on. */
function pitchedBox(call: NativeCall, pitched: Pointer, corner: Dim3 = { x: 0, y: 0, z: 0 }): Box {
  const { x: pitch, z: height } = loadSizes(call, advance(pitched, 8));
  const start = advance(call.loadPointer(pitched), (corner.z * height + corner.y) * pitch + corner.x);
  return boxAt(pointerArgument(call, -1, start), pitch, pitch * height);
}

/** The variable that host code names, through its stand-in. A `__managed__` one needs none. */
function symbolAt(call: NativeCall, index: number): Allocation {
  const pointer = call.pointer(index);
  const named = call.machine.allocationAt(pointer);
  const symbol = named?.space === "managed" && named.origin === "global" ? named : named?.symbol;
  if (!symbol || pointer.offset !== 0) throw new ApiFailure("cudaErrorInvalidSymbol", because("notSymbol"));
  return symbol;
}

/** The two symbol copies take (to, from, count, offset, direction), with the symbol on `symbolSide`. */
function symbolCopy(first: number, symbolSide: 0 | 1, usualDirection: number): Transfer {
  return (call, queueing) => {
    const count = call.unsigned(first + 2);
    if (count === 0) return;
    const start = advance(startOf(symbolAt(call, first + symbolSide)), call.unsigned(first + 3));
    const direction = call.number(first + 4);
    if (![usualDirection, DIRECTION.deviceToDevice, DIRECTION.inferred].includes(direction)) {
      throw new ApiFailure("cudaErrorInvalidMemcpyDirection", because("badDirection"));
    }
    const symbol = boxAt(pointerArgument(call, first + symbolSide, start), count);
    const other = boxArgument(call, first + 1 - symbolSide, count);
    const [to, from] = symbolSide === 0 ? [symbol, other] : [other, symbol];
    return copyBox(call, queueing, to, from, rows(count), direction);
  };
}

// The calls that make a graph's nodes take the arguments of these four after some of their own, from `first` on.
export const copyToSymbol = (first: number): Transfer => symbolCopy(first, 0, DIRECTION.hostToDevice);
export const copyFromSymbol = (first: number): Transfer => symbolCopy(first, 1, DIRECTION.deviceToHost);

export function copy1D(first: number): Transfer {
  return (call, queueing) => {
    const count = call.unsigned(first + 2);
    const [to, from] = [first, first + 1].map((index) => boxArgument(call, index, count));
    return copyBox(call, queueing, to, from, rows(count), call.number(first + 3));
  };
}

export function copy3D(first: number): Transfer {
  return (call, queueing) => {
    const { source, target, position, pointer } = PARAMETERS_3D;
    const field = (offset: number): Pointer => advance(call.pointer(first), offset);
    const handles = [target, source].map((side) => call.load("i64", field(side)));
    const arrays = handles.map((handle) => (handle === 0 ? undefined : arrayOf(queueing.context, handle)));
    // Widths count an array's elements, if there is an array.
    const inBytes = (sizes: Dim3): Dim3 => ({
      ...sizes,
      x: sizes.x * ((arrays[0] ?? arrays[1])?.format.texelBytes ?? 1),
    });
    const extent = inBytes(loadSizes(call, field(PARAMETERS_3D.extent)));
    const direction = call.load("i32", field(PARAMETERS_3D.direction));
    const [to, from] = [target, source].map((side, index) => {
      const array = arrays[index];
      const corner = loadSizes(call, field(side + position));
      if (!array) return pitchedBox(call, field(side + pointer), corner);
      if (!isNull(call.loadPointer(field(side + pointer)))) throw invalidValue(textureReason("bothSides"));
      requireArraySide(direction, side === target);
      return arrayBox(call, array, inBytes(corner), extent);
    });
    const rowPitch = Math.min(to.rowPitch, from.rowPitch);
    if (arrays.some(Boolean) && rowPitch < extent.x)
      throw invalidValue(because("pitchTooSmall", { width: extent.x, pitch: rowPitch }));
    return copyBox(call, queueing, to, from, extent, direction);
  };
}

/** Each has an `Async` twin, whose last argument is a stream. */
const TRANSFERS: Readonly<Record<string, Transfer>> = {
  ...ARRAY_TRANSFERS,
  cudaMemcpy: copy1D(0),
  cudaMemcpy2D(call, queueing) {
    const [to, from] = [0, 2].map((index) => boxArgument(call, index, call.unsigned(index + 1)));
    return copyBox(call, queueing, to, from, rows(call.unsigned(4), call.unsigned(5)), call.number(6));
  },
  cudaMemcpy3D: copy3D(0),
  cudaMemcpyPeer(call, queueing) {
    requireDevice(call.number(1));
    requireDevice(call.number(3));
    const count = call.unsigned(4);
    const [to, from] = [0, 2].map((index) => boxArgument(call, index, count));
    return copyBox(call, queueing, to, from, rows(count), DIRECTION.deviceToDevice);
  },
  cudaMemcpyToSymbol: copyToSymbol(0),
  cudaMemcpyFromSymbol: copyFromSymbol(0),

  cudaMemset(call, queueing) {
    const count = call.unsigned(2);
    return fillBox(call, queueing, boxArgument(call, 0, count), call.number(1), rows(count));
  },
  cudaMemset2D(call, queueing) {
    const to = boxArgument(call, 0, call.unsigned(1));
    return fillBox(call, queueing, to, call.number(2), rows(call.unsigned(3), call.unsigned(4)));
  },
  cudaMemset3D: (call, queueing) =>
    fillBox(call, queueing, pitchedBox(call, call.pointer(0)), call.number(1), loadSizes(call, call.pointer(2))),
};

function withTwin([name, transfer]: [string, Transfer]): [string, ApiCall][] {
  const blocking: ApiCall = (call, { context }) =>
    transfer(call, { context, stream: context.streamState(call, 0).stream, blocking: true });
  const queued: ApiCall = (call, { context }) =>
    transfer(call, { context, stream: context.stream(call, call.argumentCount - 1), blocking: false });
  return [
    [name, blocking],
    [`${name}Async`, queued],
  ];
}

export const TRANSFER_CALLS: ApiCalls = {
  ...Object.fromEntries(Object.entries(TRANSFERS).flatMap(withTwin)),
  cudaGetSymbolAddress: (call) => call.storePointer(resultPointer(call, 0), startOf(symbolAt(call, 1))),
  cudaGetSymbolSize: (call) => giveLong(call, 0, symbolAt(call, 1).size),
};
