// What to change when an algorithm of Thrust or CUB goes wrong. The usual advice is about indices and grids, which
// the program did not write.
import type { Message } from "../../ir/message.ts";
import type { FaultCause, InvalidAccess } from "../../machine/observer.ts";
import type { Position } from "../../machine/views.ts";
import { calleeAt, isInLibraryKernel } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";

export const isInThrust = (position: Position): boolean => calleeAt(position)?.startsWith("thrust::") ?? false;

export function algorithmFix({ position, warp }: InvalidAccess, cause: FaultCause): Message | undefined {
  const args = { callee: calleeAt(position) ?? "" };
  if (!warp.block) return cause === "wrong-space" && isInThrust(position) ? text.message("rawPointerFix") : undefined;
  if (!isInLibraryKernel(position)) return undefined;
  if (cause === "out-of-bounds") return text.message("rangeFix", args);
  return cause === "null" && isInThrust(position) ? text.message("emptyVectorFix", args) : undefined;
}
