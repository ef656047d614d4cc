/** LU factors of batches of real matrices, and what they are used for. Row `i` was swapped with row `pivots[i]`, counted from 1. */
import { isNull } from "../../../machine/pointer.ts";
import type { Arguments, BlasFunction, Routine } from "./arguments.ts";
import { INT, type Numbers } from "./elements.ts";
import { inDoubles, type Matrix, solveTriangular, transpose, withDiagonal } from "./matrix.ts";
import { type Item, matrixOf, type Operand } from "./operands.ts";

interface Factors {
  readonly lu: Matrix;
  readonly pivots: Numbers | undefined;
}

function swapRows({ re, rows }: Matrix, first: number, second: number): void {
  if (first === second || !(second >= 0 && second < rows)) return;
  for (let start = 0; start < re.length; start += rows)
    [re[start + first], re[start + second]] = [re[start + second], re[start + first]];
}

function factorize(item: Item, matrix: Matrix, swapsRows: boolean): Factors {
  const lu = inDoubles(matrix);
  const { re, rows: n } = lu;
  const pivots = new Float64Array(n);
  for (let step = 0, column = 0; step < n; step++, column += n) {
    let best = step;
    for (let row = step + 1; swapsRows && row < n; row++)
      if (Math.abs(re[column + row]) > Math.abs(re[column + best])) best = row;
    pivots[step] = best + 1;
    swapRows(lu, step, best);
    if (re[column + step] === 0) continue;
    for (let row = step + 1; row < n; row++) re[column + row] /= re[column + step];
    for (let other = column + n; other < re.length; other += n) {
      const factor = re[other + step];
      for (let row = step + 1; row < n; row++) re[other + row] -= re[column + row] * factor;
    }
  }
  item.work.countProducts(n ** 3 / 3);
  return { lu, pivots };
}

function solve(item: Item, { lu, pivots }: Factors, b: Matrix, isTransposed: boolean): Matrix {
  item.work.countProducts(lu.re.length * b.columns);
  const lower = withDiagonal(lu, 1, 0);
  if (isTransposed) {
    const x = solveTriangular(transpose(lower), "upper", solveTriangular(transpose(lu), "lower", b));
    for (let row = lu.rows - 1; pivots && row >= 0; row--) swapRows(x, row, pivots[row] - 1);
    return x;
  }
  const swapped = inDoubles(b);
  pivots?.forEach((pivot, row) => swapRows(swapped, row, pivot - 1));
  return solveTriangular(lu, "upper", solveTriangular(lower, "lower", swapped));
}

/** Each item has `length` integers. The array may be null. */
function integers(args: Arguments, parameter: string, length: number): Operand | undefined {
  const operand = args.has(parameter) ? args.vector(parameter, length) : undefined;
  return operand && !isNull(operand.pointer) ? { ...operand, type: INT, batch: length } : undefined;
}

/** Stores 0, or the place from 1 of the first zero on the diagonal. */
function storeInfo(item: Item, info: Operand | undefined, { lu }: Factors): void {
  const zero = Array.from({ length: lu.rows }).findIndex((_, row) => lu.re[row * (lu.rows + 1)] === 0);
  if (info) item.store(info, matrixOf({ re: zero + 1, im: 0 }));
}

const loadFactors = (item: Item, a: Operand, pivots: Operand | undefined): Factors => ({
  lu: item.load(a),
  pivots: pivots && item.load(pivots).re,
});

const getrf: Routine = (args) => {
  const n = args.size("n");
  const [a, pivots, info] = [args.matrix("A", n, n), integers(args, "pivots", n), integers(args, "info", 1)];
  if (n === 0) return undefined;
  return (item) => {
    const factors = factorize(item, item.load(a), pivots !== undefined);
    item.store(a, factors.lu);
    if (pivots) item.store(pivots, { rows: n, columns: 1, re: factors.pivots! });
    storeInfo(item, info, factors);
  };
};

/** getri is given the factors, and matinv the matrix itself. */
const invert: Routine = (args) => {
  const n = args.size("n");
  const [a, c] = [args.matrix("A", n, n), args.matrix("C", n, n)];
  const [pivots, info] = [integers(args, "pivots", n), integers(args, "info", 1)];
  if (n === 0) return undefined;
  return (item) => {
    const factors = args.has("pivots") ? loadFactors(item, a, pivots) : factorize(item, item.load(a), true);
    const identity = withDiagonal({ rows: n, columns: n, re: new Float64Array(n * n) }, 1, 0);
    item.store(c, solve(item, factors, identity, false));
    storeInfo(item, info, factors);
  };
};

const getrs: Routine = (args) => {
  const [operation, n, count] = [args.operation("trans"), args.size("n"), args.size("nrhs")];
  const [a, b, pivots] = [args.matrix("A", n, n), args.matrix("B", n, count), integers(args, "pivots", n)];
  // This one `info` is on the host.
  args.call.store("i32", args.call.pointer(args.indexOf("info")), 0);
  if (n * count === 0) return undefined;
  return (item) => item.store(b, solve(item, loadFactors(item, a, pivots), item.load(b), operation !== "none"));
};

function batched(name: string, parameters: string, routine: Routine): BlasFunction {
  const complainsAs = routine === getrs ? undefined : `?BATCHED_${name.toUpperCase()} `;
  return {
    name: `?${name}Batched`,
    letters: "SD",
    parameters: `${parameters} info batch`,
    routine,
    complainsAs,
    numbered: "negative",
  };
}

export const FACTORIZATION_FUNCTIONS: readonly BlasFunction[] = [
  batched("getrf", "n *A lda pivots", getrf),
  batched("getri", "n *A lda pivots *C ldc", invert),
  batched("matinv", "n *A lda *C ldc", invert),
  batched("getrs", "trans n nrhs *A lda pivots *B ldb", getrs),
];
