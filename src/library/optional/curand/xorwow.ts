/**
 * Marsaglia's XORWOW generator, and how to jump ahead in it. A step of its five words is linear over GF(2), so a jump
 * of n steps is a sum of the next 160 states: those for which x^n, modulo the step's characteristic polynomial, has a term.
 */
export const WEYL_INCREMENT = 362437;
export const SUBSEQUENCE_LENGTH = 1n << 67n;

const DEGREE = 160n;
/** Bit k is the coefficient of x^k. */
const CHARACTERISTIC = 0x100000f0e0f3c0035000621210861003000060001n;

export function multiplyPolynomials(a: bigint, b: bigint): bigint {
  let product = 0n;
  for (let shifted = a, rest = b; rest > 0n; rest >>= 1n) {
    if (rest & 1n) product ^= shifted;
    shifted <<= 1n;
    if (shifted >> DEGREE) shifted ^= CHARACTERISTIC;
  }
  return product;
}

export function jumpPolynomial(steps: bigint): bigint {
  let polynomial = 1n;
  for (const bit of steps.toString(2)) {
    polynomial = multiplyPolynomials(polynomial, polynomial);
    if (bit === "1") polynomial = multiplyPolynomials(polynomial, 2n);
  }
  return polynomial;
}

/** Its five words, lowest first. */
export const wordsOf = (polynomial: bigint): number[] =>
  [0n, 32n, 64n, 96n, 128n].map((shift) => Number(BigInt.asUintN(32, polynomial >> shift)));

/** A state is the five words and then the counter that is added to each result. */
export function seededState(seed: bigint): Int32Array {
  const [low, high] = wordsOf(seed);
  const [a, b] = [Math.imul(low ^ 0xaad26b49, 1099087573), Math.imul(high ^ 0xf7dcefdd, 2591861531)];
  return Int32Array.of(123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a, 6615241 + a + b);
}

export function draw(state: Int32Array): number {
  const oldest = state[0] ^ (state[0] >>> 2);
  const newest = state[4];
  for (let word = 0; word < 4; word++) state[word] = state[word + 1];
  state[4] = newest ^ (newest << 4) ^ oldest ^ (oldest << 1);
  state[5] += WEYL_INCREMENT;
  return (state[4] + state[5]) >>> 0;
}

/** Gives the function from a state to the one that many steps later. */
export function jumpBy(steps: bigint): (state: Int32Array) => Int32Array {
  const terms = wordsOf(jumpPolynomial(steps));
  const counted = Math.imul(Number(BigInt.asUintN(32, steps)), WEYL_INCREMENT);
  return (state) => {
    const [moving, sum] = [state.slice(), Int32Array.of(0, 0, 0, 0, 0, state[5] + counted)];
    for (let term = 0; term < 160; term++, draw(moving))
      if ((terms[term >> 5] >>> (term & 31)) & 1) for (let word = 0; word < 5; word++) sum[word] ^= moving[word];
    return sum;
  };
}
