import { defineCatalogue, type Message } from "../ir/message.ts";
import { LARGEST_ALLOCATION_BYTES, MEMORY_LIMIT_BYTES } from "./limits.ts";

export const machineTexts = defineCatalogue("machine", () => ({
  callDepth:
    "Calls are nested more than {{limit}} deep, which is the call depth limit. Does the recursion in `{{name}}` ever end?",
  outputLimit: "The program printed more than {{megabytes}} MB, which is the output limit.",
  allocationTooLarge:
    "The program asks for {{bytes, number}} bytes here, and has {{used, number}} MiB in use. {{limit}} A real machine would allow this allocation. Smaller sizes will run here.",
  tooManyAllocations:
    "The program has {{most, number}} allocations that it has not freed, which is Warpscope's own limit. Either a loop leaks memory, or the program needs smaller sizes to run here.",
  tooManyLaunches:
    "The program has made {{most, number}} launches, which is Warpscope's own limit with racecheck on. Either a loop never ends, or the program needs fewer rounds or another check.",
  variableTooLarge: "`{{name}}` needs {{bytes, number}} bytes. {{limit}}",
  framesTooLarge: "The local variables of `{{name}}` need {{bytes, number}} bytes. {{limit}}",
  memoryLimit: "That exceeds Warpscope's own memory limit of {{mebibytes, number}} MiB for host and device together.",
  allocationLimit: "That exceeds Warpscope's own memory limit for one allocation, which is just under 2 GiB.",
  unknownBuiltin: "`{{name}}` is not supported here yet.",
  hostDeadlock:
    "A host thread waits here forever: every thread waits for a lock, a signal or another thread, so none of them can continue.",
  alsoWaits: "Another thread waits here.",
  tooManyHostThreads: "The program has {{limit, number}} host threads at once, which is Warpscope's limit.",
  threadObject:
    "Warpscope cannot give each thread its own `{{name}}`. A `thread_local` variable must have no destructor, and outside a function it must have a constant value.",
  spinsForever: "These threads wait in a loop for memory that no other thread will ever change.",
  divisionTrap: "An integer was divided by zero, or the quotient does not fit. On the host that raises SIGFPE.",
}));

/** The `limit` of the messages about memory. */
export function memoryLimit(bytes: number): Message {
  if (bytes > LARGEST_ALLOCATION_BYTES) return machineTexts.message("allocationLimit");
  return machineTexts.message("memoryLimit", { mebibytes: Math.floor(MEMORY_LIMIT_BYTES / 2 ** 20) });
}
