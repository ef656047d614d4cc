import type { Message } from "../../ir/message.ts";
import type { InvalidAccess } from "../../machine/observer.ts";
import type { Allocation, Launch } from "../../machine/views.ts";
import { pitchFix, spelledAccess } from "../naming.ts";
import type { NamedMemory } from "../naming.ts";
import { calleeAt, threadOf } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";

/** A stencil's reach, in elements. */
const NEIGHBOURHOOD = 8;
const TAKES_SIZE = /^(?:std::)?(?:cudaMem|mem|fread|fwrite)/;

/** An access outside its allocation, by the first lane that made it. */
export interface Overrun {
  readonly access: InvalidAccess;
  readonly allocation: Allocation;
  readonly memory: NamedMemory;
  readonly offset: number;
}

function isAllocated({ origin }: Allocation): boolean {
  return origin === "runtime" || origin === "heap";
}

/** Mistakes that show in how the index relates to the thread's own. */
function launchFix(
  { access, allocation, memory, offset }: Overrun,
  launch: Launch,
  block: number,
): Message | undefined {
  const { element, length, bytes, label: name } = memory;
  const { threadsPerBlock, blockCount, blockDim } = launch;
  const threads = blockCount * threadsPerBlock;
  const index = Math.floor(offset / element.size);
  const thread = threadOf(access.warp, access.faults[0].lane);
  const isOwnIndex = index === block * threadsPerBlock + thread;
  if (allocation.space === "local") return undefined;
  if (allocation.space === "shared") {
    if (index === thread) return text.message("blockSizeFix", { name, length, threads: threadsPerBlock });
    return isOwnIndex ? text.message("gridIndexFix", { name }) : undefined;
  }
  const justCovers = (count: number): boolean => count <= threads && threads < count + threadsPerBlock;
  const mayLackSizeof = isAllocated(allocation) && element.size > 1 && justCovers(bytes);
  const wantsGuard = isOwnIndex && blockDim.y === 1;
  if (mayLackSizeof && (threads === bytes || !justCovers(length)))
    return text.message("sizeofFix", { type: element.name });
  if (wantsGuard) return text.message(justCovers(length) ? "guardFix" : "gridSizeFix", { threads, length });
  return undefined;
}

/** The advice is about the allocation's own size, so every overrun of it has the same cause. */
export function blamesAllocation({ key }: Message): boolean {
  return key === text.message("sizeofFix").key;
}

/** Guesses from the numbers which of the usual mistakes this is. */
export function overrunFix(overrun: Overrun): Message {
  const { access, allocation, memory, offset } = overrun;
  const { element, bytes, name } = memory;
  const { block } = access.warp;
  const type = element.name;
  if (offset < 0) return text.message(offset < -NEIGHBOURHOOD * element.size ? "farNegativeFix" : "negativeFix");
  if (allocation.origin === "dynamic-shared") return text.message("dynamicSharedFix", { type });
  if (
    allocation.rows &&
    block &&
    offset % (allocation.rows.pitch * element.size) < allocation.rows.width &&
    element.size > 1
  )
    return pitchFix(allocation.rows, type);
  if (isAllocated(allocation) && bytes % element.size !== 0) return text.message("sizeofFix", { type });

  const callee = spelledAccess(access.position, access.kind !== "read") ? undefined : calleeAt(access.position);
  if (callee && TAKES_SIZE.test(callee))
    return text.message(memory.single ? "addressOfFix" : "callSizeFix", { callee, name, size: access.size });
  if (callee && !block && type === "char") return text.message("stringFix");
  if (!callee && offset < bytes) return text.message("wideAccessFix", { size: access.size });

  const fix = block && launchFix(overrun, block.launch, block.index);
  if (fix) return fix;
  if (block && block.launch.blockDim.y > 1 && allocation.space !== "local") return text.message("rowsFix");
  const justPast = access.faults.every((fault) => fault.offset !== undefined && fault.offset < bytes + element.size);
  return text.message(justPast ? "lastIndexFix" : "indexFix");
}
