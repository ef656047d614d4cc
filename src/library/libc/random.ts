/** glibc's generators, value for value. */
import type { Native } from "../../machine/native.ts";
import { advance } from "../../machine/pointer.ts";
import { readUnicode } from "./byte-strings.ts";
import { libcMessages } from "./messages.ts";

const DEGREE = 31;
const SEPARATION = 3;

/** `rand` and `random`: each word is the sum of those 3 and 31 before it. */
export class AdditiveGenerator {
  private readonly words = new Int32Array(DEGREE);
  private rear = 0;

  constructor(seed: number) {
    this.words[0] = seed || 1;
    for (let index = 1; index < DEGREE; index++) {
      const word = (16807 * this.words[index - 1]) % 2147483647;
      this.words[index] = word < 0 ? word + 2147483647 : word;
    }
    for (let discarded = 0; discarded < 10 * DEGREE; discarded++) this.next();
  }

  next(): number {
    const front = (this.rear + SEPARATION) % DEGREE;
    this.words[front] += this.words[this.rear];
    this.rear = (this.rear + 1) % DEGREE;
    return this.words[front] >>> 1;
  }
}

function next48(state: bigint): bigint {
  return BigInt.asUintN(48, state * 0x5deece66dn + 0xbn);
}

const reentrantRand: Native = (call) => {
  let state = call.load("i32", call.pointer(0));
  let result = 0;
  for (const bits of [11, 10, 10]) {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    result = (result << bits) ^ ((state >>> 16) % 2 ** bits);
  }
  call.store("i32", call.pointer(0), state);
  return result;
};

const erand48: Native = (call) => {
  const parts = [0, 1, 2].map((index) => ({ at: advance(call.pointer(0), 2 * index), shift: BigInt(16 * index) }));
  const state = next48(parts.reduce((sum, { at, shift }) => sum | (BigInt(call.load("u16", at)) << shift), 0n));
  for (const { at, shift } of parts) call.store("u16", at, Number((state >> shift) & 0xffffn));
  return Number(state) / 2 ** 48;
};

export function randomNatives(): Record<string, Native> {
  let generator = new AdditiveGenerator(1);
  let state48 = 0n;
  const advance48 = (): bigint => (state48 = next48(state48));
  return {
    next_random_numbers(call) {
      const numbers = new Int32Array(call.number(1));
      for (let index = 0; index < numbers.length; index++) numbers[index] = generator.next();
      call.write(call.pointer(0), new Uint8Array(numbers.buffer));
    },
    seed_random_numbers: (call) => void (generator = new AdditiveGenerator(call.number(0))),
    rand_r: reentrantRand,
    srand48: (call) => void (state48 = (BigInt.asUintN(32, call.bigint(0)) << 16n) | 0x330en),
    drand48: () => Number(advance48()) / 2 ** 48,
    lrand48: () => advance48() >> 17n,
    mrand48: () => BigInt.asIntN(32, advance48() >> 16n),
    erand48,
    refuse_parameters: (call) =>
      call.refuse("unsupported", libcMessages.message("parameters", { name: readUnicode(call, call.pointer(0)) })),
  };
}
