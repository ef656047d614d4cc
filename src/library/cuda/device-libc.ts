/** The few functions of C's library that the CUDA runtime gives to kernels. */
import { roundUp, VARIADIC_ENTRY_BYTES, VARIADIC_TAG } from "../../ir/layout.ts";
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance, isNull, NULL_POINTER, type Pointer, pointerAt } from "../../machine/pointer.ts";
import { coordinates, type Dim3, WARP_SIZE } from "../../machine/views.ts";
import { readText } from "../libc/byte-strings.ts";
import { type FormatArguments, formatPrintf } from "../libc/format.ts";
import { pointerArgument, startOf, whyDead } from "./arguments.ts";
import { LIMIT } from "./context.ts";
import { because } from "./failure.ts";
import type { Runtime } from "./runtime.ts";

const HEAP_GRANULE = 16;
const MOST_PRINTF_VALUES = 32;
/** An H100 keeps one call of `printf` in this much of its buffer. */
const PRINTF_RECORD_BYTES = 256;
/** `%%`, or a conversion that a GPU does not know, such as `%zu`, `%hhd`, `%Lf` or `%.*f`. */
const UNKNOWN_CONVERSION = /%%|%[-+ #0]*[\d*]*(?:\$|\.\*|(?:\.\d*)?(?:hh|[Lqjzt]))[hl]*[a-zA-Z]?/g;

/**
 * A kernel packs `printf`'s arguments into one buffer, each aligned to its size, and the format alone decides how they
 * are read back. So `%d` for a `size_t` also shifts what follows, as it does on a GPU.
 */
function packedArguments(call: NativeCall, entries: Pointer): FormatArguments & { readonly count: number } {
  const words: bigint[] = [];
  let count = 0;
  for (let entry = entries; ; entry = advance(entry, VARIADIC_ENTRY_BYTES), count++) {
    const tag = call.load("i32", advance(entry, 8));
    if (tag === VARIADIC_TAG.end) break;
    if (count >= MOST_PRINTF_VALUES) continue;
    const bits = BigInt.asUintN(64, call.loadBigint(entry));
    if (tag !== VARIADIC_TAG.i32 && words.length % 2 === 1) words.push(0n);
    words.push(BigInt.asUintN(32, bits));
    if (tag !== VARIADIC_TAG.i32) words.push(bits >> 32n);
  }
  let next = 0;
  const word = (): bigint => words[next++] ?? 0n;
  const integer = (bytes: 4 | 8): bigint => {
    if (bytes === 4) return word();
    next = roundUp(next, 2);
    return word() | (word() << 32n);
  };
  const string = (limit: number): string | null => {
    const pointer = pointerAt(integer(8));
    return isNull(pointer) ? null : readText(call, pointer, limit === Infinity ? undefined : limit);
  };
  return { count, integer, string, doubleBits: () => integer(8) };
}

/** A GPU takes no argument for such a conversion, and prints it as it stands unless a known one follows. */
function withUnknownAsText(format: string): string {
  return format.replaceAll(UNKNOWN_CONVERSION, (found) => (found === "%%" ? found : `%${found}`));
}

function bracketed({ x, y, z }: Dim3): string {
  return `[${x},${y},${z}]`;
}

export function allocateOnHeap(call: NativeCall, runtime: Runtime, size: number): Pointer {
  const { context } = runtime;
  const used = context.heapBytesUsed + roundUp(size, HEAP_GRANULE);
  context.limitsInUse.add(LIMIT.heap);
  if (used >= (context.limits.get(LIMIT.heap) ?? 0)) return NULL_POINTER;
  const allocation = call.allocate({ space: "device", origin: "heap", size });
  context.heapBytesUsed = used;
  return startOf(allocation);
}

/** Frees the first argument. */
export function freeOnHeap(call: NativeCall, runtime: Runtime): void {
  if (isNull(call.pointer(0))) return;
  const argument = pointerArgument(call, 0);
  const { allocation, pointer, what } = argument;
  const onHeap = allocation?.live && allocation.space === "device" && allocation.origin === "heap";
  if (onHeap && pointer.offset === 0) {
    runtime.context.heapBytesUsed -= roundUp(allocation.size, HEAP_GRANULE);
    return call.free(allocation);
  }
  const reason =
    whyDead(argument) ?? because(onHeap ? "freeInterior" : "freeNotDeviceHeap", { what, offset: pointer.offset });
  call.report({ kind: "invalid-free", reason, allocation });
  if (call.machine.strictMemory) call.killKernel("trap");
}

export function deviceLibcNatives(runtime: Runtime): Record<string, Native> {
  return {
    // It returns the number of arguments, not of characters.
    "device.printf"(call) {
      if (isNull(call.pointer(0))) return -1;
      const args = packedArguments(call, call.pointer(1));
      runtime.context.limitsInUse.add(LIMIT.printfFifo);
      const format = readText(call, call.pointer(0));
      const conversion = format.match(UNKNOWN_CONVERSION)?.find((found) => found !== "%%");
      const room = runtime.context.limits.get(LIMIT.printfFifo)! / PRINTF_RECORD_BYTES;
      const kind = "spoiled-output";
      if (conversion) call.report({ kind, cause: "conversion", conversion });
      if (args.count > MOST_PRINTF_VALUES) call.report({ kind, cause: "arguments", amount: args.count });
      if (runtime.output.calls === room) call.report({ kind, cause: "buffer", amount: room });
      runtime.output.print(call, formatPrintf(conversion ? withUnknownAsText(format) : format, args));
      return Math.min(args.count, MOST_PRINTF_VALUES);
    },

    "device.assert"(call) {
      const { block, index } = call.warp;
      if (!block) return;
      const [expression, file, name] = [0, 1, 3].map((argument) => readText(call, call.pointer(argument)));
      const thread = coordinates(index * WARP_SIZE + call.lane, block.launch.blockDim);
      const place = `${file}:${call.unsigned(2)}: ${name}: block: ${bracketed(block.blockIdx)}, thread: ${bracketed(thread)}`;
      runtime.output.printAssertion(`${place} Assertion \`${expression}\` failed.\n`);
      call.report({ kind: "assert", expression });
      call.killKernel("assert");
    },

    "device.malloc": (call) => allocateOnHeap(call, runtime, call.unsigned(0)),
    "device.free": (call) => freeOnHeap(call, runtime),
  };
}
