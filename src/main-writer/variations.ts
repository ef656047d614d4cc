// The other guesses that are worth a try when the first one gives findings.
import { blockShapes, productOf } from "./blocks.ts";
import type { IntegerKind } from "./integers.ts";
import { isAboutThreads, type Trouble } from "./judging.ts";
import type { Fill, Guess } from "./setup.ts";
import type { Target } from "./targets.ts";

export interface Variation {
  /**
   * What it may cure. Less work hides any race or barrier that needs two blocks or two warps, so a smaller guess is
   * never tried for those.
   */
  readonly cures: (trouble: Trouble) => boolean;
  /** It is never taken. It only shows whether a finding depends on the guess. */
  readonly onlyTells?: boolean;
  readonly of: (guess: Guess) => Guess;
}

const faults = (trouble: Trouble): boolean => !isAboutThreads(trouble) && trouble !== "leak";
const faultsAndRaces = (trouble: Trouble): boolean => faults(trouble) || trouble.endsWith("race");
const butSlowness = (trouble: Trouble): boolean => faultsAndRaces(trouble) && trouble !== "unfinished";
const faultsButSlowness = (trouble: Trouble): boolean => faults(trouble) && trouble !== "unfinished";

function ofBlocks(target: Target): Variation[] {
  const { uses } = target;
  const isWarpWide = uses.calls(/shfl|ballot|_sync$/) && !uses.calls(/^__syncthreads/) && !uses.hasShared;
  return blockShapes(target)
    .slice(1)
    .map((block) => ({
      cures: (trouble) =>
        productOf(block) > 32 || block[0] === uses.blockSteps.get("x") || (isWarpWide && productOf(block) === 32)
          ? butSlowness(trouble)
          : faults(trouble),
      of: (guess) => ({ ...guess, block }),
    }));
}

function ofScales({ isKernel, uses }: Target): Variation[] {
  const scaled = (scale: number, cures: Variation["cures"]): Variation => ({
    cures,
    of: (guess) => ({ ...guess, scale }),
  });
  // A block-wide kernel's size is tied to its block, so a smaller one leaves as many threads at work.
  const halves = isKernel && uses.axesOf("blockIdx").length === 0 ? faultsAndRaces : faults;
  return [
    scaled(1 / 2, halves),
    scaled(2, butSlowness),
    scaled(1 / 4, faults),
    scaled(1 / 8, faults),
    scaled(4, butSlowness),
    scaled(1 / 32, faults),
    scaled(1 / 128, faults),
  ];
}

function ofIntegers({ uses }: Target, first: Guess): Variation[] {
  const set = (paths: readonly string[], kind: IntegerKind, cures: Variation["cures"]): Variation => ({
    cures,
    of: (guess) => ({
      ...guess,
      integers: new Map([...guess.integers, ...paths.map((path) => [path, kind] as const)]),
    }),
  });
  const all = [...first.integers];
  const sizes = all.filter(([, kind]) => kind === "size");
  const strides = all.map(([path]) => path).filter((path) => /stride|step|pitch|^ld/i.test(path));
  return [
    ...(strides.length > 1 ? [set(strides, "stride", butSlowness), set(strides, 1, faultsAndRaces)] : []),
    ...all.flatMap(([path, kind]) => {
      const expected = (uses.expected.get(path) ?? []).filter((value) => value > 0).slice(0, 1);
      const others: IntegerKind[] =
        kind === "size" ? (sizes.length > 1 ? [4] : []) : kind === "stride" ? [1, 4096] : ["size", 0, 32];
      return [
        ...expected.map((value) => set([path], value, faults)),
        ...others.map((other) =>
          set(
            [path],
            other,
            other === "size" || other === 4096 ? butSlowness : other === 32 ? faultsButSlowness : faults,
          ),
        ),
      ];
    }),
  ];
}

function ofFills({ inputs, uses }: Target, first: Guess): Variation[] {
  const steering = inputs.filter(({ path }) => uses.has(`*${path}`, "index", "compared")).map(({ path }) => path);
  // Equal indices are what a tally is for, so a race on them is the code's own.
  const tallies = steering.some((path) => uses.has(`*${path}`, "tallies"));
  const fills: Fill[] = ["ramp", "counts", "few", "fractions", "shape", "zero", "none"];
  const groups = steering.length > 1 ? [steering, ...steering.map((path) => [path])] : steering.map((path) => [path]);
  return groups.flatMap((paths) =>
    fills
      .filter((fill) => paths.some((path) => first.fills.get(path) !== fill))
      .map((fill) => ({
        cures: fill === "ramp" || fill === "counts" ? faultsAndRaces : faults,
        onlyTells: tallies && (fill === "ramp" || fill === "counts"),
        of: (guess) => ({ ...guess, fills: new Map([...guess.fills, ...paths.map((path) => [path, fill] as const)]) }),
      })),
  );
}

const OF_TENSORS: readonly Variation[] = [
  { cures: faults, of: (guess) => ({ ...guess, openRank: 1 }) },
  {
    cures: faultsButSlowness,
    of: (guess) => ({ ...guess, openRank: 2, scale: guess.openRank < 2 ? 1 / 32 : guess.scale }),
  },
  { cures: faults, of: (guess) => ({ ...guess, cubes: true, scale: 1 / 4 }) },
  { cures: faults, of: (guess) => ({ ...guess, cubes: true, scale: 1 / 4, openRank: 1 }) },
];

/** Takes one from each list in turn, so that a long list cannot use up all the trials. */
function interleaved(lists: readonly (readonly Variation[])[]): Variation[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list[index] ?? [])).flat();
}

export function variationsOf(target: Target, first: Guess): Variation[] {
  const freeing: Variation = {
    cures: (trouble) => trouble === "leak",
    of: (guess) => ({ ...guess, freesResult: true }),
  };
  return interleaved([
    target.isKernel ? ofBlocks(target) : [],
    target.inputs.some(({ kind }) => kind === "tensor") ? OF_TENSORS : [],
    ofScales(target),
    ofIntegers(target, first),
    ofFills(target, first),
    target.entry.type.result.kind === "pointer" ? [freeing] : [],
  ]);
}
