/** L'Ecuyer's MRG32k3a generator: the difference of two linear recurrences, each with three numbers of state. */
export const SUBSEQUENCE_LENGTH = 1n << 76n;
export const MODULI: readonly number[] = [4294967087, 4294944443];

/** For each recurrence, the 3x3 matrix of one step, by rows. */
const STEPS = [
  [0, 1, 0, 0, 0, 1, MODULI[0] - 810728, 1403580, 0],
  [0, 1, 0, 0, 0, 1, MODULI[1] - 1370589, 0, 527612],
];

/** In two parts, so that no product passes 2^53. */
const multiplyModulo = (a: number, b: number, modulus: number): number =>
  (((a * (b >>> 16)) % modulus) * 65536 + a * (b & 0xffff)) % modulus;

/** `right` has three rows. */
function multiply(left: readonly number[], right: readonly number[], modulus: number): number[] {
  const width = right.length / 3;
  return right.map((_, at) => {
    const [row, column] = [Math.floor(at / width), at % width];
    let sum = 0;
    for (let k = 0; k < 3; k++) sum += multiplyModulo(left[3 * row + k], right[k * width + column], modulus);
    return sum % modulus;
  });
}

export function jumpMatrices(steps: bigint): number[][] {
  return STEPS.map((step, half) => {
    let power = [1, 0, 0, 0, 1, 0, 0, 0, 1];
    for (const bit of steps.toString(2)) {
      power = multiply(power, power, MODULI[half]);
      if (bit === "1") power = multiply(power, step, MODULI[half]);
    }
    return power;
  });
}

export function seededState(seed: bigint): number[][] {
  const low = (Number(BigInt.asUintN(32, seed)) ^ 0x55555555) >>> 0;
  const high = (Number(seed >> 32n) ^ 0xaaaaaaaa) >>> 0;
  const [a, b] = seed === 0n ? [1, 1] : [low, high];
  return MODULI.map((modulus, half) => (half ? [b, a, b] : [a, b, a]).map((factor) => (factor * 12345) % modulus));
}

function shiftIn(numbers: number[], value: number, modulus: number): number {
  numbers[0] = numbers[1];
  numbers[1] = numbers[2];
  return (numbers[2] = ((value % modulus) + modulus) % modulus);
}

/** From 1 to the first modulus. */
export function draw([first, second]: number[][]): number {
  const difference =
    shiftIn(first, 1403580 * first[1] - 810728 * first[0], MODULI[0]) -
    shiftIn(second, 527612 * second[2] - 1370589 * second[0], MODULI[1]);
  return difference > 0 ? difference : difference + MODULI[0];
}

export function jumpBy(steps: bigint): (state: number[][]) => number[][] {
  const matrices = jumpMatrices(steps);
  return (state) => state.map((numbers, half) => multiply(matrices[half], numbers, MODULI[half]));
}
