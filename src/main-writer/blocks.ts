// The shapes of block that a kernel may have been written for, likeliest first.
import type { Target } from "./targets.ts";
import { AXES, type Axis } from "./uses.ts";

export type Shape = readonly [x: number, y: number, z: number];

const MAX_THREADS = 1024;
const LINES = [256, 128, 64, 512, 1024, 32, 16, 8];
const SQUARES: readonly Shape[] = [
  [16, 16, 1],
  [32, 32, 1],
  [32, 8, 1],
  [8, 8, 1],
  [32, 4, 1],
  [4, 4, 1],
];
const CUBES: readonly Shape[] = [
  [8, 8, 4],
  [8, 8, 8],
  [4, 4, 4],
];

export const productOf = (numbers: readonly number[]): number => numbers.reduce((a, b) => a * b, 1);
const powerOfTwoBelow = (number: number): number => 2 ** Math.floor(Math.log2(number));

/** A shared array may have a halo or padding, so only a length that is a power of two is trusted at once. */
function hintsFor({ uses, entry }: Target, axis: Axis, isOnlyAxis: boolean): number[] {
  const indexed = uses.sharedLengths.filter(({ axes }) => axes.includes(axis));
  const all = indexed
    .map(({ axes, length }) => Math.floor(length ** (1 / axes.length) + 1e-9))
    .toSorted((a, b) => a - b);
  // The last step of a reduction keeps one number for each warp.
  const lengths = isOnlyAxis && uses.calls(/shfl|reduce/) ? all.filter((length) => length > 32) : all;
  const step = uses.blockSteps.get(axis);
  const isTiled = isOnlyAxis && !uses.isFlat;
  return [
    ...(isOnlyAxis && entry.body?.maxThreads ? [entry.body.maxThreads] : []),
    ...(isTiled && step
      ? [1, 4, 8, 16, 64].map((perThread) => (step * step) / perThread).filter((threads) => threads >= 64)
      : []),
    ...lengths.filter((length) => length === powerOfTwoBelow(length)),
    ...(step && step >= (isOnlyAxis ? 32 : 4) ? [step] : []),
    ...uses.blockConstants,
    ...lengths.flatMap((length) => [powerOfTwoBelow(length), length, Math.floor(length / 2)]),
  ].filter((hint) => hint > 1);
}

export function blockShapes(target: Target): Shape[] {
  const { uses, entry, inputs } = target;
  const axes = uses.axesOf("threadIdx");
  if (axes.length === 0) return [[1, 1, 1]];
  const hints = new Map(axes.map((axis) => [axis, hintsFor(target, axis, axes.length === 1)]));
  const shapeOf = (lengthOf: (axis: Axis, index: number) => number): Shape => {
    const [x, y, z] = AXES.map((axis) => (axes.includes(axis) ? lengthOf(axis, axes.indexOf(axis)) : 1));
    return [x, y, z];
  };
  const hasRows = inputs.some(({ kind, path }) => kind === "integer" && uses.has(path, "scales")) || !uses.isFlat;
  const lines = (hasRows ? [64, ...LINES] : LINES).map((length): Shape => [length, 1, 1]);
  const usual = [lines, SQUARES, CUBES][axes.length - 1];
  const hinted = Array.from({ length: Math.max(...[...hints.values()].map(({ length }) => length)) }, (_, rank) =>
    shapeOf((axis, index) => {
      const own = hints.get(axis) ?? [];
      return own[rank] ?? own[0] ?? usual[0][index];
    }),
  );
  const [likeliest, ...rest] = usual.map((shape) => shapeOf((_, index) => shape[index]));
  const stepped = shapeOf((axis, index) => uses.blockSteps.get(axis) ?? usual[0][index]);
  const shapes = [...hinted, likeliest, ...(productOf(stepped) > 4 ? [stepped] : []), ...rest];
  const most = entry.body?.maxThreads ?? MAX_THREADS;
  const legal = shapes.filter((shape) => productOf(shape) <= most && shape[2] <= 64);
  return legal.length > 0 ? [...new Map(legal.map((shape) => [shape.join(), shape])).values()] : [[1, 1, 1]];
}
