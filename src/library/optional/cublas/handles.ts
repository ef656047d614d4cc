import type { NativeCall } from "../../../machine/native.ts";
import type { Runtime } from "../../cuda/runtime.ts";
import { requireGpu, type Status, StatusFailure } from "../status.ts";
import type { ElementType } from "./elements.ts";
import type { Matrix } from "./matrix.ts";
import { cublasText as text } from "./messages.ts";

const status = (code: number, name: string, meaning: string): Status => ({
  code,
  name: `CUBLAS_STATUS_${name}`,
  text: meaning,
});

export const STATUS = {
  success: status(0, "SUCCESS", "success"),
  notInitialized: status(1, "NOT_INITIALIZED", "the library was not initialized"),
  allocFailed: status(3, "ALLOC_FAILED", "the resource allocation failed"),
  invalidValue: status(7, "INVALID_VALUE", "an unsupported value or parameter was passed to the function"),
  archMismatch: status(8, "ARCH_MISMATCH", "the function requires an architectural feature absent from the device"),
  mappingError: status(11, "MAPPING_ERROR", "an access to GPU memory space failed"),
  executionFailed: status(13, "EXECUTION_FAILED", "the function failed to launch on the GPU"),
  internalError: status(14, "INTERNAL_ERROR", "an internal operation failed"),
  notSupported: status(15, "NOT_SUPPORTED", "the requested functionality is not supported"),
  licenseError: status(16, "LICENSE_ERROR", "the license check failed"),
} as const;

export interface Handle {
  /** A `cudaStream_t`. */
  stream: number;
  /** 1 where scalars and results are on the device. */
  pointerMode: number;
  mathMode: number;
  atomicsMode: number;
  /** The latest large product, in strips of columns. A timing loop asks for the same one many times. */
  latest?: {
    readonly a: Matrix;
    readonly b: Matrix;
    readonly sumType: ElementType;
    readonly strips: readonly Matrix[];
  };
}

/** Those of cuBLAS and of cuBLASLt, which may stand for each other. A call's handle is its first argument. */
export class Handles {
  readonly runtime: Runtime;
  private readonly all = new Map<number, Handle>();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  create(call: NativeCall): void {
    requireGpu(call, this.runtime);
    const handle = this.runtime.newHandle();
    call.store("i64", call.pointer(0), handle);
    this.all.set(handle, { stream: 0, pointerMode: 0, mathMode: 0, atomicsMode: 0 });
  }

  of(call: NativeCall): Handle {
    const handle = this.all.get(call.number(0));
    if (!handle) throw new StatusFailure(STATUS.notInitialized, text.message("noHandle"));
    return handle;
  }

  destroy(call: NativeCall): void {
    this.of(call);
    this.all.delete(call.number(0));
  }
}
