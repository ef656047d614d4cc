import type { Diagnostic, Message } from "../ir/message.ts";
import type { SourceRange } from "../ir/source.ts";
import type { DeviceFault, Ending } from "./observer.ts";

export interface Outcome {
  readonly ending: Ending;
  readonly exitCode: number | null;
  readonly diagnostic?: Diagnostic;
}

/** Thrown from within an instruction to end the run. Only `Machine.run` catches it. */
export class Halt {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    this.outcome = outcome;
  }
}

/** Thrown from within an instruction to end the running kernel. */
export class KernelKill {
  readonly fault: DeviceFault;

  constructor(fault: DeviceFault) {
    this.fault = fault;
  }
}

export const SIGNAL = { abort: 6, floatingPoint: 8, segmentation: 11 } as const;

export function crash(signal: number): Halt {
  return new Halt({ ending: "faulted", exitCode: 128 + signal });
}

export function refusal(cause: "unsupported" | "limit", message: Message, range: SourceRange): Halt {
  return new Halt({
    ending: cause,
    exitCode: null,
    diagnostic: { severity: "error", message, range, notes: [], cause },
  });
}
