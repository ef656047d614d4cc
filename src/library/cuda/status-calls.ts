import type { Native } from "../../machine/native.ts";
import { type Pointer } from "../../machine/pointer.ts";
import { writeText } from "../libc/byte-strings.ts";
import { startOf } from "./arguments.ts";
import { ERROR_CODES } from "./error-codes.ts";
import { StickyFailure } from "./failure.ts";
import type { Runtime } from "./runtime.ts";

export function errorWords(wanted: number, part: "name" | "text"): string {
  const found = Object.entries(ERROR_CODES).find(([, [code]]) => code === wanted);
  return found ? (part === "name" ? found[0] : found[1][1]) : "unrecognized error code";
}

/** The last error, and the words for any. Under CUDA 13 even a kernel's fault is cleared by reading it. */
export function statusNatives(runtime: Runtime): Record<string, Native> {
  const strings = new Map<string, Pointer>();

  const describe =
    (part: "name" | "text"): Native =>
    (call) => {
      const text = errorWords(call.number(0), part);
      const known = strings.get(text);
      if (known) return known;
      const allocation = call.allocate({ space: "host", origin: "library", size: text.length + 1 });
      writeText(call, startOf(allocation), text);
      strings.set(text, startOf(allocation));
      return startOf(allocation);
    };

  const lastError =
    (name: string, clears: boolean): Native =>
    (call) => {
      const thread = runtime.threadOf(call);
      const status = thread.lastError;
      if (status !== "cudaSuccess") runtime.report(call, name, new StickyFailure(status));
      if (clears) thread.lastError = "cudaSuccess";
      return ERROR_CODES[status][0];
    };

  return {
    cudaGetErrorName: describe("name"),
    cudaGetErrorString: describe("text"),
    cudaGetLastError: lastError("cudaGetLastError", true),
    cudaPeekAtLastError: lastError("cudaPeekAtLastError", false),
  };
}
