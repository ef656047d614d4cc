import type { NativeCall } from "../machine/native.ts";
import type { Pointer } from "../machine/pointer.ts";

/** Lets the checks judge the value of a memset in the user's own code. A plain 0 is always right. */
export function reportMemset(call: NativeCall, to: Pointer, value: number, size: number): void {
  const fill = call.spelling()?.fill;
  if (!fill || size === 0 || (value === 0 && !fill.losesFraction)) return;
  call.report({ kind: "memset", value, size, allocation: call.machine.allocationAt(to) });
}
