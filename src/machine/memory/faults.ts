import { crash, KernelKill, SIGNAL } from "../halt.ts";
import type { AccessKind, DeviceFault, FaultCause, InvalidAccess, LaneFault } from "../observer.ts";
import { addressOf, OFFSET_BIAS, POISON, type Pointer } from "../pointer.ts";
import type { MachineWarp } from "../warp.ts";
import { DEVICE_READ, DEVICE_WRITE, HOST_READ, HOST_WRITE } from "./allocation.ts";

/** How far past an allocation hardware mostly lets an access go: the granule in which memory is mapped. */
const UNNOTICED_OVERRUN_BYTES = { shared: 1 << 15, rest: 1 << 21 } as const;

const KERNEL_FAULTS: Partial<Record<FaultCause, DeviceFault>> = { misaligned: "misaligned", "atomic-on-local": "trap" };

export type Attempt = Pick<InvalidAccess, "kind" | "size" | "align">;

function causeOf(
  warp: MachineWarp,
  { id, offset }: Pointer,
  kind: AccessKind,
  attempt: Attempt,
): FaultCause | undefined {
  const allocation = warp.machine.memory.origin(id);
  if (!allocation) return id === 0 || id === -1 || id === POISON ? "null" : "wild";
  if (!allocation.live || allocation.id !== (id & ~POISON)) return "freed";
  const [read, write] = warp.block ? [DEVICE_READ, DEVICE_WRITE] : [HOST_READ, HOST_WRITE];
  if (!(allocation.rights & read) || !warp.owns(allocation)) return "wrong-space";
  if (kind !== "read" && !(allocation.rights & write)) return "read-only";
  if (kind === "atomic" && allocation.space === "local") return "atomic-on-local";
  if (id & POISON) return "out-of-bounds";
  if (offset & (attempt.align - 1)) return "misaligned";
  return offset < 0 || offset + attempt.size > allocation.size ? "out-of-bounds" : undefined;
}

/** What is wrong with one lane's access, if anything is. For a call, ask only once the pointer is known to be wrong. */
export function findFault(warp: MachineWarp, lane: number, pointer: Pointer, attempt: Attempt): LaneFault | undefined {
  const { id } = pointer;
  const cause = attempt.kind === "call" ? (id === 0 ? "null" : "wild") : causeOf(warp, pointer, attempt.kind, attempt);
  if (!cause) return undefined;
  const offset = cause === "null" ? pointer.offset ^ OFFSET_BIAS : id & POISON ? undefined : pointer.offset;
  return { lane, cause, address: addressOf(pointer), allocation: warp.machine.memory.origin(id), offset };
}

function passesUnnoticed(warp: MachineWarp, { cause, allocation, offset }: LaneFault): boolean {
  // A GPU gives the thread its own variable at that address.
  if (warp.block && cause === "wrong-space" && allocation?.space === "local") return true;
  if (!allocation || offset === undefined || (cause !== "out-of-bounds" && cause !== "freed")) return false;
  if (!warp.block)
    return allocation.space === "host" || allocation.space === "pinned" || allocation.space === "managed";
  const reach = UNNOTICED_OVERRUN_BYTES[allocation.space === "shared" ? "shared" : "rest"];
  return !warp.machine.strictMemory && offset > -reach && offset < allocation.size + reach;
}

/** Returns only if the run goes on without the faulty accesses. */
export function reportFaults(warp: MachineWarp, attempt: Attempt, faults: readonly LaneFault[]): void {
  const { machine } = warp;
  const { kind, size, align } = attempt;
  const fatal = !faults.every((fault) => passesUnnoticed(warp, fault));
  machine.hooks.invalidAccess?.({ warp, position: warp.position(), kind, size, align, faults, fatal });
  if (!fatal) return;
  if (!warp.block) throw crash(SIGNAL.segmentation);
  if (kind === "call") throw new KernelKill("illegal-instruction");
  throw new KernelKill(KERNEL_FAULTS[faults[0].cause] ?? "illegal-address");
}
