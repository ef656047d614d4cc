// Moves small arrays and structs from slots into registers, each scalar with a second register for its mark.
// A copy to or from other memory stays one access, as the checks must see it, and goes through the slot.
import { findLoops } from "../../ir/flow.ts";
import type { Address, Instruction, Operand, Site, ValueType } from "../../ir/instructions.ts";
import type { MemoryType } from "../../ir/layout.ts";
import type { Cell } from "../../ir/optimised.ts";
import { ALL_BYTES_UNSET, type UnsetOrigin } from "../../ir/value-checks.ts";
import { reachableBlocks } from "./blocks.ts";
import { accessAt } from "./constants.ts";
import { liveRegisters } from "./live-registers.ts";
import { integer, move, type OptimisedFunction, Rewriting, siteOf } from "./rewriting.ts";
import { areAlike, type Scalar, selectSlots, slotOf, within } from "./slot-cells.ts";
import { findValues, type Treatment, type Value } from "./values.ts";

type Of<Name> = Extract<Instruction, { op: Name }>;

const heldAs = (type: MemoryType): ValueType => (type === "i64" || type === "f32" || type === "f64" ? type : "i32");
const zeroOf = (type: ValueType): Operand => ({ kind: "constant", type, value: type === "i64" ? 0n : 0 });
const addressOf = ({ slot, offset }: Cell): Address => ({ kind: "slot", type: "i64", index: slot, offset });

function assign(cell: Cell, value: Operand, mark: Operand, site: Site): Instruction[] {
  return [move(cell.register, value, site), move(cell.mark, mark, site)];
}

const clear = (cell: Cell, site: Site): Instruction[] => assign(cell, zeroOf(cell.register.type), integer(0), site);

function fetch(cell: Cell, site: Site): Instruction {
  const { type, register: result, mark } = cell;
  return { op: "load", type, result, mark, address: addressOf(cell), volatile: false, ...siteOf(site) };
}

function put(cell: Cell, site: Site): Instruction {
  const { type, register: value, mark } = cell;
  return { op: "store", type, value, mark, address: addressOf(cell), volatile: false, ...siteOf(site) };
}

function read(load: Of<"load">, cell: Cell): Instruction[] {
  const { result, mark, usedAt } = load;
  const list = [move(result, cell.register, load)];
  if (mark) list.unshift(move(mark, cell.mark, load));
  if (usedAt)
    list.unshift({
      op: "check",
      test: "move.i32",
      args: [cell.mark],
      subject: { kind: "unset", usedAt },
      ...siteOf(load),
    });
  return list;
}

class Promotion {
  private readonly source: OptimisedFunction;
  private readonly origins: readonly UnsetOrigin[];
  private readonly rewriting: Rewriting;
  private readonly cells = new Map<number, Cell[]>();
  /** The variables that tell which cell an access means. */
  private readonly fixed = new Set<number>();
  /** The slots that a debugger shows before they have a value. */
  private readonly leftUnset = new Set<number>();

  constructor(
    source: OptimisedFunction,
    origins: readonly UnsetOrigin[],
    slots: ReadonlyMap<number, readonly Scalar[]>,
  ) {
    this.source = source;
    this.origins = origins;
    const rewriting = (this.rewriting = new Rewriting(source));
    for (const [slot, scalars] of slots) {
      const cellFor = (scalar: Scalar): Cell => ({
        ...scalar,
        slot,
        register: rewriting.register(heldAs(scalar.type)),
        mark: rewriting.register("i32"),
      });
      this.cells.set(slot, scalars.map(cellFor));
    }
  }

  rewrite(at: number, operands: readonly Value[]): void {
    const instruction = this.source.code[at];
    const [first, second] = [0, 1].map((position) => this.cellsAt(instruction, position, operands[position]));
    if (instruction.op === "copy" && (first || second))
      return this.rewriting.replace(at, ...copy(instruction, operands.map(slotOf), first, second));
    if (!first) return;
    if (instruction.op === "load") this.rewriting.replace(at, ...read(instruction, first[0]));
    else if (instruction.op === "store")
      this.rewriting.replace(at, ...assign(first[0], instruction.value, instruction.mark ?? integer(0), instruction));
    else if (instruction.op === "zero")
      this.rewriting.replace(at, ...first.flatMap((cell) => clear(cell, instruction)));
    else if (instruction.op === "unset") {
      const mark = integer((this.origins.indexOf(instruction.origin) + 1) | ALL_BYTES_UNSET);
      this.leftUnset.add(slotOf(operands[0])!.index);
      this.rewriting.replace(at, ...first.map((cell) => move(cell.mark, mark, instruction)));
    }
  }

  finish(): OptimisedFunction {
    const { code, optimised } = this.source;
    const cells = [...this.cells.values()].flat();
    const held = cells.map(({ register }) => register.index);
    const promoted = this.rewriting.finish({
      cells: [...optimised.cells, ...cells],
      fixed: [...optimised.fixed, ...[...this.fixed].map((register) => ({ register, start: 0, end: code.length }))],
      shown: new Set([...optimised.shown, ...held]),
      assignable: new Set([...optimised.assignable, ...held].filter((register) => !this.fixed.has(register))),
    });
    return new Rewriting(promoted).finish({}, this.entry(promoted, cells));
  }

  /** Gives cells what their slots start with: a kernel's argument, or else zeros. */
  private entry({ code, kernel }: OptimisedFunction, cells: readonly Cell[]): Instruction[] {
    const blocks = reachableBlocks(code);
    const live = liveRegisters(code, blocks).get(blocks[0])!;
    let { body } = code[0].written!;
    while (body.call) body = body.call.body;
    const site = { range: body.function.code[0].range, written: { body, index: 0 } };
    return cells.flatMap((cell) => {
      if (kernel?.parameters.some(({ slot }) => slot === cell.slot)) return fetch(cell, site);
      const isOwnUnset = this.leftUnset.has(cell.slot) && cell.slot < body.function.slots.length;
      return isOwnUnset || live.has(cell.register.index) || live.has(cell.mark.index) ? clear(cell, site) : [];
    });
  }

  private cellsAt(instruction: Instruction, position: number, value: Value | undefined): Cell[] | undefined {
    const address = slotOf(value);
    const cells = address && this.cells.get(address.index);
    const access = accessAt(instruction, position);
    if (!cells || !access) return undefined;
    for (const register of value!.through) this.fixed.add(register);
    return within(cells, address.offset, access.size);
  }
}

function copy(
  instruction: Of<"copy">,
  [to, from]: readonly (Address | undefined)[],
  targets: readonly Cell[] | undefined,
  sources: readonly Cell[] | undefined,
): Instruction[] {
  const overlaps = to && from && to.index === from.index && Math.abs(to.offset - from.offset) < instruction.size;
  if (targets && sources && !overlaps && areAlike(sources, targets, to!.offset - from!.offset))
    return targets.flatMap((cell, at) => assign(cell, sources[at].register, sources[at].mark, instruction));
  return [
    ...(sources ?? []).map((cell) => put(cell, instruction)),
    { ...instruction, to: targets ? to! : instruction.to, from: sources ? from! : instruction.from },
    ...(targets ?? []).map((cell) => fetch(cell, instruction)),
  ];
}

/** `onlyInLoops` leaves alone the slots that no loop uses. Nothing if no slot can be moved. */
export function promoteSlots(
  source: OptimisedFunction,
  origins: readonly UnsetOrigin[],
  onlyInLoops: boolean,
): OptimisedFunction | undefined {
  const { code, slots, optimised, optimising } = source;
  if (new Set(optimised.cells.map(({ slot }) => slot)).size === slots.length) return undefined;
  const variable = optimising?.forDebugger ? "opaque" : "traced";
  const treatment: Treatment = (register) => (optimised.assignable.has(register) ? variable : "plain");
  const values = findValues(source, treatment);
  const loops = [...findLoops(code)];
  const isWorthIt = (at: number): boolean => !onlyInLoops || loops.some(([start, end]) => start <= at && at < end);
  const selected = selectSlots(source, values, origins, isWorthIt);
  if (![...selected.values()].some(({ length }) => length > 0)) return undefined;
  const promotion = new Promotion(source, origins, selected);
  values.operands.forEach((operands, at) => promotion.rewrite(at, operands!));
  return promotion.finish();
}
