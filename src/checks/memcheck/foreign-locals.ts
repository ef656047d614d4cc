// As on a GPU, a local variable has the same address in every lane of a warp, and each lane reaches its own copy through
// it. So the machine cannot tell whose variable a pointer was meant for. This check watches such addresses change
// hands, through memory or a shuffle, and reports a lane that takes one over from another lane to access memory with it.
import { effectsOf } from "../../ir/builtins.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { placeKey } from "../../ir/places.ts";
import type { Program } from "../../ir/program.ts";
import { pointerPassedOn, readersOf } from "../../ir/value-flow.ts";
import type { WarpAccess } from "../../machine/observer.ts";
import { OFFSET_BIAS } from "../../machine/pointer.ts";
import { type Allocation, lowestLane, type MachineView, type Position, type Warp } from "../../machine/views.ts";
import { CauseList, type Check, type Description, type Ledger } from "../ledger.ts";
import { allocationNotes, nameMemory } from "../naming.ts";
import { actorPhrase, doneBy, originNotes, spellThreads, threadOf, userRange } from "../threads.ts";
import { mayStoreLocalAddress } from "./local-addresses.ts";
import { memcheckText as text } from "./messages.ts";

const POINTER_BYTES = 8;

/** The address of a local that a lane has stored. */
interface StoredAddress {
  readonly id: number;
  readonly local: Allocation;
  readonly warp: Warp;
  readonly lane: number;
}

/** The first instruction that goes through the pointer that a position gives, or hands it to a function. */
function firstUse({ function: { code }, index }: Position): Instruction | undefined {
  const derived = new Set([index]);
  for (const from of derived) {
    const pointer = "result" in code[from] ? code[from].result?.index : undefined;
    for (const at of readersOf(code, from)) {
      const reader = code[at];
      if (pointerPassedOn(reader)) derived.add(at);
      else if (reader.op === "store") {
        if (reader.address.kind === "register" && reader.address.index === pointer) return reader;
      } else if (
        reader.op === "builtin" ? effectsOf(reader.name).isAtomic : ["load", "copy", "call"].includes(reader.op)
      )
        return reader;
    }
  }
  return undefined;
}

function describe(
  position: Position,
  use: Instruction,
  lane: number,
  { local, warp, lane: owner }: StoredAddress,
): Description {
  const args = {
    actor: actorPhrase(warp, lane),
    name: nameMemory(local).name,
    owner: spellThreads(warp.block!.launch, [threadOf(warp, owner)]),
  };
  return {
    kind: use.op === "store" || use.op === "builtin" ? "invalid-write" : "invalid-read",
    severity: "error",
    range: use.range.library ? userRange(position) : use.range,
    title: text.message(use.op === "store" ? "writeTitle" : "readTitle", {
      where: text.message("inOthersLocal", args),
    }),
    explanation: text.message("takesLocal", args),
    fix: text.message("othersLocalFix", args),
    onRealGpu: text.message("othersLocalOnGpu"),
    inRealTool: text.message("notInTool"),
    notes: [...allocationNotes(local), ...originNotes(position)],
    blames: `local ${placeKey(local.range)}`,
    ...doneBy(warp, 1 << lane, "reading", position),
  };
}

export function createForeignLocalCheck(ledger: Ledger, program: Program | undefined): Check {
  const causes = new CauseList(ledger);
  /** By allocation and offset. */
  const stored = new Map<Allocation, Map<number, StoredAddress>>();
  const uses = new Map<Position, Instruction | undefined>();
  let machine: MachineView;

  function takeOver(position: Position, lane: number, address: StoredAddress): void {
    if (!uses.has(position)) uses.set(position, firstUse(position));
    const use = uses.get(position);
    if (!use) return;
    const { tally } = causes.cause(placeKey(address.local.range), () => describe(position, use, lane, address));
    tally.count(1, address.warp.block);
  }

  function noteWrite({ allocation, warp, offsets, size }: WarpAccess, lane: number): void {
    const { view, start } = allocation;
    for (let at = offsets[lane]; at + POINTER_BYTES <= offsets[lane] + size; at += POINTER_BYTES) {
      const id = view.getInt32(start + at + 4, true);
      const offset = view.getInt32(start + at, true) ^ OFFSET_BIAS;
      const local = offset >= 0 ? machine.allocationAt({ id, offset }) : undefined;
      if (local?.space !== "local" || local.id !== id || offset > local.size) continue;
      if (!stored.has(allocation)) stored.set(allocation, new Map());
      stored.get(allocation)!.set(at, { id, local, warp, lane });
    }
  }

  function watch(access: WarpAccess): void {
    const { allocation, warp, kind, offsets, size } = access;
    if (size < POINTER_BYTES || (kind === "read" && stored.size === 0)) return;
    for (let rest = access.lanes; rest !== 0; rest &= rest - 1) {
      const lane = lowestLane(rest);
      if (kind !== "read") {
        noteWrite(access, lane);
        continue;
      }
      const address = stored.get(allocation)?.get(offsets[lane]);
      // The machine itself reports a local of another warp, or of a call that has returned.
      if (address?.warp !== warp || address.lane === lane || address.local.id !== address.id) continue;
      if (allocation.view.getInt32(allocation.start + offsets[lane] + 4, true) === address.id)
        takeOver(warp.position(), lane, address);
    }
  }

  return {
    observer: {
      start: (view) => void (machine = view),
      launchEnd: () => stored.clear(),
      free: (allocation) => void stored.delete(allocation),
      // A compiled block stores no address of a local.
      cleanBlocks() {},
      access: program && mayStoreLocalAddress(program) ? watch : undefined,
      report(report, warp, lane) {
        if (report.kind !== "shuffled-local") return;
        takeOver(report.position, lane, { id: report.local.id, local: report.local, warp, lane: report.owner });
      },
    },
    drafts: () => causes.drafts(),
  };
}
