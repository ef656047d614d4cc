// Finds the slots whose scalars can live in registers: those that are only ever reached at known offsets.
import type { Address, Instruction } from "../../ir/instructions.ts";
import { type Layout, MEMORY_SIZE, type MemoryType } from "../../ir/layout.ts";
import type { UnsetOrigin } from "../../ir/value-checks.ts";
import { accessAt, mayStand } from "./constants.ts";
import type { OptimisedFunction } from "./rewriting.ts";
import { isMove } from "./unset-flow.ts";
import type { Value, Values } from "./values.ts";

/** An 8 x 8 tile of results, and some to spare. */
const MOST_SCALARS = 128;

export interface Scalar {
  readonly offset: number;
  readonly type: MemoryType;
}

const SCALAR_TYPES: Readonly<Record<string, Readonly<Record<number, MemoryType>>>> = {
  signed: { 1: "i8", 2: "i16", 4: "i32", 8: "i64" },
  unsigned: { 1: "u8", 2: "u16", 4: "i32", 8: "i64" },
  bool: { 1: "u8" },
  float: { 4: "f32", 8: "f64" },
  pointer: { 8: "i64" },
};

function addScalars(layout: Layout, offset: number, scalars: Scalar[]): boolean {
  if (layout.kind === "record")
    return layout.fields.every((field) => addScalars(field.layout, offset + field.offset, scalars));
  if (layout.kind === "array") {
    const { element, length } = layout;
    const add = (index: number): boolean => addScalars(element, offset + index * element.size, scalars);
    return length <= MOST_SCALARS && [...Array(length).keys()].every(add);
  }
  const type = SCALAR_TYPES[layout.kind]?.[layout.size];
  const last = scalars.at(-1);
  if (!type || offset % layout.size !== 0 || (last && offset < endOf(last))) return false;
  return scalars.push({ offset, type }) <= MOST_SCALARS;
}

const endOf = ({ offset, type }: Scalar): number => offset + MEMORY_SIZE[type];

/** In order. Nothing for a type that is too large, or in which parts overlap, as in a union. */
export function scalarsOf(layout: Layout): Scalar[] | undefined {
  const scalars: Scalar[] = [];
  return addScalars(layout, 0, scalars) ? scalars : undefined;
}

/** Those that some bytes touch. */
export const within = <Part extends Scalar>(parts: readonly Part[], offset: number, size: number): Part[] =>
  parts.filter((part) => part.offset < offset + size && offset < endOf(part));

export const slotOf = (value: Value | undefined): Address | undefined =>
  value?.known?.kind === "slot" ? value.known : undefined;

class Selection {
  /** By slot, those that are still in the running. */
  readonly scalars = new Map<number, readonly Scalar[]>();
  private readonly source: OptimisedFunction;
  private readonly origins: readonly UnsetOrigin[];
  /** Those that gain from it. A struct that is only copied from memory and back does not. */
  private readonly used = new Set<number>();
  /** Padding has marks too. They matter if a copy takes them along to memory, and cells keep none. */
  private readonly paddedCopies: { readonly from: number; readonly to: number | undefined }[] = [];

  constructor(source: OptimisedFunction, origins: readonly UnsetOrigin[]) {
    this.source = source;
    this.origins = origins;
    source.slots.forEach(({ layout }, slot) => {
      const scalars = scalarsOf(layout);
      if (scalars) this.scalars.set(slot, scalars);
    });
    for (const { slot } of source.optimised.cells) this.scalars.delete(slot);
  }

  select({ operands, results, merged }: Values, isWorthIt: (at: number) => boolean): void {
    const { scalars, used } = this;
    for (const value of merged) scalars.delete(slotOf(value)?.index ?? -1);
    this.source.code.forEach((instruction, at) => {
      operands[at]?.forEach((value, position) => {
        const address = slotOf(value);
        if (!address || !scalars.has(address.index)) return;
        if ((isMove(instruction) || instruction.op === "offset") && slotOf(results[at])) return;
        if (!this.fits(instruction, position, address)) return void scalars.delete(address.index);
        const other = instruction.op === "copy" ? slotOf(operands[at]![1 - position]) : undefined;
        if (isWorthIt(at) && (other || instruction.op === "load" || instruction.op === "store"))
          used.add(address.index);
        if (instruction.op === "copy" && position === 1) this.noteCopy(address, other, instruction.size);
      });
    });
    for (const slot of scalars.keys()) if (!used.has(slot)) scalars.delete(slot);
    const takesPadding = ({ from, to = -1 }: Selection["paddedCopies"][number]): boolean =>
      !scalars.has(to) && scalars.delete(from);
    while (this.paddedCopies.some(takesPadding));
  }

  private fits(instruction: Instruction, position: number, address: Address): boolean {
    const access = accessAt(instruction, position);
    if (!access || !mayStand(this.source, instruction, position, address)) return false;
    const { offset } = address;
    const parts = within(this.scalars.get(address.index)!, offset, access.size);
    if (instruction.op === "load" || instruction.op === "store") {
      const isPlain = !instruction.volatile && !(instruction.op === "load" && instruction.keepsRest);
      return isPlain && parts[0]?.offset === offset && parts[0].type === instruction.type;
    }
    if (instruction.op === "unset" && !this.origins.includes(instruction.origin)) return false;
    return parts.every((part) => part.offset >= offset && endOf(part) <= offset + access.size);
  }

  private noteCopy(from: Address, to: Address | undefined, size: number): void {
    const parts = within(this.scalars.get(from.index)!, from.offset, size);
    const filled = parts.reduce((sum, { type }) => sum + MEMORY_SIZE[type], 0);
    if (filled === size) return;
    const targets = within((to && this.scalars.get(to.index)) ?? [], to?.offset ?? 0, size);
    this.paddedCopies.push({
      from: from.index,
      to: to && areAlike(parts, targets, to.offset - from.offset) ? to.index : undefined,
    });
  }
}

/** Whether the same scalars lie in both places, which are `distance` bytes apart. */
export function areAlike(from: readonly Scalar[], to: readonly Scalar[], distance: number): boolean {
  const matches = ({ offset, type }: Scalar, at: number): boolean =>
    to[at].offset === offset + distance && to[at].type === type;
  return from.length === to.length && from.every(matches);
}

/** By slot. Only an access for which `isWorthIt` holds is a reason to choose one. */
export function selectSlots(
  source: OptimisedFunction,
  values: Values,
  origins: readonly UnsetOrigin[],
  isWorthIt: (at: number) => boolean,
): ReadonlyMap<number, readonly Scalar[]> {
  const selection = new Selection(source, origins);
  selection.select(values, isWorthIt);
  return selection.scalars;
}
