import type { Message } from "../../ir/message.ts";
import type { Allocation } from "../../machine/views.ts";
import type { ErrorName } from "./error-codes.ts";
import { cudaCatalogue } from "./messages.ts";

/** Thrown to leave a runtime call with an error, which the program gets as the call's status. */
export class ApiFailure {
  readonly status: ErrorName;
  readonly reason: Message | undefined;
  readonly allocation: Allocation | undefined;

  constructor(status: ErrorName, reason?: Message, allocation?: Allocation) {
    this.status = status;
    this.reason = reason;
    this.allocation = allocation;
  }
}

/** It repeats the fault of an earlier kernel or the lack of a GPU, and says nothing about this call. */
export class StickyFailure extends ApiFailure {}

export const because = cudaCatalogue.message;

export function invalidValue(reason?: Message, allocation?: Allocation): ApiFailure {
  return new ApiFailure("cudaErrorInvalidValue", reason, allocation);
}

export function requireFlags(flags: number, known: number): void {
  if ((flags & ~known) !== 0) throw invalidValue(because("badFlags", { flags }));
}

export function requireDevice(device: number): void {
  if (device !== 0) throw new ApiFailure("cudaErrorInvalidDevice", because("badDevice", { device }));
}
