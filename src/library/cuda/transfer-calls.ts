import type { NativeCall } from "../../machine/native.ts";
import { advance, type Pointer } from "../../machine/pointer.ts";
import type { Allocation, Dim3 } from "../../machine/views.ts";
import { giveLong, loadSizes, pointerArgument, resultPointer, startOf } from "./arguments.ts";
import { ApiFailure, because, requireDevice } from "./failure.ts";
import type { ApiCall, ApiCalls, Outcome } from "./runtime.ts";
import { type Box, boxAt, copyBox, DIRECTION, fillBox, type Queueing } from "./transfers.ts";

type Transfer = (call: NativeCall, queueing: Queueing) => Outcome;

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

/** The two symbol copies take (to, from, count, offset, direction), with the symbol at `symbolIndex`. */
function symbolCopy(symbolIndex: 0 | 1, usualDirection: number): Transfer {
  return (call, queueing) => {
    const count = call.unsigned(2);
    if (count === 0) return;
    const start = advance(startOf(symbolAt(call, symbolIndex)), call.unsigned(3));
    const direction = call.number(4);
    if (![usualDirection, DIRECTION.deviceToDevice, DIRECTION.inferred].includes(direction)) {
      throw new ApiFailure("cudaErrorInvalidMemcpyDirection", because("badDirection"));
    }
    const symbol = boxAt(pointerArgument(call, symbolIndex, start), count);
    const other = boxArgument(call, 1 - symbolIndex, count);
    const [to, from] = symbolIndex === 0 ? [symbol, other] : [other, symbol];
    return copyBox(call, queueing, to, from, rows(count), direction);
  };
}

/** Each has an `Async` twin, whose last argument is a stream. */
const TRANSFERS: Readonly<Record<string, Transfer>> = {
  cudaMemcpy(call, queueing) {
    const count = call.unsigned(2);
    const [to, from] = [0, 1].map((index) => boxArgument(call, index, count));
    return copyBox(call, queueing, to, from, rows(count), call.number(3));
  },
  cudaMemcpy2D(call, queueing) {
    const [to, from] = [0, 2].map((index) => boxArgument(call, index, call.unsigned(index + 1)));
    return copyBox(call, queueing, to, from, rows(call.unsigned(4), call.unsigned(5)), call.number(6));
  },
  cudaMemcpy3D(call, queueing) {
    const { source, target, extent, direction, position, pointer } = PARAMETERS_3D;
    const field = (offset: number): Pointer => advance(call.pointer(0), offset);
    const [to, from] = [target, source].map((side) =>
      pitchedBox(call, field(side + pointer), loadSizes(call, field(side + position))),
    );
    return copyBox(call, queueing, to, from, loadSizes(call, field(extent)), call.load("i32", field(direction)));
  },
  cudaMemcpyPeer(call, queueing) {
    requireDevice(call.number(1));
    requireDevice(call.number(3));
    const count = call.unsigned(4);
    const [to, from] = [0, 2].map((index) => boxArgument(call, index, count));
    return copyBox(call, queueing, to, from, rows(count), DIRECTION.deviceToDevice);
  },
  cudaMemcpyToSymbol: symbolCopy(0, DIRECTION.hostToDevice),
  cudaMemcpyFromSymbol: symbolCopy(1, DIRECTION.deviceToHost),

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
