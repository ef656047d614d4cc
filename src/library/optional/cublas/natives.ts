import type { Native, NativeCall, NativeTable } from "../../../machine/native.ts";
import type { Pointer } from "../../../machine/pointer.ts";
import type { OptionalNatives } from "../library.ts";
import { enqueueTask, type StatusCall, StatusFailure, statusNative } from "../status.ts";
import { Arguments, type BlasFunction } from "./arguments.ts";
import { copyNatives } from "./copies.ts";
import { LETTERS } from "./elements.ts";
import { FACTORIZATION_FUNCTIONS } from "./factorization.ts";
import { type Handle, Handles, STATUS } from "./handles.ts";
import { Lt } from "./lt.ts";
import { MATRIX_FUNCTIONS } from "./matrix-routines.ts";
import { cublasText as text } from "./messages.ts";
import { Item } from "./operands.ts";
import { PRODUCT_FUNCTIONS } from "./products.ts";
import { VECTOR_FUNCTIONS } from "./vector-routines.ts";

function blasCalls(handles: Handles, general: BlasFunction): [string, StatusCall][] {
  return [...general.letters].map((letter) => {
    const own = { ...general, complainsAs: general.complainsAs?.replace("?", letter) };
    const body: StatusCall = (call) => {
      const args = new Arguments(call, handles.of(call), LETTERS[letter as keyof typeof LETTERS], own);
      const step = own.routine(args);
      const count = args.has("batch") ? args.size("batch") : 1;
      if (!step) return;
      const until = enqueueTask(call, handles.runtime, args.handle.stream, function* (work) {
        for (let index = 0; index < count; index++) {
          yield* step(new Item(work, index)) ?? [];
          yield;
        }
      });
      return args.afterTask && { until, after: args.afterTask };
    };
    return [`cublas${general.name.replace("?", letter)}`, body];
  });
}

function handleCalls(handles: Handles): Record<string, StatusCall> {
  const setting = (
    name: string,
    field: Exclude<keyof Handle, "latest">,
    largest = Infinity,
  ): Record<string, StatusCall> => ({
    [`cublasSet${name}`](call) {
      const [handle, value] = [handles.of(call), call.unsigned(1)];
      if (value > largest)
        throw new StatusFailure(STATUS.invalidValue, text.message("unknownChoice", { parameter: "mode", value }));
      handle[field] = value;
    },
    [`cublasGet${name}`]: (call) =>
      call.store(field === "stream" ? "i64" : "i32", call.pointer(1), handles.of(call)[field]),
  });
  return {
    ...setting("Stream", "stream"),
    ...setting("PointerMode", "pointerMode", 1),
    ...setting("MathMode", "mathMode"),
    ...setting("AtomicsMode", "atomicsMode", 1),
    cublasSetWorkspace: (call) => void handles.of(call),
    cublasLtDestroy: (call) => handles.destroy(call),
    // Freeing the library's own memory waits for the device.
    cublasDestroy(call) {
      handles.destroy(call);
      return { until: "device", ignoresFault: true, keepsOutput: true };
    },
  };
}

/** `cublasGetStatusName` and `cublasGetStatusString` give strings that stay. */
function statusText(field: "name" | "text"): Native {
  const strings = new Map<string, Pointer>();
  return (call: NativeCall) => {
    const words = Object.values(STATUS).find(({ code }) => code === call.number(0))?.[field] ?? "unrecognized status";
    if (!strings.has(words)) {
      const { id } = call.allocate({ space: "host", origin: "library", size: words.length + 1, name: `"${words}"` });
      call.write({ id, offset: 0 }, new TextEncoder().encode(words));
      strings.set(words, { id, offset: 0 });
    }
    return strings.get(words);
  };
}

export const natives: OptionalNatives = (runtime): NativeTable[] => {
  const handles = new Handles(runtime);
  const functions = [VECTOR_FUNCTIONS, PRODUCT_FUNCTIONS, MATRIX_FUNCTIONS, FACTORIZATION_FUNCTIONS].flat();
  const calls = [
    ...Object.entries({ ...handleCalls(handles), ...new Lt(handles).calls() }),
    ...functions.flatMap((each) => blasCalls(handles, each)),
  ];
  const create = (name: string): Native =>
    statusNative(runtime, name, STATUS.notInitialized, (call) => handles.create(call));
  return [
    Object.fromEntries(calls.map(([name, body]) => [name, statusNative(runtime, name, STATUS.executionFailed, body)])),
    copyNatives(runtime),
    {
      cublasCreate: create("cublasCreate"),
      cublasLtCreate: create("cublasLtCreate"),
      cublasGetStatusName: statusText("name"),
      cublasGetStatusString: statusText("text"),
    },
  ];
};
