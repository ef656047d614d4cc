/** Level 1. With a length that is not positive these do nothing, or give 0. */
import type { Arguments, BlasFunction, Routine } from "./arguments.ts";
import { type ElementType, INT } from "./elements.ts";
import { combine, conjugate, inDoubles, type Matrix, multiply, ONE, type Scalar, scale } from "./matrix.ts";
import { type Operand, scalarOf } from "./operands.ts";

const lengthOf = (args: Arguments): number => Math.max(args.number("n"), 0);
const real = (re: number): Scalar => ({ re, im: 0 });
const vectors = (args: Arguments): Operand[] => ["x", "y"].map((name) => args.vector(name, lengthOf(args)));

const axpy: Routine = (args) => {
  if (lengthOf(args) === 0) return undefined;
  const [alpha, [x, y]] = [args.scalar("alpha"), vectors(args)];
  return (item) => {
    const added = item.load(x);
    item.store(y, combine(added, [item.scalar(alpha), added], [ONE, item.load(y)]));
  };
};

const scal =
  (isReal: boolean): Routine =>
  (args) => {
    const x = args.vector("x", lengthOf(args));
    if (x.rows === 0 || x.step <= 0) return undefined;
    const alpha = args.scalar("alpha", isReal ? args.type.part : undefined);
    return (item) => item.store(x, scale(item.scalar(alpha), item.load(x)));
  };

const copy: Routine = (args) => {
  const [x, y] = vectors(args);
  return x.rows === 0 ? undefined : (item) => item.store(y, item.load(x));
};

const swap: Routine = (args) => {
  const [x, y] = vectors(args);
  if (x.rows === 0) return undefined;
  return (item) => {
    const [first, second] = [item.load(x), item.load(y)];
    item.store(x, second);
    item.store(y, first);
  };
};

const rot: Routine = (args) => {
  if (lengthOf(args) === 0) return undefined;
  const [[x, y], c, s] = [vectors(args), args.scalar("c"), args.scalar("s")];
  return (item) => {
    const [first, second, cosine, sine] = [item.load(x), item.load(y), item.scalar(c), item.scalar(s)];
    item.store(x, combine(first, [cosine, first], [sine, second]));
    item.store(y, combine(first, [cosine, second], [real(-sine.re), first]));
  };
};

/** A GPU sums in a tree, which loses little. A sum in doubles comes closer to that than one in floats. */
const dot =
  (conjugates: boolean): Routine =>
  (args) => {
    const [[x, y], give] = [vectors(args), args.result(args.typeOf("result"))];
    return (item) => {
      const row = { ...inDoubles(item.load(x)), rows: 1, columns: x.rows };
      give(item, scalarOf(multiply(conjugates ? conjugate(row) : row, inDoubles(item.load(y)))));
    };
  };

function reduction(reduce: (x: Matrix) => number, resultType?: ElementType): Routine {
  return (args) => {
    const x = args.vector("x", args.number("incx") > 0 ? lengthOf(args) : 0);
    const give = args.result(resultType ?? args.type.part ?? args.typeOf("result"));
    return (item) => give(item, real(reduce(item.load(x))));
  };
}

function sumOf({ re, im }: Matrix, term: (value: number) => number): number {
  let sum = 0;
  for (const part of im ? [re, im] : [re]) for (let at = 0; at < part.length; at++) sum += term(part[at]);
  return sum;
}

const asum = reduction((x) => sumOf(x, Math.abs));
const nrm2 = reduction((x) => Math.sqrt(sumOf(x, (value) => value * value)));

/** The first index, from 1, of the largest magnitude, or with a negative sign of the smallest. */
const extreme = (sign: number): Routine =>
  reduction(({ re, im }) => {
    let [best, index] = [-Infinity, Math.min(re.length, 1)];
    for (let at = 0; at < re.length; at++) {
      const size = sign * (Math.abs(re[at]) + Math.abs(im?.[at] ?? 0));
      if (size > best) [best, index] = [size, at + 1];
    }
    return index;
  }, INT);

export const VECTOR_FUNCTIONS: readonly BlasFunction[] = [
  { name: "?axpy", letters: "SDCZ", parameters: "n alpha x incx y incy", routine: axpy },
  { name: "?scal", letters: "SDCZ", parameters: "n alpha x incx", routine: scal(false) },
  { name: "Csscal", letters: "C", parameters: "n alpha x incx", routine: scal(true) },
  { name: "Zdscal", letters: "Z", parameters: "n alpha x incx", routine: scal(true) },
  { name: "?copy", letters: "SDCZ", parameters: "n x incx y incy", routine: copy },
  { name: "?swap", letters: "SDCZ", parameters: "n x incx y incy", routine: swap },
  { name: "?rot", letters: "SD", parameters: "n x incx y incy c s", routine: rot },
  { name: "?dot", letters: "SD", parameters: "n x incx y incy result", routine: dot(false) },
  { name: "?dotu", letters: "CZ", parameters: "n x incx y incy result", routine: dot(false) },
  { name: "?dotc", letters: "CZ", parameters: "n x incx y incy result", routine: dot(true) },
  ...Object.entries({ S: "S", D: "D", Sc: "C", Dz: "Z" }).flatMap(([prefix, letters]) => {
    const [parameters, small] = ["n x incx result", letters.toLowerCase()];
    return [
      { name: `${prefix}asum`, letters, parameters, routine: asum },
      { name: `${prefix}nrm2`, letters, parameters, routine: nrm2 },
      { name: `I${small}amax`, letters, parameters, routine: extreme(1) },
      { name: `I${small}amin`, letters, parameters, routine: extreme(-1) },
    ];
  }),
  { name: "AxpyEx", letters: "S", parameters: "n alpha alphatype x xtype incx y ytype incy execution", routine: axpy },
  { name: "ScalEx", letters: "S", parameters: "n alpha alphatype x xtype incx execution", routine: scal(false) },
  {
    name: "DotEx",
    letters: "S",
    parameters: "n x xtype incx y ytype incy result resulttype execution",
    routine: dot(false),
  },
  { name: "Nrm2Ex", letters: "S", parameters: "n x xtype incx result resulttype execution", routine: nrm2 },
];
