/** Where a function that returns the low half of a 64-bit integer leaves the high half. */
export const highHalf = new Int32Array(1);

/** x86 raises SIGFPE on a division by zero or one that overflows. */
export class DivisionTrap extends Error {}

export function trapDivision(): never {
  throw new DivisionTrap();
}

/** The upper 32 bits of an unsigned product. The double is off by far less than the half that rounding forgives. */
export function multiplyHigh(a: number, b: number): number {
  return (((a >>> 0) * (b >>> 0) - (Math.imul(a, b) >>> 0)) / 0x100000000 + 0.5) | 0;
}

export function joinHalves(low: number, high: number, signed: boolean): bigint {
  return (BigInt(signed ? high : high >>> 0) << 32n) | BigInt(low >>> 0);
}

export function splitHalves(whole: number): number {
  highHalf[0] = Math.floor(whole / 0x100000000);
  return whole | 0;
}

export function splitBigint(value: bigint): number {
  highHalf[0] = Number(BigInt.asIntN(32, value >> 32n));
  return Number(BigInt.asIntN(32, value));
}

/** Such numbers are exact as doubles, and so are their quotients and remainders. */
function areSmall(aHigh: number, bHigh: number, signed: boolean): boolean {
  return signed ? ((aHigh ^ (aHigh >> 31)) | (bHigh ^ (bHigh >> 31))) >> 20 === 0 : (aHigh | bHigh) >>> 21 === 0;
}

function negatedHigh(low: number, high: number): number {
  return (~high + Number(low === 0)) | 0;
}

/** Takes off more than four roundings of a double can add, so that an estimated quotient is never too large. */
const UNDERESTIMATE = 1 - 2 ** -50;

/** Long division with 50 bits to a digit, which is several times as fast as going through `bigint`. */
function divideLarge(a: number, aHigh: number, b: number, bHigh: number, signed: boolean, forRest: boolean): number {
  const aNegative = signed && aHigh < 0;
  const bNegative = signed && bHigh < 0;
  let rest = aNegative ? -a | 0 : a;
  let restHigh = aNegative ? negatedHigh(a, aHigh) : aHigh;
  const by = bNegative ? -b | 0 : b;
  const byHigh = bNegative ? negatedHigh(b, bHigh) : bHigh;
  const divisor = (byHigh >>> 0) * 0x100000000 + (by >>> 0);
  let quotient = 0;
  let quotientHigh = 0;
  while (restHigh === byHigh ? rest >>> 0 >= by >>> 0 : restHigh >>> 0 > byHigh >>> 0) {
    const estimate = Math.floor((((restHigh >>> 0) * 0x100000000 + (rest >>> 0)) / divisor) * UNDERESTIMATE) || 1;
    const digit = estimate | 0;
    const digitHigh = (estimate / 0x100000000) | 0;
    const taken = Math.imul(digit, by);
    const takenHigh = multiplyHigh(digit, by) + Math.imul(digit, byHigh) + Math.imul(digitHigh, by);
    restHigh = (restHigh - takenHigh - Number(rest >>> 0 < taken >>> 0)) | 0;
    rest = (rest - taken) | 0;
    quotient = (quotient + digit) | 0;
    quotientHigh = (quotientHigh + digitHigh + Number(quotient >>> 0 < digit >>> 0)) | 0;
  }
  const low = forRest ? rest : quotient;
  const high = forRest ? restHigh : quotientHigh;
  const negative = forRest ? aNegative : aNegative !== bNegative;
  highHalf[0] = negative ? negatedHigh(low, high) : high;
  return negative ? -low | 0 : low;
}

export function divideWide(a: number, aHigh: number, b: number, bHigh: number, signed: boolean): number {
  if ((b | bHigh) === 0) return splitHalves(-1);
  if (!areSmall(aHigh, bHigh, signed)) return divideLarge(a, aHigh, b, bHigh, signed, false);
  return splitHalves(Math.trunc((aHigh * 0x100000000 + (a >>> 0)) / (bHigh * 0x100000000 + (b >>> 0))));
}

export function remainderWide(a: number, aHigh: number, b: number, bHigh: number, signed: boolean): number {
  if ((b | bHigh) === 0) return splitHalves(-1);
  if (!areSmall(aHigh, bHigh, signed)) return divideLarge(a, aHigh, b, bHigh, signed, true);
  const dividend = aHigh * 0x100000000 + (a >>> 0);
  const divisor = bHigh * 0x100000000 + (b >>> 0);
  return splitHalves(dividend - Math.trunc(dividend / divisor) * divisor);
}

export function multiplyWideHigh(a: number, aHigh: number, b: number, bHigh: number, signed: boolean): number {
  return splitBigint((joinHalves(a, aHigh, signed) * joinHalves(b, bHigh, signed)) >> 64n);
}

export function saturateWide(whole: number, signed: boolean): number {
  if (Number.isNaN(whole)) return splitHalves(-(2 ** 63));
  if (whole >= (signed ? 2 ** 63 : 2 ** 64)) return splitBigint(signed ? 2n ** 63n - 1n : -1n);
  return splitHalves(Math.max(whole, signed ? -(2 ** 63) : 0));
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function reverseBits(bits: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((bits >>> bit) & 1);
  return reversed;
}

export function permuteBytes(low: number, high: number, selector: number): number {
  let result = 0;
  for (let byte = 0; byte < 4; byte++) {
    const source = (selector >>> (4 * byte)) & 7;
    result |= (((source < 4 ? low : high) >>> (8 * source)) & 0xff) << (8 * byte);
  }
  return result;
}
