/** The host's `malloc` and its kin. */
import type { Message } from "../../ir/message.ts";
import type { Native, NativeCall } from "../../machine/native.ts";
import { isNull, NULL_POINTER, type Pointer } from "../../machine/pointer.ts";
import type { Allocation } from "../../machine/views.ts";
import { HOST_MEMORY_BYTES } from "../real-memory.ts";
import { libcMessages } from "./messages.ts";
import { SIGABRT } from "./process.ts";

export function allocateOnHeap(call: NativeCall, size: number, startsUnset = true): Pointer {
  if (size > HOST_MEMORY_BYTES) return NULL_POINTER;
  return { id: call.allocate({ space: "host", origin: "heap", size, startsUnset }).id, offset: 0 };
}

function whyNotFreeable(allocation: Allocation, offset: number): Message | undefined {
  if (allocation.origin === "runtime") {
    return libcMessages.message("freeRuntime", {
      release: allocation.space === "pinned" ? "cudaFreeHost" : "cudaFree",
    });
  }
  if (allocation.origin !== "heap") return libcMessages.message("freeVariable");
  if (allocation.space === "device") return libcMessages.message("freeDeviceHeap");
  if (!allocation.live) return libcMessages.message("freeTwice");
  return offset === 0 ? undefined : libcMessages.message("freeInterior", { offset });
}

/** The block that `pointer` starts. Anything else aborts the program, as glibc mostly does. */
function heapBlock(call: NativeCall, pointer: Pointer): Allocation {
  const allocation = call.machine.allocationAt(pointer);
  const reason = allocation && whyNotFreeable(allocation, pointer.offset);
  if (allocation && !reason) return allocation;
  call.report({ kind: "invalid-free", reason: reason ?? libcMessages.message("freeWild"), allocation });
  const twice = allocation?.origin === "heap" && !allocation.live;
  call.machine.output.print(
    "stderr",
    twice ? "free(): double free detected in tcache 2\n" : "free(): invalid pointer\n",
  );
  return call.crash(SIGABRT);
}

function realloc(call: NativeCall): Pointer {
  const former = call.pointer(0);
  const size = call.unsigned(1);
  if (isNull(former)) return allocateOnHeap(call, size);
  const block = heapBlock(call, former);
  const moved = size === 0 ? NULL_POINTER : allocateOnHeap(call, size);
  if (isNull(moved) && size > 0) return moved;
  call.copy(moved, former, Math.min(size, block.size));
  call.free(block);
  return moved;
}

export const heapNatives: Readonly<Record<string, Native>> = {
  malloc: (call) => allocateOnHeap(call, call.unsigned(0)),
  calloc: (call) => allocateOnHeap(call, call.unsigned(0) * call.unsigned(1), false),
  realloc,
  free(call) {
    const pointer = call.pointer(0);
    if (!isNull(pointer)) call.free(heapBlock(call, pointer));
  },
};
