/** The calls of the runtime API that kernels can make too, for dynamic parallelism. */
import type { ChildStream, LaunchRequest, Native, NativeCall } from "../../machine/native.ts";
import { isNull } from "../../machine/pointer.ts";
import { type Allocation, type Warp, WARP_SIZE } from "../../machine/views.ts";
import { giveInt, giveLong, startOf } from "./arguments.ts";
import { allocateOnHeap, freeOnHeap } from "./device-libc.ts";
import { ERROR_CODES, type ErrorName } from "./error-codes.ts";
import { ApiFailure, because } from "./failure.ts";
import { chevronRequest } from "./launch-calls.ts";
import type { Runtime } from "./runtime.ts";
import { errorWords } from "./status-calls.ts";

const STREAM = { legacy: 1, perThread: 2, tail: 3, fireAndForget: 4 } as const;

export function deviceRuntimeNatives(runtime: Runtime): Record<string, Native> {
  /** By lane. */
  const lastErrors = new WeakMap<Warp, ErrorName[]>();
  const streams = new Set<number>();
  const literals = new Map<string, Allocation>();

  const withStatus =
    (name: string, run: (call: NativeCall) => void): Native =>
    (call) => {
      try {
        run(call);
        return 0;
      } catch (thrown) {
        if (!(thrown instanceof ApiFailure)) throw thrown;
        if (!lastErrors.has(call.warp)) lastErrors.set(call.warp, []);
        lastErrors.get(call.warp)![call.lane] = thrown.status;
        runtime.report(call, name, thrown);
        return ERROR_CODES[thrown.status][0];
      }
    };

  const lastError =
    (clears: boolean): Native =>
    ({ warp, lane }) => {
      const errors = lastErrors.get(warp) ?? [];
      const status = errors[lane] ?? "cudaSuccess";
      if (clears) errors[lane] = "cudaSuccess";
      return ERROR_CODES[status][0];
    };

  const describe =
    (part: "name" | "text"): Native =>
    (call) => {
      const text = errorWords(call.number(0), part);
      if (!literals.get(text)?.live) {
        const literal = call.allocate({ space: "device", origin: "literal", size: text.length + 1 });
        for (let at = 0; at < text.length; at++) literal.view.setUint8(literal.start + at, text.charCodeAt(at));
        literals.set(text, literal);
      }
      return startOf(literals.get(text)!);
    };

  /** Each block has a default stream of its own. */
  function streamOf({ warp, lane }: NativeCall, handle: number): ChildStream {
    const block = warp.block!.index;
    if (handle <= STREAM.legacy) return `block ${block}`;
    if (handle === STREAM.perThread) return `thread ${block} ${warp.index * WARP_SIZE + lane}`;
    if (handle === STREAM.tail) return "tail";
    if (handle === STREAM.fireAndForget) return "alone";
    if (!streams.has(handle)) throw new ApiFailure("cudaErrorInvalidResourceHandle", because("notKernelsStream"));
    return handle;
  }

  function childRequest(call: NativeCall): LaunchRequest {
    try {
      return chevronRequest(call, runtime.context);
    } catch (thrown) {
      const isBadSize = thrown instanceof ApiFailure && thrown.status === "cudaErrorInvalidValue";
      throw isBadSize ? new ApiFailure("cudaErrorInvalidConfiguration", thrown.reason) : thrown;
    }
  }

  const calls: Record<string, (call: NativeCall) => void> = {
    cudaGetDevice: (call) => giveInt(call, 0, 0),
    cudaGetDeviceCount: (call) => giveInt(call, 0, 1),
    cudaStreamCreateWithFlags(call) {
      const handle = runtime.newHandle();
      streams.add(handle);
      giveLong(call, 0, handle);
    },
    cudaStreamDestroy(call) {
      if (!streams.delete(call.number(0)))
        throw new ApiFailure("cudaErrorInvalidResourceHandle", because("notKernelsStream"));
    },
    cudaMalloc(call) {
      const pointer = allocateOnHeap(call, runtime, call.unsigned(1));
      call.storePointer(call.pointer(0), pointer);
      if (isNull(pointer)) throw new ApiFailure("cudaErrorMemoryAllocation");
    },
    cudaFree: (call) => freeOnHeap(call, runtime),
  };

  return {
    ...Object.fromEntries(Object.entries(calls).map(([name, run]) => [name, withStatus(name, run)])),
    "cuda.launchChild": withStatus("cudaLaunchKernel", (call) =>
      call.machine.queue.launchChild(call, streamOf(call, call.unsigned(5)), childRequest(call)),
    ),
    cudaGetLastError: lastError(true),
    cudaPeekAtLastError: lastError(false),
    cudaGetErrorName: describe("name"),
    cudaGetErrorString: describe("text"),
  };
}
