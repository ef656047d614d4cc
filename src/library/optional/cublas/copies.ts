/** `cublasSetVector` and its kin, which are copies of rows with gaps between them. */
import type { Native, NativeCall } from "../../../machine/native.ts";
import { pointerArgument } from "../../cuda/arguments.ts";
import { ApiFailure } from "../../cuda/failure.ts";
import type { Outcome, Runtime } from "../../cuda/runtime.ts";
import { boxAt, copyBox, DIRECTION } from "../../cuda/transfers.ts";
import { requireGpu, StatusFailure, statusNative } from "../status.ts";
import { STATUS } from "./handles.ts";
import { cublasText as text } from "./messages.ts";

/** A vector is copied as a matrix of one row. */
function copy(call: NativeCall, runtime: Runtime, isMatrix: boolean, direction: number, blocking: boolean): Outcome {
  const first = isMatrix ? 1 : 0;
  const [columns, size, , fromStep, , toStep, stream] = [0, 1, 2, 3, 4, 5, 6].map((at) => call.number(first + at));
  const rows = isMatrix ? call.number(0) : 1;
  if (Math.min(size, fromStep, toStep) <= 0 || (isMatrix && Math.min(rows, columns) < 0))
    throw new StatusFailure(STATUS.invalidValue, text.message("copySizes"));
  if (columns < 0) throw new ApiFailure("cudaErrorInvalidValue", text.message("copySizes"));
  requireGpu(call, runtime);
  const { context } = runtime;
  const isDense = fromStep === rows && toStep === rows;
  const extent = isDense ? { x: rows * columns * size, y: 1, z: 1 } : { x: rows * size, y: columns, z: 1 };
  const [from, to] = [fromStep, toStep].map((step, at) =>
    boxAt(pointerArgument(call, first + 2 + 2 * at), isDense ? extent.x : step * size),
  );
  return copyBox(
    call,
    { context, stream: context.streamState(call, stream).stream, blocking },
    to,
    from,
    extent,
    direction,
  );
}

export function copyNatives(runtime: Runtime): Record<string, Native> {
  const natives: Record<string, Native> = {};
  for (const [verb, direction] of [
    ["Set", DIRECTION.hostToDevice],
    ["Get", DIRECTION.deviceToHost],
  ] as const)
    for (const shape of ["Vector", "Matrix"])
      for (const suffix of ["", "Async"]) {
        const name = `cublas${verb}${shape}${suffix}`;
        natives[name] = statusNative(runtime, name, STATUS.mappingError, (call) =>
          copy(call, runtime, shape === "Matrix", direction, suffix === ""),
        );
      }
  return natives;
}
