/**
 * The product of two real matrices, stored by columns with no gaps. Each sum of floats is made in order, with fused
 * multiply-adds. For many sizes that gives the very bits of the real cuBLAS, and it always gives those of a plain kernel.
 */
import { hasFusedInstruction } from "../../../machine/compiled/toolkit.ts";
import { assemble, type WasmType } from "../../../machine/compiled/wasm/assemble.ts";
import { get, int, set } from "../../../machine/compiled/wasm/text.ts";
import { type Numbers, zerosLike } from "./elements.ts";

/** A smaller product is done before WebAssembly would be ready. */
const FEWEST_FOR_VECTORS = 1 << 18;
/** A tile of the result is two vectors high and this many columns wide, so that its sums stay in registers. */
const TILE_COLUMNS = 4;
const TILE_BYTES = 32;
/** This much of the left matrix is used for all columns before the next, so that it stays in the cache. */
const CACHED_BYTES = 1 << 18;
const PAGE_BYTES = 1 << 16;

/** Takes the addresses of a strip of each factor and of the tile, the strips' length, and the bytes in a column of the result. */
type Tile = (left: number, right: number, result: number, length: number, columnBytes: number) => void;

function tileCode(size: number): Uint8Array<ArrayBuffer> {
  const [left, right, result, length, columnBytes, upper, lower, factor, firstSum] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const [shape, scalar] = size === 4 ? ["f32x4", "f32"] : ["f64x2", "f64"];
  const add = (local: number, amount: string): string => set(local, `(i32.add ${get(local)} ${amount})`);
  // Doubles are not fused, so that they have the same bits on processors that cannot fuse.
  const addProduct = (sum: number, part: number): string =>
    size === 4
      ? set(sum, `(f32x4.relaxed_madd ${get(part)} ${get(factor)} ${get(sum)})`)
      : set(sum, `(f64x2.add (f64x2.mul ${get(part)} ${get(factor)}) ${get(sum)})`);
  const eachColumn = (code: (sum: number, column: number) => string): string =>
    Array.from({ length: TILE_COLUMNS }, (_, column) => code(firstSum + 2 * column, column)).join("");
  const body = `(loop $sum
      ${set(upper, `(v128.load ${get(left)})`)} ${set(lower, `(v128.load 16 ${get(left)})`)}
      ${eachColumn(
        (sum, column) =>
          set(factor, `(${shape}.splat (${scalar}.load ${column * size} ${get(right)}))`) +
          addProduct(sum, upper) +
          addProduct(sum + 1, lower),
      )}
      ${add(left, int(TILE_BYTES))} ${add(right, int(TILE_COLUMNS * size))} ${add(length, int(-1))}
      (br_if $sum ${get(length)}))
    ${eachColumn(
      (sum) =>
        `(v128.store ${get(result)} ${get(sum)}) (v128.store 16 ${get(result)} ${get(sum + 1)}) ${add(result, get(columnBytes))}`,
    )}`;
  const locals = Array<WasmType>(3 + 2 * TILE_COLUMNS).fill("v128");
  return assemble({ parameters: Array<WasmType>(5).fill("i32"), locals, body }, {});
}

let memory: WebAssembly.Memory | undefined;
const tiles = new Map<number, Tile | undefined>();

/** Nothing where WebAssembly is forbidden, cannot fuse floats, or has no room for `bytes`. */
function tileFor(size: number, bytes: number): Tile | undefined {
  try {
    memory ??= new WebAssembly.Memory({ initial: 1 });
    if (!tiles.has(size)) {
      tiles.set(size, undefined);
      if (size === 4 && !hasFusedInstruction()) return undefined;
      const instance = new WebAssembly.Instance(new WebAssembly.Module(tileCode(size)), { env: { memory } });
      tiles.set(size, instance.exports.run as Tile);
    }
    memory.grow(Math.max(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES), 0));
    return tiles.get(size);
  } catch {
    return undefined;
  }
}

const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;

/** Lays out strips of `width` lines, each in the order in which a tile reads it. Lines past the last hold anything. */
function pack(to: Numbers, from: Numbers, lines: number, width: number, lineStep: number, step: number): void {
  const length = from.length / lines;
  for (let first = 0; first < lines; first += width) {
    const used = Math.min(width, lines - first);
    for (let k = 0, at = first * length; k < length; k++, at += width)
      for (let line = 0; line < used; line++) to[at + line] = from[(first + line) * lineStep + k * step];
  }
}

function byTiles(c: Numbers, a: Numbers, b: Numbers, m: number, n: number, k: number): boolean {
  const size = c.BYTES_PER_ELEMENT;
  const height = TILE_BYTES / size;
  const [rows, columns] = [roundUp(m, height), roundUp(n, TILE_COLUMNS)];
  const [right, result] = [rows * k, (rows + columns) * k];
  const tile = tileFor(size, (result + rows * columns) * size);
  if (!tile) return false;
  const all = size === 4 ? new Float32Array(memory!.buffer) : new Float64Array(memory!.buffer);
  pack(all, a, m, height, 1, m);
  pack(all.subarray(right), b, n, TILE_COLUMNS, k, 1);
  const cachedRows = roundUp(CACHED_BYTES / (k * size), height);
  for (let top = 0; top < rows; top += cachedRows)
    for (let column = 0; column < columns; column += TILE_COLUMNS)
      for (let row = top; row < Math.min(top + cachedRows, rows); row += height)
        tile(row * k * size, (right + column * k) * size, (result + column * rows + row) * size, k, rows * size);
  for (let column = 0, at = result; column < n; column++, at += rows) c.set(all.subarray(at, at + m), column * m);
  return true;
}

/** A product of floats is exact in a double, so the store is all that rounds, but for about one sum in 2^29. */
function byColumns(c: Numbers, a: Numbers, b: Numbers, m: number, n: number, k: number): void {
  for (let column = 0; column < n; column++)
    for (let term = 0; term < k; term++) {
      const factor = b[column * k + term];
      for (let to = column * m, end = to + m, from = term * m; to < end; to++, from++) c[to] += a[from] * factor;
    }
}

/** `a` is m by k, and `b` is k by n. */
export function realProduct(a: Numbers, b: Numbers, m: number, n: number, k: number): Numbers {
  const c = zerosLike(a, m * n);
  if (m * n * k < FEWEST_FOR_VECTORS || n === 1 || !byTiles(c, a, b, m, n, k)) byColumns(c, a, b, m, n, k);
  return c;
}
