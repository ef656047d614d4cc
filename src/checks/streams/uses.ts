import type { Message, Note } from "../../ir/message.ts";
import type { Program } from "../../ir/program.ts";
import type { WarpAccess } from "../../machine/observer.ts";
import { lowestLane } from "../../machine/views.ts";
import type { Allocation, Block, LaneMask, Position, Task } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { allocationNotes, nameMemory, spelledAccess } from "../naming.ts";
import {
  actorPhrase,
  calleeAt,
  doneBy,
  joinPhrases,
  launchNotes,
  linePhrase,
  originNotes,
  userRange,
} from "../threads.ts";
import { streamsText as text } from "./messages.ts";

/** An access to an allocation by a kernel, a copy or a memset, in a form that may be kept. */
export interface Use {
  readonly task: Task;
  readonly allocation: Allocation;
  readonly writes: boolean;
  readonly position: Position;
  readonly actor: Message;
  readonly block?: Block;
  readonly threads?: Pick<Description, "groups" | "launch" | "moment">;
}

/** Watching every access has a price, which only programs that make these calls need pay. */
export function callsAny(program: Program | undefined, names: readonly string[]): boolean {
  return (program?.functions ?? []).some(({ code }) =>
    code.some((instruction) => instruction.op === "builtin" && names.includes(instruction.name)),
  );
}

export function useByKernel({ warp, allocation, kind }: WarpAccess, lanes: LaneMask): Use {
  const { block } = warp;
  const position = warp.position();
  const writes = kind !== "read";
  const threads = doneBy(warp, lanes, writes ? "writing" : "reading", position);
  const actor = actorPhrase(warp, lowestLane(lanes));
  return { task: block.launch.task, allocation, writes, position, actor, block, threads };
}

export function useByTransfer(task: Task, allocation: Allocation, writes: boolean): Use {
  const position = task.queuedAt;
  const actor = text.message("transfer", { callee: calleeAt(position) ?? "cudaMemcpy", line: linePhrase(position) });
  return { task, allocation, writes, position, actor };
}

export function nameOfUsed({ allocation, position, writes, block }: Use): string {
  return nameMemory(allocation, spelledAccess(position, writes), block?.launch).label;
}

/** What every finding about an invalid use says. `why` follows the sentence that tells who made it. */
export function describeUse(use: Use, why: Message): Omit<Description, "title" | "fix"> & { readonly notes: Note[] } {
  const { allocation, writes, position, actor, block, threads } = use;
  const name = nameOfUsed(use);
  return {
    kind: writes ? "invalid-write" : "invalid-read",
    severity: "error",
    range: userRange(position),
    explanation: joinPhrases("sentences", [text.message(writes ? "write" : "read", { actor, name }), why]),
    notes: [...allocationNotes(allocation, name), ...originNotes(position), ...launchNotes(block?.launch)],
    ...threads,
  };
}
