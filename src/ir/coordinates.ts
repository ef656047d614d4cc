// Blocks and threads are kept as linear indices, x fastest, and shown as the program knows them: by coordinates.

export type Dimensions = readonly [x: number, y: number, z: number];

/** Both ends are included. */
export interface IndexRange {
  readonly first: number;
  readonly last: number;
}

export const volumeOf = ([x, y, z]: Dimensions): number => x * y * z;

/** How many coordinates it takes: 1, 2 or 3. */
export const axesOf = ([, y, z]: Dimensions): number => (z > 1 ? 3 : y > 1 ? 2 : 1);

export function coordinatesOf(index: number, [x, y]: Dimensions): Dimensions {
  return [index % x, Math.floor(index / x) % y, Math.floor(index / (x * y))];
}

/** "5", or "(5, 2)" in two dimensions. */
export function spellIndex(index: number, size: Dimensions): string {
  return axesOf(size) === 1 ? `${index}` : `(${coordinatesOf(index, size).slice(0, axesOf(size)).join(", ")})`;
}

/** "16×16" */
export const spellSize = (size: Dimensions): string => size.slice(0, axesOf(size)).join("×");

/**
 * Reads what a person types for a block or a thread: "(37, 28)", "37,28" or "37 28", with any further coordinates
 * as 0, or one number, which is the linear index. Nothing if it is none of these, or lies outside `size`.
 */
export function parseIndex(text: string, size: Dimensions): number | undefined {
  const match = /^[([]?\s*(\d+)(?:[\s,;]+(\d+))?(?:[\s,;]+(\d+))?\s*[)\]]?$/.exec(text.trim());
  if (!match) return undefined;
  const [x, y, z] = match.slice(1).map((digits) => Number(digits ?? 0));
  const inside = match[2] === undefined ? x < volumeOf(size) : x < size[0] && y < size[1] && z < size[2];
  return inside ? x + size[0] * (y + size[1] * z) : undefined;
}

/** The least and the greatest coordinate on each axis. */
type Box = IndexRange[];

/** Joins each box to an earlier one that it continues along `axis` and equals on the other axes. */
function joinAlong(axis: number, boxes: readonly Box[]): Box[] {
  const joined: Box[] = [];
  const open = new Map<string, Box>();
  for (const box of boxes) {
    const key = JSON.stringify(box.toSpliced(axis, 1));
    const earlier = open.get(key);
    if (earlier?.[axis].last === box[axis].first - 1) {
      earlier[axis] = { first: earlier[axis].first, last: box[axis].last };
    } else {
      open.set(key, box);
      joined.push(box);
    }
  }
  return joined;
}

/**
 * The parts of a set of threads, given as sorted ranges: "0-31" and "40" in one dimension, and otherwise boxes, as
 * "(0-3, 0-15)" is the four columns on the left of a 16×16 block.
 */
export function spellIndices(ranges: readonly IndexRange[], size: Dimensions, dash: string): string[] {
  const spell = ({ first, last }: IndexRange): string => (first === last ? `${first}` : `${first}${dash}${last}`);
  if (axesOf(size) === 1) return ranges.map(spell);
  const rows: Box[] = [];
  for (const { first, last } of ranges) {
    for (let index = first; index <= last; index += size[0] - (index % size[0])) {
      const [x, y, z] = coordinatesOf(index, size);
      const across = { first: x, last: Math.min(size[0] - 1, x + last - index) };
      rows.push([across, { first: y, last: y }, { first: z, last: z }]);
    }
  }
  return joinAlong(2, joinAlong(1, rows)).map((box) => `(${box.slice(0, axesOf(size)).map(spell).join(", ")})`);
}
