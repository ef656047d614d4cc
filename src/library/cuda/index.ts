import { type Native, type Natives, scalar } from "../../machine/native.ts";
import { ALLOCATION_CALLS } from "./allocation-calls.ts";
import { DEVICE_CALLS } from "./device-calls.ts";
import { deviceLibcNatives } from "./device-libc.ts";
import { DIRECTED_ARITHMETIC } from "./directed-rounding.ts";
import { FAST_SINE } from "./fast-sine.ts";
import { INTEGER_INTRINSICS, wordNative } from "./integer-intrinsics.ts";
import { isCooperativeLaunch, LAUNCH_CALLS, launchWithChevrons } from "./launch-calls.ts";
import { ADDRESS_SPACE_NATIVES, POINTER_CALLS } from "./pointer-calls.ts";
import { Runtime } from "./runtime.ts";
import { SPECIAL_FUNCTIONS } from "./special-functions.ts";
import { statusNatives } from "./status-calls.ts";
import { STREAM_CALLS } from "./stream-calls.ts";
import { TRANSFER_CALLS } from "./transfer-calls.ts";

const API_CALLS = [DEVICE_CALLS, STREAM_CALLS, ALLOCATION_CALLS, POINTER_CALLS, TRANSFER_CALLS, LAUNCH_CALLS];

function nativesOf<Entry>(
  table: Readonly<Record<string, Entry>>,
  make: (entry: Entry, name: string) => Native,
): Record<string, Native> {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, make(entry, name)]));
}

/** The CUDA runtime, and what kernels can call that is neither C++ nor an instruction of the machine. */
export function createCudaNatives(): Natives {
  const runtime = new Runtime();
  return {
    functions: [
      ...API_CALLS.map((calls) => nativesOf(calls, (apiCall, name) => runtime.native(name, apiCall))),
      {
        "cuda.chevrons": runtime.native("cudaLaunchKernel", launchWithChevrons),
        "cuda.isCooperative": isCooperativeLaunch,
      },
      statusNatives(runtime),
      deviceLibcNatives(runtime),
      ADDRESS_SPACE_NATIVES,
      nativesOf(INTEGER_INTRINSICS, wordNative),
      ...[DIRECTED_ARITHMETIC, SPECIAL_FUNCTIONS, FAST_SINE].map((table) => nativesOf(table, scalar)),
    ],
    finish(call, ending) {
      // A run that Warpscope cuts short keeps its output. One that hangs or crashes shows none, as on a GPU.
      if (ending === "exited") runtime.output.reportLost(call);
      else if (ending === "limit" || ending === "unsupported") runtime.output.flush(call.machine);
    },
  };
}
