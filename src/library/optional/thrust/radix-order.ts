/** The order in which a stable radix sort puts numbers. `radix_of` in the headers ranks them in the same way. */

export interface KeyOrder {
  readonly kind: "unsigned" | "signed" | "float";
  /** Of a key, in bytes: 1, 2, 4 or 8. */
  readonly size: number;
  readonly descends: boolean;
  /** Only the bits from `beginBit` up to `endBit` count. */
  readonly beginBit: number;
  readonly endBit: number;
}

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** An element of 8 bytes is two words. The bytes must start their buffer. */
function wordsOf({ buffer }: Uint8Array, size: number): Uint8Array | Uint16Array | Uint32Array {
  return new (size === 1 ? Uint8Array : size === 2 ? Uint16Array : Uint32Array)(buffer as ArrayBuffer);
}

/** Fills `ranks` with one word of each key, changed so that unsigned order is the keys' order. */
function rankWord(keys: Uint8Array, how: KeyOrder, word: number, order: Uint32Array, ranks: Uint32Array): void {
  const words = wordsOf(keys, how.size);
  const top = how.size === 8 ? 1 : 0;
  const sign = 2 ** (8 * Math.min(how.size, 4) - 1);
  const flipped = (how.kind !== "unsigned" && word === top ? sign : 0) ^ (how.descends ? -1 : 0);
  const isFloat = how.kind === "float";
  for (let at = 0; at < order.length; at++) {
    const first = order[at] << top;
    let bits = words[first + word];
    if (isFloat && words[first + top] >= sign) {
      const isZero = words[first + top] === sign && (top === 0 || words[first] === 0);
      bits = isZero ? 0 : ~bits ^ (word === top ? sign : 0);
    }
    ranks[at] = bits ^ flipped;
  }
}

type Items = readonly [ranks: Uint32Array, order: Uint32Array];

/** False, with nothing moved, if all have the same digit. */
function sortByDigit([ranks, order]: Items, [toRanks, toOrder]: Items, shift: number, mask: number): boolean {
  const starts = new Uint32Array(DIGITS + 1);
  for (let at = 0; at < ranks.length; at++) starts[((ranks[at] >>> shift) & mask) + 1]++;
  if (starts.includes(ranks.length)) return false;
  for (let digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
  for (let at = 0; at < ranks.length; at++) {
    const place = starts[(ranks[at] >>> shift) & mask]++;
    toRanks[place] = ranks[at];
    toOrder[place] = order[at];
  }
  return true;
}

/** Gives the keys' indices in sorted order, and yields between its passes. */
export function* radixOrder(keys: Uint8Array, how: KeyOrder): Generator<void, Uint32Array> {
  const count = keys.length / how.size;
  let items: Items = [new Uint32Array(count), new Uint32Array(count)];
  let spare: Items = [new Uint32Array(count), new Uint32Array(count)];
  for (let at = 0, [, order] = items; at < count; at++) order[at] = at;
  for (let word = 0; 4 * word < how.size; word++) {
    rankWord(keys, how, word, items[1], items[0]);
    const end = Math.min(how.endBit - 32 * word, 32, 8 * how.size);
    for (let shift = Math.max(how.beginBit - 32 * word, 0); shift < end; shift += DIGIT_BITS) {
      const mask = (1 << Math.min(DIGIT_BITS, end - shift)) - 1;
      if (sortByDigit(items, spare, shift, mask)) [items, spare] = [spare, items];
      yield;
    }
  }
  return items[1];
}

export function reordered(elements: Uint8Array, size: number, order: Uint32Array): Uint8Array {
  const result = new Uint8Array(elements.length);
  const [from, to] = [wordsOf(elements, size), wordsOf(result, size)];
  const perElement = Math.ceil(size / 4);
  for (let word = 0; word < perElement; word++)
    for (let at = 0; at < order.length; at++) to[at * perElement + word] = from[order[at] * perElement + word];
  return result;
}
