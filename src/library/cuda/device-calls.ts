import { roundUp } from "../../ir/layout.ts";
import type { NativeCall } from "../../machine/native.ts";
import { writeText } from "../libc/byte-strings.ts";
import { giveInt, giveLong, resultPointer } from "./arguments.ts";
import { Context, LIMIT } from "./context.ts";
import { ATTRIBUTES } from "./device-attributes.ts";
import { propertyBytes } from "./device-properties.ts";
import { ApiFailure, because, invalidValue, requireDevice, requireFlags } from "./failure.ts";
import type { ApiCalls, Runtime } from "./runtime.ts";
import { MEBIBYTE } from "./sizes.ts";

const CUDA_VERSION = 13000;
const MAP_HOST_FLAG = 0x08;
const SCHEDULE_FLAGS = 0x07;
const LARGEST_STACK = 512 * 1024;
const ATTRIBUTE_VALUES = new Map<number, number>(Object.values(ATTRIBUTES));

/** What the driver makes of a limit that it is asked for. */
const GRANTED: Readonly<Record<number, (asked: number) => number>> = {
  [LIMIT.stack]: (asked) => roundUp(asked, 16),
  [LIMIT.printfFifo]: (asked) => Math.max(MEBIBYTE / 2, roundUp(asked, 256)),
  [LIMIT.heap]: (asked) => Math.max(4 * MEBIBYTE, roundUp(asked, 65536)),
};

function currentLimit(context: Context, limit: number): number {
  const value = context.limits.get(limit);
  if (value === undefined) throw new ApiFailure("cudaErrorUnsupportedLimit");
  return value;
}

function reset(call: NativeCall, runtime: Runtime): void {
  const { machine } = call;
  call.report({ kind: "device-reset" });
  for (const allocation of machine.liveAllocations()) {
    const { space, origin } = allocation;
    if (origin === "runtime" || (origin === "heap" && space === "device")) call.free(allocation);
    else if (space === "pinned") machine.setRegistered(allocation, []);
  }
  for (const stream of runtime.context.captures.points.keys()) runtime.context.captures.moveTo(call, stream, undefined);
  machine.resetDeviceGlobals();
  runtime.context = new Context(machine.queue.fault !== undefined);
  machine.queue.clearFault();
}

export const DEVICE_CALLS: ApiCalls = {
  cudaGetDeviceCount: (call) => giveInt(call, 0, 1),
  cudaGetDevice: (call) => giveInt(call, 0, 0),
  cudaSetDevice: (call) => requireDevice(call.number(0)),
  cudaDriverGetVersion: (call) => giveInt(call, 0, CUDA_VERSION),
  cudaRuntimeGetVersion: (call) => giveInt(call, 0, CUDA_VERSION),

  cudaGetDeviceProperties(call) {
    requireDevice(call.number(1));
    call.write(resultPointer(call, 0), propertyBytes());
  },
  cudaDeviceGetAttribute(call) {
    requireDevice(call.number(2));
    const value = ATTRIBUTE_VALUES.get(call.number(1));
    if (value === undefined) throw invalidValue();
    giveInt(call, 0, value);
  },
  cudaDeviceGetPCIBusId(call) {
    requireDevice(call.number(2));
    const text = "0000:00:00.0".slice(0, Math.max(0, call.number(1) - 1));
    writeText(call, resultPointer(call, 0), text);
  },

  cudaSetDeviceFlags(call, { context }) {
    const flags = call.unsigned(0);
    const schedule = flags & SCHEDULE_FLAGS;
    requireFlags(flags, 0xff);
    if ((schedule & (schedule - 1)) !== 0) throw invalidValue(because("badFlags", { flags }));
    context.deviceFlags = flags;
  },
  cudaGetDeviceFlags: (call, { context }) => giveInt(call, 0, context.deviceFlags | MAP_HOST_FLAG),
  cudaDeviceSetCacheConfig(call, { context }) {
    context.cacheConfig = call.number(0);
  },
  cudaDeviceGetCacheConfig: (call, { context }) => giveInt(call, 0, context.cacheConfig),

  cudaDeviceGetLimit: (call, { context }) => giveLong(call, 0, currentLimit(context, call.number(1))),
  cudaDeviceSetLimit(call, { context }) {
    const limit = call.number(0);
    const asked = call.unsigned(1);
    currentLimit(context, limit);
    if (limit === LIMIT.stack && asked > LARGEST_STACK) throw invalidValue();
    return {
      until: "device",
      after() {
        if (context.limitsInUse.has(limit)) throw invalidValue(because("limitInUse"));
        context.limits.set(limit, GRANTED[limit]?.(asked) ?? asked);
      },
    };
  },

  cudaDeviceCanAccessPeer(call) {
    requireDevice(call.number(1));
    requireDevice(call.number(2));
    giveInt(call, 0, 0);
  },
  cudaDeviceEnablePeerAccess(call) {
    requireDevice(call.number(0));
    throw new ApiFailure("cudaErrorPeerAccessUnsupported");
  },
  cudaDeviceDisablePeerAccess(call) {
    requireDevice(call.number(0));
    throw new ApiFailure("cudaErrorPeerAccessNotEnabled");
  },

  cudaDeviceSynchronize(call, { context }) {
    context.captures.requireNone(call, true);
    return { until: "device" };
  },
  cudaDeviceReset: (call, runtime) => ({ until: "device", always: () => reset(call, runtime), ignoresFault: true }),
};
