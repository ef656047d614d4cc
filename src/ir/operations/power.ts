/**
 * `pow` for doubles. JavaScript's `**` is often one step off, even for `10 ** -5`, where C libraries give the nearest
 * double. So its result is corrected with logarithms of about 100 bits, each held as a sum of two doubles.
 */
import { errorOfProduct, errorOfSum, powerOfTwo } from "./float-support.ts";

type Wide = readonly [high: number, low: number];

const LN2: Wide = [Math.LN2, 2.3190468138462996e-17];

function normalized(high: number, low: number): Wide {
  const sum = high + low;
  return [sum, errorOfSum(high, low, sum)];
}

function add(a: Wide, b: Wide): Wide {
  const sum = a[0] + b[0];
  return normalized(sum, errorOfSum(a[0], b[0], sum) + a[1] + b[1]);
}

function multiply(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  return normalized(product, errorOfProduct(a[0], b[0], product) + a[0] * b[1] + a[1] * b[0]);
}

function divide(a: number, b: Wide): Wide {
  const quotient = a / b[0];
  return normalized(quotient, add([a, 0], multiply([-quotient, 0], b))[0] / b[0]);
}

/** 2/1, 2/3, 2/5 and so on: log((1 + s) / (1 - s)) is their sum with the odd powers of s. */
const SERIES = Array.from({ length: 16 }, (_, index) => divide(2, [2 * index + 1, 0]));
/** The later terms are so small that plain doubles are enough for them. */
const WIDE_TERMS = 5;

function logarithm(x: number): Wide {
  const exponent = Math.round(Math.log2(x));
  const nearOne = x * powerOfTwo(-exponent);
  const s = divide(nearOne - 1, normalized(nearOne, 1));
  const square = multiply(s, s);
  let tail = 0;
  for (let index = SERIES.length - 1; index >= WIDE_TERMS; index--) tail = tail * square[0] + SERIES[index][0];
  let sum: Wide = [tail, 0];
  for (let index = WIDE_TERMS - 1; index >= 0; index--) sum = add(multiply(sum, square), SERIES[index]);
  return add(multiply(sum, s), multiply([exponent, 0], LN2));
}

/** Beyond this range the small half of a sum would lose bits. */
const isModerate = (x: number): boolean => x > 1e-290 && x < 1e290;

export function power(a: number, b: number): number {
  if (b === 2) return a * a;
  if (a === 1 || (a === -1 && Math.abs(b) === Infinity)) return 1;
  const rough = a ** b;
  const [base, size] = [Math.abs(a), Math.abs(rough)];
  if (base === 1 || !isModerate(base) || !isModerate(size)) return rough;
  const [missing] = add(multiply(logarithm(base), [b, 0]), multiply(logarithm(size), [-1, 0]));
  return rough + rough * missing;
}
