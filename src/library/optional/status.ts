/** How a call ends in a library that has status codes of its own, as cuBLAS and cuRAND do. */
import type { Message } from "../../ir/message.ts";
import type { LibraryTask } from "../../machine/library-work.ts";
import type { Native, NativeCall, NativeResult } from "../../machine/native.ts";
import type { Task } from "../../machine/views.ts";
import { ApiFailure, because, StickyFailure } from "../cuda/failure.ts";
import type { Outcome, Runtime } from "../cuda/runtime.ts";

export interface Status {
  readonly code: number;
  readonly name: string;
  readonly text: string;
}

/** Thrown to leave a call with this status. */
export class StatusFailure {
  readonly status: Status;
  readonly reason: Message | undefined;

  constructor(status: Status, reason?: Message) {
    this.status = status;
    this.reason = reason;
  }
}

/** It ends as a call of the runtime does, or throws a `StatusFailure`. */
export type StatusCall = (call: NativeCall) => Outcome;

/** `whenRuntimeFails` is the status for an error of the runtime beneath, such as a kernel's fault or a destroyed stream. */
export function statusNative(runtime: Runtime, name: string, whenRuntimeFails: Status, body: StatusCall): Native {
  const settle = (call: NativeCall, step: () => Outcome): NativeResult => {
    let outcome: Outcome;
    try {
      outcome = step();
    } catch (thrown) {
      if (!(thrown instanceof StatusFailure || thrown instanceof ApiFailure)) throw thrown;
      const status = thrown instanceof StatusFailure ? thrown.status : whenRuntimeFails;
      const allocation = thrown instanceof ApiFailure ? thrown.allocation : undefined;
      const sticky = thrown instanceof StickyFailure;
      call.report({
        kind: "api-error",
        call: name,
        ...status,
        reason: thrown.reason,
        allocation,
        sticky,
        ofLibrary: true,
      });
      return status.code;
    }
    return typeof outcome === "object" ? runtime.wait(call, outcome, (rest) => settle(call, rest)) : 0;
  };
  return (call) => settle(call, () => body(call));
}

/** For the calls that start to use the GPU. */
export function requireGpu(call: NativeCall, { settings, context }: Runtime): void {
  if (settings.hiddenBy !== undefined)
    throw new StickyFailure("cudaErrorNoDevice", because("hiddenGpu", { value: settings.hiddenBy }));
  context.requireHealthy(call);
}

/** `stream` is a `cudaStream_t`. */
export function enqueueTask(call: NativeCall, runtime: Runtime, stream: number, run: LibraryTask): Task {
  const { context } = runtime;
  if (call.inCallback) throw new ApiFailure("cudaErrorNotPermitted", because("inCallback"));
  requireGpu(call, runtime);
  return context.noteWork(call.machine.queue.enqueueLibrary(context.streamState(call, stream).stream, run));
}

/** How the program spells a pointer argument, or else the parameter's name. */
export function argumentName(call: NativeCall, index: number, parameter: string): string {
  const spelling = call.spelling();
  // A wrapper in a header may take other arguments than the native beneath it.
  const isDirect = call.position().user === call.position();
  return (
    (isDirect ? spelling?.pointers[index]?.text : call.machine.allocationAt(call.pointer(index))?.name) ?? parameter
  );
}
