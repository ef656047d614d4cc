// All `extern __shared__` arrays of a kernel start at the same byte. Several names are fine where a program knows that.
// It does not know if it writes through one name, overwrites that through another, and reads through the first again.
import type { Instruction, Operand } from "../../ir/instructions.ts";
import { placeKey } from "../../ir/places.ts";
import type { Global, IrFunction, Program } from "../../ir/program.ts";
import { CALLER, pointerPassedOn, writersOf } from "../../ir/value-flow.ts";
import type { WarpAccess } from "../../machine/observer.ts";
import { type Allocation, lowestLane, type Launch, type MachineView, type Position } from "../../machine/views.ts";
import { CauseList, type Check, type Description, type Ledger } from "../ledger.ts";
import { phrases } from "../phrases.ts";
import { actorPhrase, doneBy, launchNotes, linePhrase, userRange } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";

/** A byte's names are kept as the bits of one byte. */
const MOST_NAMES = 8;

/** Where a pointer comes from: a global, and the function that names it. */
interface Source {
  readonly global: number;
  readonly namedIn: IrFunction;
}

/** What is known of each byte of one block's dynamic shared memory. */
interface History {
  /** The names through which its value was written or has been read. */
  readonly holders: Uint8Array;
  /** The names whose value was overwritten through another. */
  readonly losers: Uint8Array;
  /** The id of the position of the latest write that did so. */
  readonly overwrittenAt: Int32Array;
}

function addressOf(instruction: Instruction, writes: boolean): Operand | undefined {
  if (instruction.op === "load" || instruction.op === "store") return instruction.address;
  if (instruction.op === "copy") return writes ? instruction.to : instruction.from;
  if (instruction.op === "zero") return instruction.to;
  // An atomic, a `memset` and a `memcpy` all write through their first argument.
  return instruction.op === "builtin" && writes ? instruction.args[0] : undefined;
}

/** Nothing unless the pointer comes from the same global on every path. */
function sourceOf(position: Position, pointer: Operand | undefined): Source | undefined {
  const { function: namedIn, caller } = position;
  const sources: (Source | undefined)[] = [];
  const seen = new Set<string>();
  const follow = (index: number, operand: Operand | undefined): void => {
    if (operand?.kind !== "register")
      return void sources.push(operand?.kind === "global" ? { global: operand.index, namedIn } : undefined);
    for (const at of writersOf(namedIn.code, index, operand.index)) {
      if (seen.has(`${at} ${operand.index}`)) continue;
      seen.add(`${at} ${operand.index}`);
      if (at !== CALLER) follow(at, pointerPassedOn(namedIn.code[at]));
      else if (operand.index < namedIn.parameterCount)
        sources.push(
          caller?.instruction.op === "call" ? sourceOf(caller, caller.instruction.args[operand.index]) : undefined,
        );
    }
  };
  follow(position.index, pointer);
  return sources.every((source) => source?.global === sources[0]?.global) ? sources[0] : undefined;
}

function describe(access: WarpAccess, lane: number, overwrite: Position, lost: Global, other: Global): Description {
  const { warp, allocation } = access;
  const position = warp.position();
  const args = {
    actor: actorPhrase(warp, lane),
    first: lost.name!,
    second: other.name!,
    writeLine: linePhrase(overwrite),
    readLine: linePhrase(position),
  };
  const later = (lost.range.line - other.range.line || lost.range.column - other.range.column) > 0 ? lost : other;
  const [head, tail] = later === lost ? [other, lost] : [lost, other];
  const type = tail.layout.kind === "array" ? tail.layout.element.name : tail.layout.name;
  return {
    kind: "shared-alias",
    severity: "warning",
    range: userRange(overwrite),
    locations: [later.range],
    title: text.message("aliasTitle", args),
    explanation: text.message("alias", args),
    fix: text.message("aliasFix", { first: head.name!, second: tail.name!, type }),
    onRealGpu: text.message("aliasOnGpu"),
    inRealTool: text.message("notInTool"),
    notes: [
      ...[head, tail].map(({ name, range }) => ({ message: phrases.message("declaredHere", { name: name! }), range })),
      { message: text.message("aliasReadHere", args), range: userRange(position) },
      ...launchNotes(warp.block.launch),
    ],
    about: allocation,
    ...doneBy(warp, 1 << lane, "reading", position),
  };
}

function dynamicNames({ globals }: Program, { kernel }: IrFunction): string[] {
  const dynamic = kernel!.sharedGlobals
    .map((index) => globals[index])
    .filter(({ space }) => space === "dynamic-shared");
  return [...new Set(dynamic.flatMap(({ name }) => name ?? []))].slice(0, MOST_NAMES);
}

/** Finds two `extern __shared__` arrays that are used as if they were separate. */
export function createSharedAliasCheck(ledger: Ledger, program: Program | undefined): Check {
  const causes = new CauseList(ledger);
  const histories = new Map<Allocation, History>();
  const sources = [new Map<Position, Source | undefined>(), new Map<Position, Source | undefined>()];
  let machine: MachineView;
  /** Of the running kernel. */
  let names: string[] = [];

  function sourceAt(position: Position, writes: boolean): Source | undefined {
    const known = sources[Number(writes)];
    if (!known.has(position)) known.set(position, sourceOf(position, addressOf(position.instruction, writes)));
    return known.get(position);
  }

  function report(access: WarpAccess, lane: number, source: Source, overwrite: Position): void {
    const other = sourceAt(overwrite, true)!;
    // A function with its own name for the array may well leave its result there for its caller.
    if (other.namedIn !== source.namedIn) return;
    const [lost, winner] = [source, other].map(({ global }) => machine.program.globals[global]);
    const key = placeKey(source.namedIn.range);
    causes.cause(key, () => describe(access, lane, overwrite, lost, winner)).tally.count(1, access.warp.block);
  }

  function watch(access: WarpAccess): void {
    const { allocation, warp, kind, offsets, size } = access;
    if (names.length < 2 || allocation.origin !== "dynamic-shared") return;
    if (!histories.has(allocation)) {
      const [holders, losers] = [new Uint8Array(allocation.size), new Uint8Array(allocation.size)];
      histories.set(allocation, { holders, losers, overwrittenAt: new Int32Array(allocation.size) });
    }
    const { holders, losers, overwrittenAt } = histories.get(allocation)!;
    const position = warp.position();
    const source = sourceAt(position, kind !== "read");
    const place = source ? names.indexOf(machine.program.globals[source.global].name!) : -1;
    const name = place < 0 ? 0 : 1 << place;
    for (let rest = access.lanes; rest !== 0; rest &= rest - 1) {
      const lane = lowestLane(rest);
      const start = offsets[lane];
      if (kind !== "write" && losers[start] & name)
        report(access, lane, source!, machine.position(overwrittenAt[start]));
      for (let at = start; at < start + size; at++) {
        if (kind !== "write") holders[at] |= name & ~losers[at];
        else if (name === 0) holders[at] = losers[at] = 0;
        else if ((holders[at] & name) === 0) {
          losers[at] = (losers[at] | holders[at]) & ~name;
          holders[at] = name;
          overwrittenAt[at] = position.id;
        }
      }
    }
  }

  const hasSeveralNames = program?.functions.some((each) => each.kernel && dynamicNames(program, each).length > 1);
  const enter = ({ kernel }: Launch): void => void (names = dynamicNames(machine.program, kernel));
  return {
    observer: {
      start: (view) => void (machine = view),
      launchStart: enter,
      launchResume: enter,
      free: (allocation) => void histories.delete(allocation),
      cleanBlocks() {},
      wantedBlocks: () => (names.length > 1 ? "all" : []),
      access: hasSeveralNames ? watch : undefined,
    },
    drafts: () => causes.drafts(),
  };
}
