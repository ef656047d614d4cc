// Runs at build time: the tables with which the device API skips ahead.
import { jumpMatrices } from "./mrg.ts";
import { jumpPolynomial, multiplyPolynomials, SUBSEQUENCE_LENGTH } from "./xorwow.ts";

/** A polynomial is 32 characters, each with five of its terms in its lowest bits. These need no escapes in a string. */
const CHARACTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ;<=>_";

/** A count's lowest 21 bits are three digits of base 128, each with 127 polynomials. Each higher bit has one. */
function xorwowTable(unit: bigint): string {
  const polynomials: bigint[] = [];
  let power = jumpPolynomial(unit);
  for (const base of [128, 128, 128, ...Array<number>(64 - 21).fill(2)]) {
    const first = power;
    for (let digit = 1; digit < base; digit++, power = multiplyPolynomials(power, first)) polynomials.push(power);
  }
  const spell = (polynomial: bigint): string[] =>
    Array.from({ length: 32 }, (_, at) => CHARACTERS[Number((polynomial >> BigInt(5 * at)) & 31n)]);
  return polynomials.flatMap(spell).join("");
}

/** For each power of two, the two matrices that go that many steps. Whole sequences are 2^127 steps apart. */
const mrgTable = (): number[] =>
  Array.from({ length: 127 + 64 }, (_, power) => jumpMatrices(1n << BigInt(power))).flat(2);

export const computedHeaders = (): Record<string, string> => ({
  "bits/curand/jumps.h": `#pragma once
namespace __ws {
inline __device__ const char *xorwow_steps() { return "${xorwowTable(1n)}"; }
inline __device__ const char *xorwow_subsequences() { return "${xorwowTable(SUBSEQUENCE_LENGTH)}"; }
static __device__ const unsigned mrg_powers[] = {${mrgTable()}};
}
`,
});
