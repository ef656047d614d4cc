import type { IrFunction, Kernel } from "../../ir/program.ts";
import type { LaunchRequest, Native, NativeCall } from "../../machine/native.ts";
import { advance, type Pointer } from "../../machine/pointer.ts";
import type { Dim3, Stream, Task } from "../../machine/views.ts";
import { giveInt, loadDim3, resultPointer } from "./arguments.ts";
import { clusterOf } from "./clusters.ts";
import type { Context, KernelSettings } from "./context.ts";
import { PROPERTIES } from "./device-properties.ts";
import { LIMIT } from "./context.ts";
import { ApiFailure, because, invalidValue } from "./failure.ts";
import { type KernelLimits, residentBlocks, volume, whyNotLaunchable } from "./launch-limits.ts";
import type { ApiCall, ApiCalls } from "./runtime.ts";

/** The values of `cudaFuncAttribute`. */
const ATTRIBUTE = { maxDynamicShared: 8, carveout: 9, largeClusters: 14 } as const;
const ATTRIBUTES_BYTES = 144;
const ARCHITECTURE = 90;
/** Nothing here allocates registers. This is the most that a kernel can use at full occupancy. */
const NOMINAL_REGISTERS = 32;

interface KernelArgument extends KernelLimits {
  readonly function: IrFunction;
  readonly parameters: Kernel["parameters"];
  readonly settings: KernelSettings;
}

function kernelAt(call: NativeCall, context: Context, address: Pointer): KernelArgument {
  const found = call.machine.functionAt(address);
  if (!found?.kernel) throw new ApiFailure("cudaErrorInvalidResourceHandle", because("notKernel"));
  const { parameters, staticSharedBytes, maxThreads = Infinity } = found.kernel;
  const settings = context.kernelSettings.get(found) ?? { address };
  context.kernelSettings.set(found, settings);
  return {
    function: found,
    name: found.name,
    parameters,
    settings,
    staticSharedBytes,
    maxThreads: Math.min(maxThreads, PROPERTIES.maxThreadsPerBlock),
    maxDynamicSharedBytes: settings.maxDynamicSharedBytes ?? Number(PROPERTIES.sharedMemPerBlock) - staticSharedBytes,
  };
}

export const isCooperativeLaunch: Native = ({ warp }) => warp.block?.launch.cooperative === true;

/** The kernel comes first, and the shared bytes, the stream and perhaps a cluster's size last. These lie between. */
interface Places {
  readonly grid: number;
  readonly block: number;
  readonly args: number;
}

const CHEVRONS: Places = { args: 1, grid: 2, block: 3 };

/** A launch as the program gives it. `args` points to the addresses of the arguments. */
interface LaunchArguments {
  readonly kernel: Pointer;
  readonly args: Pointer;
  readonly gridDim: Dim3;
  readonly blockDim: Dim3;
  readonly clusterDim?: Dim3;
  readonly dynamicSharedBytes: number;
  readonly cooperative: boolean;
}

function argumentsOf(call: NativeCall, at: Places, cooperative: boolean): LaunchArguments {
  const [kernel, args] = [0, at.args].map((index) => call.pointer(index));
  const [gridDim, blockDim] = [at.grid, at.block].map((index) => loadDim3(call, call.pointer(index)));
  const clusterDim = call.argumentCount > 6 ? loadDim3(call, call.pointer(6)) : undefined;
  return { kernel, args, gridDim, blockDim, clusterDim, dynamicSharedBytes: call.unsigned(4), cooperative };
}

function requestOf(call: NativeCall, context: Context, given: LaunchArguments): LaunchRequest {
  const { gridDim, blockDim, dynamicSharedBytes, cooperative } = given;
  const kernel = kernelAt(call, context, given.kernel);
  const reason = whyNotLaunchable(kernel, gridDim, blockDim, dynamicSharedBytes);
  if (reason) throw invalidValue(reason);
  const clusterDim = clusterOf(kernel.function.kernel!, kernel.settings, gridDim, given.clusterDim);
  const limit = residentBlocks(kernel, volume(blockDim), dynamicSharedBytes) * PROPERTIES.multiProcessorCount;
  if (cooperative && volume(gridDim) > limit) {
    const tooMany = because("tooManyResident", { size: volume(gridDim), limit });
    throw new ApiFailure("cudaErrorCooperativeLaunchTooLarge", tooMany);
  }
  context.requireHealthy(call);
  const args = kernel.parameters.map(({ layout, slot }, index) => {
    const argument = call.loadPointer(advance(given.args, 8 * index));
    // Only a struct may reach the kernel with parts that are unset.
    return slot === undefined
      ? { bytes: call.read(argument, layout.size).slice(), marks: 0 }
      : call.stage(argument, layout.size);
  });
  const stackBytes = context.limits.get(LIMIT.stack)!;
  return { kernel: kernel.function, gridDim, blockDim, clusterDim, dynamicSharedBytes, stackBytes, args, cooperative };
}

export const chevronRequest = (call: NativeCall, context: Context): LaunchRequest =>
  requestOf(call, context, argumentsOf(call, CHEVRONS, false));

export function queueLaunch(call: NativeCall, context: Context, stream: Stream, given: LaunchArguments): Task {
  try {
    return context.noteWork(call.machine.queue.launch(stream, requestOf(call, context, given)));
  } catch (thrown) {
    if (thrown instanceof ApiFailure) context.captures.spoil(call, stream);
    throw thrown;
  }
}

function launch(at: Places, cooperative: boolean): ApiCall {
  return (call, { context, settings }) => {
    const task = queueLaunch(call, context, context.stream(call, 5), argumentsOf(call, at, cooperative));
    return settings.launchesBlock && !task.done ? { until: task } : undefined;
  };
}

export const launchWithChevrons = launch(CHEVRONS, false);

export const LAUNCH_CALLS: ApiCalls = {
  cudaLaunchKernel: launch({ grid: 1, block: 2, args: 3 }, false),
  cudaLaunchCooperativeKernel: launch({ grid: 1, block: 2, args: 3 }, true),

  cudaFuncGetAttributes(call, { context }) {
    const result = resultPointer(call, 0);
    const { staticSharedBytes, maxThreads, maxDynamicSharedBytes, settings } = kernelAt(call, context, call.pointer(1));
    const constants = call.machine
      .liveAllocations()
      .filter(({ space, origin }) => space === "constant" && origin !== "library");
    const carveout = settings.sharedCarveout ?? -1;
    call.fill(result, 0, ATTRIBUTES_BYTES);
    call.store("i64", result, staticSharedBytes);
    call.store(
      "i64",
      advance(result, 8),
      constants.reduce((sum, { size }) => sum + size, 0),
    );
    [maxThreads, NOMINAL_REGISTERS, ARCHITECTURE, ARCHITECTURE, 0, maxDynamicSharedBytes, carveout].forEach(
      (value, field) => call.store("i32", advance(result, 24 + 4 * field), value),
    );
  },
  cudaFuncSetAttribute(call, { context }) {
    const { settings, staticSharedBytes } = kernelAt(call, context, call.pointer(0));
    const attribute = call.number(1);
    const value = call.number(2);
    const mostShared = Number(PROPERTIES.sharedMemPerBlockOptin) - staticSharedBytes;
    if (attribute === ATTRIBUTE.maxDynamicShared && value >= 0 && value <= mostShared) {
      settings.maxDynamicSharedBytes = value;
    } else if (attribute === ATTRIBUTE.carveout && value >= -1 && value <= 100) {
      settings.sharedCarveout = value;
    } else if (attribute === ATTRIBUTE.largeClusters) {
      settings.allowsLargeClusters = value !== 0;
    } else {
      throw invalidValue();
    }
  },
  cudaFuncSetCacheConfig: (call, { context }) => void kernelAt(call, context, call.pointer(0)),
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(call, { context }) {
    const kernel = kernelAt(call, context, call.pointer(1));
    if (call.number(2) <= 0) throw invalidValue();
    giveInt(call, 0, residentBlocks(kernel, call.number(2), call.unsigned(3)));
  },
};
