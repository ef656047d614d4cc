/** Matrices as values, stored by columns with no gaps. A vector is one column. No function here changes its arguments. */
import { type Numbers, zerosLike } from "./elements.ts";
import { realProduct } from "./real-product.ts";

export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly re: Numbers;
  /** Absent in a real matrix. */
  readonly im?: Numbers;
}

export interface Scalar {
  readonly re: number;
  readonly im: number;
}

export type Operation = "none" | "transpose" | "adjoint";
export type Triangle = "lower" | "upper";

export const ONE: Scalar = { re: 1, im: 0 };
export const isZero = ({ re, im }: Scalar): boolean => re === 0 && im === 0;

function mapParts(matrix: Matrix, change: (part: Numbers) => Numbers): Matrix {
  return { ...matrix, re: change(matrix.re), im: matrix.im && change(matrix.im) };
}

export const inDoubles = (matrix: Matrix): Matrix => mapParts(matrix, (part) => new Float64Array(part));
export const conjugate = (matrix: Matrix): Matrix => ({ ...matrix, im: matrix.im?.map((value) => -value) });

export function columnsOf(matrix: Matrix, first: number, count: number): Matrix {
  const { rows } = matrix;
  const columns = Math.min(count, matrix.columns - first);
  return { ...mapParts(matrix, (part) => part.subarray(first * rows, (first + columns) * rows)), columns };
}

export function transpose(matrix: Matrix): Matrix {
  const { rows, columns } = matrix;
  const turned = mapParts(matrix, (part) => {
    const result = zerosLike(part);
    for (let column = 0; column < columns; column++)
      for (let row = 0; row < rows; row++) result[row * columns + column] = part[column * rows + row];
    return result;
  });
  return { ...turned, rows: columns, columns: rows };
}

export function apply(operation: Operation, matrix: Matrix): Matrix {
  return operation === "none" ? matrix : transpose(operation === "adjoint" ? conjugate(matrix) : matrix);
}

/** The sum of the terms, in doubles, so that storing it rounds once. All have one shape. A term without a matrix is 0. */
export function combine(like: Matrix, ...terms: readonly (readonly [Scalar, Matrix | undefined])[]): Matrix {
  const length = like.rows * like.columns;
  const re = new Float64Array(length);
  const im = like.im && new Float64Array(length);
  const addTo = (sum: Float64Array | undefined, factor: number, part: Numbers | undefined): void => {
    if (sum && part && factor !== 0) for (let at = 0; at < length; at++) sum[at] += factor * part[at];
  };
  for (const [factor, matrix] of terms) {
    addTo(re, factor.re, matrix?.re);
    addTo(re, -factor.im, matrix?.im);
    addTo(im, factor.re, matrix?.im);
    addTo(im, factor.im, matrix?.re);
  }
  return { ...like, re, im };
}

export const scale = (factor: Scalar, matrix: Matrix): Matrix => combine(matrix, [factor, matrix]);

function fromPartProducts(
  a: Matrix,
  b: Matrix,
  times: (left: Numbers, right: Numbers) => Numbers,
): Pick<Matrix, "re" | "im"> {
  const re = times(a.re, b.re);
  if (!a.im || !b.im) return { re };
  const [both, first, second] = [times(a.im, b.im), times(a.re, b.im), times(a.im, b.re)];
  return { re: re.map((value, at) => value - both[at]), im: first.map((value, at) => value + second[at]) };
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  const [rows, columns] = [a.rows, b.columns];
  return {
    rows,
    columns,
    ...fromPartProducts(a, b, (left, right) => realProduct(left, right, rows, columns, a.columns)),
  };
}

/** Tensor cores add this many products at once, before they round. */
const TERMS_AT_ONCE = 16;

/** To the nearest half-precision number. Adding and taking away a much larger number drops the bits that a half lacks. */
function roundToHalf(value: number): number {
  const size = Math.abs(value);
  if (!(size < 65520)) return value * Infinity;
  if (size < 2 ** -14) return value + 1.5 * 2 ** 28 - 1.5 * 2 ** 28;
  const larger = value * (2 ** 42 + 1);
  return larger - (larger - value);
}

/** A real product whose sums are kept in half precision, and so lose much on the way. */
export function multiplyInHalves(a: Matrix, b: Matrix): Matrix {
  const sums = new Float32Array(a.rows * b.columns);
  const turned = transpose(b);
  for (let first = 0; first < a.columns; first += TERMS_AT_ONCE) {
    const { re } = multiply(columnsOf(a, first, TERMS_AT_ONCE), transpose(columnsOf(turned, first, TERMS_AT_ONCE)));
    for (let at = 0; at < sums.length; at++) sums[at] = roundToHalf(sums[at] + re[at]);
  }
  return { rows: a.rows, columns: b.columns, re: sums };
}

/** Multiplies each row by the vector's element of the same index. */
export function scaleRows(matrix: Matrix, vector: Matrix): Matrix {
  const times = (left: Numbers, right: Numbers): Numbers => left.map((value, at) => value * right[at % matrix.rows]);
  return { ...matrix, ...fromPartProducts(matrix, vector, times) };
}

export function withDiagonal(matrix: Matrix, re: number | undefined, im: number): Matrix {
  const result = mapParts(matrix, (part) => part.slice());
  for (let at = 0; at < result.re.length; at += matrix.rows + 1) {
    if (re !== undefined) result.re[at] = re;
    if (result.im) result.im[at] = im;
  }
  return result;
}

/** Fills the other triangle, which holds zeros. `mirror` is "adjoint" for a Hermitian matrix. */
export function completed(triangle: Matrix, mirror: Operation): Matrix {
  const other = apply(mirror, withDiagonal(triangle, 0, 0));
  const whole = combine(triangle, [ONE, triangle], [ONE, other]);
  const inOwnType = mapParts(whole, (part) => (triangle.re instanceof Float32Array ? new Float32Array(part) : part));
  return mirror === "adjoint" ? withDiagonal(inOwnType, undefined, 0) : inOwnType;
}

/** The x for which `a x = b`. Only one triangle of `a` is looked at. */
export function solveTriangular(a: Matrix, triangle: Triangle, b: Matrix): Matrix {
  const { rows } = a;
  const x = inDoubles(b);
  for (let start = 0; start < x.re.length; start += rows)
    for (let step = 0; step < rows; step++) {
      const row = triangle === "lower" ? step : rows - 1 - step;
      const [at, column] = [start + row, row * rows];
      const [from, to] = triangle === "lower" ? [row + 1, rows] : [0, row];
      if (a.im && x.im) {
        const [re, im] = [a.re[column + row], a.im[column + row]];
        const size = re * re + im * im;
        [x.re[at], x.im[at]] = [(x.re[at] * re + x.im[at] * im) / size, (x.im[at] * re - x.re[at] * im) / size];
        for (let other = from; other < to; other++) {
          x.re[start + other] += a.im[column + other] * x.im[at];
          x.im[start + other] -= a.re[column + other] * x.im[at] + a.im[column + other] * x.re[at];
        }
      } else x.re[at] /= a.re[column + row];
      const found = x.re[at];
      for (let other = from; other < to; other++) x.re[start + other] -= a.re[column + other] * found;
    }
  return x;
}

export function areEqual(a: Matrix, b: Matrix): boolean {
  if (a.rows !== b.rows || a.re.length !== b.re.length || a.re.byteLength !== b.re.byteLength) return false;
  for (let at = 0; at < a.re.length; at++) if (a.re[at] !== b.re[at]) return false;
  return a.im && b.im ? a.im.every((value, at) => value === b.im![at]) : a.im === b.im;
}
