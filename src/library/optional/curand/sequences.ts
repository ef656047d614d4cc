/**
 * The order of the host API's numbers. A generator has many subsequences, one for each thread of the real kernel, and
 * takes from them in turn. A turn gives one value, one pair of normal values, or with Philox four values of any kind.
 */
import * as mrg from "./mrg.ts";
import { philoxBlock } from "./philox.ts";
import * as xorwow from "./xorwow.ts";

export type Results = Uint32Array | Float32Array | Float64Array;

/** The numbers of the subsequence whose turn it is. The two kinds of fraction lie above 0, and at most at 1. */
export interface Draws {
  bits(): number;
  float(): number;
  double(): number;
}

export interface Distribution {
  /** How many values `draw` makes at once. */
  readonly count: 1 | 2;
  draw(draws: Draws, into: Results, at: number): void;
}

export type Sequence = (distribution: Distribution, into: Results) => void;

export interface Start {
  readonly seed: bigint;
  readonly offset: bigint;
  readonly isLegacyOrder: boolean;
}

function drawsOfBits(bits: () => number): Draws {
  return {
    bits,
    float: () => Math.fround(Math.fround(bits()) * 2 ** -32 + 2 ** -33),
    double() {
      const [low, high] = [bits(), bits()];
      return ((high >>> 11) * 2 ** 32 + ((low ^ (high << 21)) >>> 0)) * 2 ** -53 + 2 ** -54;
    },
  };
}

function drawsOfMrg(next: () => number): Draws {
  const double = (): number => next() * 2.328306549837829e-10;
  return { bits: () => Math.floor(next() * 1.000000048662), float: () => Math.fround(double()), double };
}

interface Recurrence<State> {
  readonly SUBSEQUENCE_LENGTH: bigint;
  seededState(seed: bigint): State;
  draw(state: State): number;
  jumpBy(steps: bigint): (state: State) => State;
}

function takingTurns<State>(
  { SUBSEQUENCE_LENGTH, seededState, draw, jumpBy }: Recurrence<State>,
  drawsOf: (next: () => number) => Draws,
  threads: number,
  { seed, offset }: Start,
): Sequence {
  const toNextThread = jumpBy(SUBSEQUENCE_LENGTH);
  const first = Number(offset % BigInt(threads));
  // A state is made when its first turn comes, since most programs want few numbers.
  const states: State[] = [];
  let upcoming = jumpBy(offset / BigInt(threads))(seededState(seed));
  let turn = first;
  const draws = drawsOf(() => draw(states[turn]));
  return (distribution, into) => {
    for (let at = 0; at < into.length; at += distribution.count) {
      while (states.length <= turn) {
        const state = upcoming;
        upcoming = toNextThread(state);
        if (states.push(state) <= first) draw(state);
      }
      distribution.draw(draws, into, at);
      turn = (turn + 1) % threads;
    }
  };
}

export const xorwowSequence = (start: Start): Sequence => takingTurns(xorwow, drawsOfBits, 4096, start);

export const mrgSequence = (start: Start): Sequence =>
  takingTurns(mrg, drawsOfMrg, start.isLegacyOrder ? 4096 : 81920, start);

const PHILOX_THREADS = 65536;

/** A call may end inside a turn. The next call then takes that turn again, and leaves out the values already given. */
export function philoxSequence({ seed, offset }: Start): Sequence {
  const key = xorwow.wordsOf(seed);
  let turn = Number((offset / 4n) % BigInt(PHILOX_THREADS));
  let given = Number(offset % 4n);
  const positions = new Float64Array(PHILOX_THREADS).fill(Number(offset / 4n / BigInt(PHILOX_THREADS)));
  positions.fill(positions[0] + 1, 0, turn);
  const [block, values] = [new Uint32Array(4), new Float64Array(4)];
  let drawn = 0;
  const draws = drawsOfBits(() => {
    if (drawn % 4 === 0) philoxBlock(block, key, turn, positions[turn] + drawn / 4);
    return block[drawn++ % 4];
  });
  return (distribution, into) => {
    for (let at = 0; at < into.length;) {
      drawn = 0;
      for (let value = 0; value < 4; value += distribution.count) distribution.draw(draws, values, value);
      while (given < 4 && at < into.length) into[at++] = values[given++];
      if (given < 4) return;
      given = 0;
      positions[turn] += drawn / 4;
      turn = (turn + 1) % PHILOX_THREADS;
    }
  };
}

/**
 * How a call of `count` values moves the offset at which a new seed will start. Unlike the other generators, the real
 * Philox keeps only a place within one turn, and leaves out the values that finished an open turn. This rests on few recordings.
 */
export function philoxOffsetChange(offset: bigint, count: number): number {
  const place = Number(offset % 4n);
  return ((place + Math.max(count - ((4 - place) % 4), 0)) % 4) - place;
}
