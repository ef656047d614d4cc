import { multiplyHigh } from "../../../ir/operations/support.ts";

const [FIRST_FACTOR, SECOND_FACTOR] = [0xd2511f53 | 0, 0xcd9e8d57 | 0];

/** Philox4x32-10 (Salmon et al., 2011): puts the four numbers at one position of a subsequence into `block`. */
export function philoxBlock(block: Uint32Array, key: readonly number[], subsequence: number, position: number): void {
  let [a, b, c, d] = [position | 0, (position / 2 ** 32) | 0, subsequence, 0];
  let [low, high] = [key[0] | 0, key[1] | 0];
  for (let round = 0; round < 10; round++) {
    const [oldA, oldC] = [a, c];
    a = multiplyHigh(SECOND_FACTOR, oldC) ^ b ^ low;
    b = Math.imul(SECOND_FACTOR, oldC);
    c = multiplyHigh(FIRST_FACTOR, oldA) ^ d ^ high;
    d = Math.imul(FIRST_FACTOR, oldA);
    low = (low + 0x9e3779b9) | 0;
    high = (high + 0xbb67ae85) | 0;
  }
  block[0] = a;
  block[1] = b;
  block[2] = c;
  block[3] = d;
}
