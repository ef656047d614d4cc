/** Copies to and from CUDA arrays. Offsets and widths are in bytes, except in `cudaMemcpy3D`. */
import type { NativeCall } from "../../../machine/native.ts";
import { advance } from "../../../machine/pointer.ts";
import type { Dim3 } from "../../../machine/views.ts";
import { pointerArgument, startOf } from "../arguments.ts";
import { ApiFailure, because, invalidValue } from "../failure.ts";
import { type Box, boxAt, copyBox, DIRECTION, type Transfer } from "../transfers.ts";
import { arrayOf, type CudaArray } from "./arrays.ts";
import { textureReason } from "./messages.ts";

function boxFrom(call: NativeCall, { allocation, format, size }: CudaArray, corner: Dim3): Box {
  const pitch = size.x * format.texelBytes;
  const start = advance(startOf(allocation), (corner.z * size.y + corner.y) * pitch + corner.x);
  return boxAt(pointerArgument(call, -1, start), pitch, pitch * size.y);
}

/** The part of an array from `corner` on, which must hold `extent`. The `x` of both is in bytes. */
export function arrayBox(call: NativeCall, array: CudaArray, corner: Dim3, extent: Dim3): Box {
  const { size, format, allocation } = array;
  const limits = { ...size, x: size.x * format.texelBytes };
  const axis = (["x", "y", "z"] as const).find((each) => corner[each] + extent[each] > limits[each]);
  if (!axis || extent.x * extent.y * extent.z === 0) return boxFrom(call, array, corner);
  const args = { needed: corner[axis] + extent[axis], limit: limits[axis] };
  throw invalidValue(
    textureReason(({ x: "pastRow", y: "pastRows", z: "pastSlices" } as const)[axis], args),
    allocation,
  );
}

/** An array is on the device, so the direction must say so of its side. */
export function requireArraySide(direction: number, isTarget: boolean): void {
  const crossing = isTarget ? DIRECTION.hostToDevice : DIRECTION.deviceToHost;
  if (direction !== crossing && direction !== DIRECTION.deviceToDevice && direction !== DIRECTION.inferred)
    throw new ApiFailure("cudaErrorInvalidMemcpyDirection", because("badDirection"));
}

/** An array's side takes three arguments: the handle and two offsets. The other kind takes a pointer, and in 2D a pitch. */
function arrayCopy(sides: readonly ["array" | "pointer", "array" | "pointer"], is2D: boolean): Transfer {
  return (call, queueing) => {
    const [first, second] = sides.map((side) => (side === "array" ? 3 : is2D ? 2 : 1));
    const rest = first + second;
    const extent = { x: call.unsigned(rest), y: is2D ? call.unsigned(rest + 1) : 1, z: 1 };
    const direction = call.number(rest + (is2D ? 2 : 1));
    const [to, from] = [0, first].map((at, side): Box => {
      if (sides[side] === "pointer") return boxAt(pointerArgument(call, at), is2D ? call.unsigned(at + 1) : extent.x);
      const array = arrayOf(queueing.context, call.number(at));
      const corner = { x: call.unsigned(at + 1), y: call.unsigned(at + 2), z: 0 };
      requireArraySide(direction, side === 0);
      // The older copies run on from one row into the next.
      return is2D ? arrayBox(call, array, corner, extent) : { ...boxFrom(call, array, corner), rowPitch: extent.x };
    });
    return copyBox(call, queueing, to, from, extent, direction);
  };
}

export const ARRAY_TRANSFERS: Readonly<Record<string, Transfer>> = {
  cudaMemcpyToArray: arrayCopy(["array", "pointer"], false),
  cudaMemcpyFromArray: arrayCopy(["pointer", "array"], false),
  cudaMemcpyArrayToArray: arrayCopy(["array", "array"], false),
  cudaMemcpy2DToArray: arrayCopy(["array", "pointer"], true),
  cudaMemcpy2DFromArray: arrayCopy(["pointer", "array"], true),
  cudaMemcpy2DArrayToArray: arrayCopy(["array", "array"], true),
};
