import type { Operation } from "../ir/operations/definition.ts";

export const MEMORY_LIMIT_BYTES = 2 ** 30;
export const OUTPUT_LIMIT_BYTES = 8_000_000;
export const CALL_DEPTH_LIMIT = { host: 20_000, device: 1_024 } as const;

/** Work is a rough measure of our own time, in host instructions. A warp's instruction costs this many. */
export const DEVICE_STEP_WORK = 16;
/** What these cost beyond their step, with the checks on. `npm run bench -- rare-limits` shows whether they are right. */
export const WORK = {
  laneAccess: 2,
  call: 24,
  deviceCall: 150,
  native: 60,
  nativeBytes: 60,
  series: 80,
  seriesInverse: 500,
  exactArithmetic: 170,
  report: 500,
  laneFault: 1000,
  allocation: 100,
  launch: 8000,
  block: 200,
  warp: 100,
  meeting: 100,
  warpAtMeeting: 20,
  warpAtDivergentMeeting: 800,
  warpFunction: 160,
  partOfWarp: 200,
  laneMatch: 25,
  badWarpMask: 1500,
  laneFence: 1500,
} as const;
/** `Machine.spend` looks at the fuel straight after more work than this. */
export const HEAVY_WORK = 1024;
/** The default step limit, as work. */
export const WORK_LIMIT = 4e9;

/** By what their formulas hold. The first that matches counts. `fmod` and the sines are weighed for large operands. */
const OPERATION_WORK: readonly (readonly [RegExp, number])[] = [
  [/^a % b/, 60],
  [/multiplyWide|joinHalves/, 40],
  [/a \*\* | \*\* a/, 20],
  [/Math\.(sin|cos|tan)\(/, 13],
  [/(divide|remainder)Wide|redirect|^Math\.fround\(a % b/, 10],
  [/Math\.(a?(sin|cos|tan)|exp|log|cbrt|hypot)|(to|from)Half|fusedMultiplyAdd|addToOdd|reverseBits|permuteBytes/, 6],
];

/** What one lane's operation costs beyond its step. */
export function workOf({ value }: Operation): number {
  return OPERATION_WORK.find(([pattern]) => pattern.test(value))?.[1] ?? 0;
}

/** Past this many distinct call stacks, which takes a recursion that branches, new ones lose their middle. */
export const POSITION_LIMIT = 50_000;

/** An H200 holds this many at once. More cannot help a block that waits for another. */
export const RESIDENT_LIMIT = { blocks: 132 * 32, threads: 132 * 2048 } as const;

/** The host is held back once this many tasks wait, as a real driver holds it. */
export const QUEUE_LIMIT = 1024;
