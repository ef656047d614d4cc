/** Levels 2 and 3 apart from the general products. A routine that has a `side` takes matrices, and its twin without takes vectors. */
import { StatusFailure } from "../status.ts";
import type { Arguments, BlasFunction, Routine } from "./arguments.ts";
import { STATUS } from "./handles.ts";
import { apply, combine, completed, isZero, type Matrix, multiply, ONE, type Operation } from "./matrix.ts";
import { scale, scaleRows, solveTriangular, transpose, withDiagonal } from "./matrix.ts";
import { cublasText as text } from "./messages.ts";
import type { Item, Operand } from "./operands.ts";
import { updated } from "./products.ts";

function product(item: Item, a: Matrix, b: Matrix): Matrix {
  item.work.countProducts(a.re.length * b.columns);
  return multiply(a, b);
}

const ger =
  (mirror: Operation): Routine =>
  (args) => {
    const [m, n] = [args.size("m"), args.size("n")];
    const [x, y, a] = [args.spreadVector("x", m), args.spreadVector("y", n), args.matrix("A", m, n)];
    if (m * n === 0) return undefined;
    const alpha = args.scalar("alpha");
    return (item) =>
      item.store(a, updated(item, alpha, product(item, item.load(x), apply(mirror, item.load(y))), ONE, a));
  };

/** symv, symm, hemv and hemm. */
const symmetricProduct =
  (mirror: Operation): Routine =>
  (args) => {
    const ofMatrices = args.has("side");
    const [isOnLeft, triangle] = [!ofMatrices || args.isOnLeft(), args.triangle()];
    const [m, n] = ofMatrices ? [args.size("m"), args.size("n")] : [args.size("n"), 1];
    const a = { ...args.matrix("A", isOnLeft ? m : n, isOnLeft ? m : n), triangle };
    const [b, c] = ofMatrices
      ? [args.matrix("B", m, n), args.matrix("C", m, n)]
      : [args.spreadVector("x", m), args.spreadVector("y", m)];
    if (m * n === 0) return undefined;
    const [alpha, beta] = [args.scalar("alpha"), args.scalar("beta")];
    return (item) => {
      const [whole, other] = [completed(item.load(a), mirror), item.load(b)];
      item.store(
        c,
        updated(item, alpha, isOnLeft ? product(item, whole, other) : product(item, other, whole), beta, c),
      );
    };
  };

function updateOperands(args: Arguments): { operation: Operation; factors: Operand[]; c: Operand } {
  const triangle = args.triangle();
  const operation = args.has("trans") ? args.operation("trans") : "none";
  const [n, k] = [args.size("n"), args.has("k") ? args.size("k") : undefined];
  const factors = (k === undefined ? ["x", "y"] : ["A", "B"])
    .filter((name) => args.has(name))
    .map((name) => (k === undefined ? args.spreadVector(name, n) : args.matrix(name, n, k, operation)));
  return { operation, factors, c: { ...args.matrix(k === undefined ? "A" : "C", n, n), triangle } };
}

/** syr, syr2, syrk, syr2k and herk: one triangle gains the product of a factor with its own transpose, or of two with each other's. */
const symmetricUpdate =
  (mirror: Operation): Routine =>
  (args) => {
    const { operation, factors, c } = updateOperands(args);
    if (c.rows === 0) return undefined;
    const type = mirror === "adjoint" ? args.type.part : args.type;
    const [alpha, beta] = [args.scalar("alpha", type), args.has("beta") ? args.scalar("beta", type) : ONE];
    return (item) => {
      const [a, b] = factors.map((factor) => apply(operation, item.load(factor)));
      const once = product(item, a, apply(mirror, b ?? a));
      const sum = updated(item, alpha, b ? combine(once, [ONE, once], [ONE, transpose(once)]) : once, beta, c);
      item.store(c, mirror === "adjoint" ? withDiagonal(sum, undefined, 0) : sum);
    };
  };

/** trmv, trmm, trsv and trsm. A factor on the right is dealt with as one on the left, with everything transposed. */
const triangular =
  (solves: boolean): Routine =>
  (args) => {
    const ofMatrices = args.has("side");
    const [isOnLeft, triangle] = [!ofMatrices || args.isOnLeft(), args.triangle()];
    const [operation, skipsDiagonal] = [args.operation("trans"), args.hasUnitDiagonal()];
    const [m, n] = ofMatrices ? [args.size("m"), args.size("n")] : [args.size("n"), 1];
    const a = { ...args.matrix("A", isOnLeft ? m : n, isOnLeft ? m : n), triangle, skipsDiagonal };
    const b = ofMatrices ? args.matrix("B", m, n) : args.spreadVector("x", m);
    const c = args.has("C") ? args.matrix("C", m, n) : b;
    if (m * n === 0) return undefined;
    const alpha = ofMatrices ? args.scalar("alpha") : ONE;
    const turn = isOnLeft ? "none" : "transpose";
    const isTurned = (operation !== "none") === isOnLeft;
    const used = (triangle === "lower") === isTurned ? "upper" : "lower";
    return (item) => {
      const stored = item.load(a);
      const left = apply(turn, apply(operation, skipsDiagonal ? withDiagonal(stored, 1, 0) : stored));
      const right = apply(turn, item.load(b));
      item.work.countProducts((left.re.length * right.columns) / 2);
      item.store(
        c,
        scale(item.scalar(alpha), apply(turn, solves ? solveTriangular(left, used, right) : multiply(left, right))),
      );
    };
  };

const geam: Routine = (args) => {
  const operations = [args.operation("transa"), args.operation("transb")];
  const [m, n] = [args.size("m"), args.size("n")];
  const [terms, c] = [["A", "B"].map((name, at) => args.matrix(name, m, n, operations[at])), args.matrix("C", m, n)];
  if (m * n === 0) return undefined;
  const isResult = ({ pointer }: Operand): boolean =>
    pointer.id === c.pointer.id && pointer.offset === c.pointer.offset;
  if (terms.some((term, at) => isResult(term) && (operations[at] !== "none" || term.step !== c.step)))
    throw new StatusFailure(STATUS.invalidValue, text.message("inPlace"));
  const factors = [args.scalar("alpha"), args.scalar("beta")];
  return (item) => {
    const scaled = terms.map((term, at) => {
      const factor = item.scalar(factors[at]);
      return [factor, isZero(factor) ? undefined : apply(operations[at], item.load(term))] as const;
    });
    item.store(c, combine({ ...item.load({ ...c, rows: 0 }), rows: m }, ...scaled));
  };
};

const dgmm: Routine = (args) => {
  const [isOnLeft, m, n] = [args.isOnLeft(), args.size("m"), args.size("n")];
  const [a, x, c] = [args.matrix("A", m, n), args.vector("x", isOnLeft ? m : n), args.matrix("C", m, n)];
  const turn = isOnLeft ? "none" : "transpose";
  return m * n === 0
    ? undefined
    : (item) => item.store(c, apply(turn, scaleRows(apply(turn, item.load(a)), item.load(x))));
};

const GER = "m n alpha x incx y incy A lda";
const SYMV = "uplo n alpha A lda x incx beta y incy";
const SYMM = "side uplo m n alpha A lda B ldb beta C ldc";
const SYRK = "uplo trans n k alpha A lda beta C ldc";
const TRMV = "uplo trans diag n A lda x incx";
const TRSM = "side uplo trans diag m n alpha A lda B ldb";

/** As in the reference BLAS, a name is padded to six letters. */
function standard(name: string, letters: string, parameters: string, routine: Routine): BlasFunction {
  return { name: `?${name}`, letters, parameters, routine, complainsAs: `?${name.toUpperCase()}`.padEnd(6) };
}

export const MATRIX_FUNCTIONS: readonly BlasFunction[] = [
  standard("ger", "SD", GER, ger("transpose")),
  standard("geru", "CZ", GER, ger("transpose")),
  standard("gerc", "CZ", GER, ger("adjoint")),
  { name: "?symv", letters: "SDCZ", parameters: SYMV, routine: symmetricProduct("transpose") },
  { name: "?hemv", letters: "CZ", parameters: SYMV, routine: symmetricProduct("adjoint") },
  standard("symm", "SDCZ", SYMM, symmetricProduct("transpose")),
  standard("hemm", "CZ", SYMM, symmetricProduct("adjoint")),
  standard("syr", "SDCZ", "uplo n alpha x incx A lda", symmetricUpdate("transpose")),
  {
    ...standard("syr2", "SDCZ", "uplo n alpha x incx y incy A lda", symmetricUpdate("transpose")),
    complainsAs: "?SYR2  ",
  },
  standard("syrk", "SDCZ", SYRK, symmetricUpdate("transpose")),
  standard("syr2k", "SDCZ", "uplo trans n k alpha A lda B ldb beta C ldc", symmetricUpdate("transpose")),
  standard("herk", "CZ", SYRK, symmetricUpdate("adjoint")),
  standard("trmv", "SDCZ", TRMV, triangular(false)),
  standard("trsv", "SDCZ", TRMV, triangular(true)),
  { ...standard("trmm", "SDCZ", `${TRSM} C ldc`, triangular(false)), complainsAs: "?TRMM" },
  standard("trsm", "SDCZ", TRSM, triangular(true)),
  {
    name: "?trsmBatched",
    letters: "SDCZ",
    parameters: `${TRSM.replaceAll(/[AB]/g, "*$&")} batch`,
    routine: triangular(true),
    complainsAs: "?BATCHED TRSM ",
  },
  standard("geam", "SDCZ", "transa transb m n alpha A lda beta B ldb C ldc", geam),
  standard("dgmm", "SDCZ", "side m n A lda x incx C ldc", dgmm),
];
