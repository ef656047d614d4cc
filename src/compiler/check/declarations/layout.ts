import { roundUp } from "../../../ir/layout.ts";
import { isEmpty, isPolymorphic } from "../model/classes.ts";
import type { ClassSymbol, Field } from "../model/symbols.ts";
import { alignOf, sizeOf } from "../model/types.ts";

export interface LayoutOptions {
  /** The largest alignment of a member. */
  readonly packing?: number;
  readonly align?: number;
}

const POINTER_BYTES = 8;

/** The first polymorphic base, which shares its table pointer with the class. */
export function primaryBase(symbol: ClassSymbol): ClassSymbol["bases"][number] | undefined {
  return symbol.bases.find((base) => isPolymorphic(base.symbol));
}

/** Where the bases end, in bytes. */
function placeBases(symbol: ClassSymbol): number {
  const primary = primaryBase(symbol);
  let end = !primary && isPolymorphic(symbol) ? POINTER_BYTES : 0;
  symbol.align = Math.max(1, end);
  for (const base of primary ? [primary, ...symbol.bases.filter((other) => other !== primary)] : symbol.bases) {
    symbol.align = Math.max(symbol.align, base.symbol.align);
    if (isEmpty(base.symbol)) continue;
    base.offset = roundUp(end, base.symbol.align);
    end = base.offset + base.symbol.dataSize;
  }
  return end;
}

/** Where the field ends. Both are in bits. */
function placeField(field: Field, from: number, align: number, packed: boolean): number {
  const size = sizeOf(field.type);
  const { bits } = field;
  if (!bits) {
    field.offset = roundUp(Math.ceil(from / 8), align);
    return (field.offset + size) * 8;
  }
  const unitBits = size * 8;
  const straddles = bits.width === 0 || (!packed && (from % unitBits) + bits.width > unitBits);
  const start = straddles ? roundUp(from, unitBits) : from;
  field.offset = packed ? Math.floor(start / 8) : Math.floor(start / unitBits) * size;
  bits.start = start - field.offset * 8;
  bits.unit = packed ? 2 ** Math.ceil(Math.log2(Math.max(1, (bits.start + bits.width) / 8))) : size;
  return start + bits.width;
}

/** The Itanium ABI's layout, which host and GPU share. `members` has the unnamed bit-fields too. */
export function layOut(
  symbol: ClassSymbol,
  members: readonly Field[],
  { packing = Infinity, align = 1 }: LayoutOptions,
): void {
  let end = placeBases(symbol) * 8;
  const first = members.at(0)?.type;
  // Two objects of one type cannot share an address.
  if (end === 0 && symbol.bases.some((base) => base.symbol.type.bareKey === first?.bareKey)) end = 8;
  for (const field of members) {
    const own = Math.max(Math.min(packing, alignOf(field.type)), field.align ?? 1);
    field.packed = alignOf(field.type) > packing;
    if (symbol.fields.includes(field)) symbol.align = Math.max(symbol.align, own);
    end = Math.max(end, placeField(field, symbol.key === "union" ? 0 : end, own, packing < Infinity));
  }
  symbol.align = Math.max(symbol.align, align);
  const used = Math.ceil(end / 8);
  symbol.size = roundUp(Math.max(used, 1), symbol.align);
  symbol.dataSize = symbol.plain && used > 0 ? symbol.size : used;
}
