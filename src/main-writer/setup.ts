// A guess is a few choices. A setup is all the values that follow from them, ready to be written as C++.
import { bare, FLOAT, sizeOf, type Type } from "../compiler/check/model/types.ts";
import { blockShapes, productOf, type Shape } from "./blocks.ts";
import { type Extent, type Formula, literal, times } from "./extent.ts";
import { type IntegerKind, integerKinds } from "./integers.ts";
import { numbersIn, type ParameterOf } from "./parameters.ts";
import { SITE_ENTRIES, type Target } from "./targets.ts";
import { highestRank, rankOf, tensorShape } from "./tensors.ts";
import { AXES } from "./uses.ts";

/** `ramp` is 0, 1, 2 and on, so no two are alike, and `counts` is one more; `few` repeats 0 to 3; `shape` is all fours; `none` is all -1. */
export type Fill = "digits" | "fractions" | "ramp" | "counts" | "few" | "zero" | "none" | "shape";

export interface Guess {
  readonly block: Shape;
  /** Multiplies all sizes. */
  readonly scale: number;
  /** The sizes differ, and are no multiples of a block. */
  readonly ragged: boolean;
  readonly integers: ReadonlyMap<string, IntegerKind>;
  readonly fills: ReadonlyMap<string, Fill>;
  /** A tensor's leading dimensions are as long as its last. */
  readonly cubes: boolean;
  /** Of a tensor whose dimensions the code never asks for. */
  readonly openRank: number;
  readonly freesResult: boolean;
}

export type Place = "host" | "device" | "managed";

export interface Buffer {
  readonly element: Type;
  readonly place: Place;
  readonly extent: Extent;
  /** Elements before the one that the argument points to. */
  readonly margin: number;
  readonly isShown: boolean;
  /** The user's line that made it grow. */
  readonly grownBy?: string;
}

export interface Setup {
  readonly guess: Guess;
  readonly integers: ReadonlyMap<string, number>;
  /** The integers that a buffer's length may be written in. */
  readonly sizes: readonly Formula[];
  readonly grid: readonly Formula[];
  readonly sharedElements: number;
  readonly buffers: ReadonlyMap<string, Buffer>;
  readonly tensors: ReadonlyMap<string, readonly number[]>;
}

/** In eighths of the round size. */
const RAGGED = [9, 7, 5, 3];
/** By the rank of the tensors. A line is two of the largest blocks long. */
const SIDES = [0, 2048, 64, 32, 32, 8];

type Memory = ParameterOf<"buffer" | "vector">;

function fillOf({ uses }: Target, path: string): Fill {
  if (/^(shape|dims|sizes)$/.test(path)) return "shape";
  if (/ptr|offsets|start|begin|perm|order|unique/i.test(path) && uses.has(`*${path}`, "index")) return "ramp";
  if (/next|prev|succ|child|link/i.test(path) && !uses.has(path, "written") && uses.has(`*${path}`, "compared"))
    return "none";
  if (uses.has(`*${path}`, "tallies")) return "few";
  if (uses.has(`*${path}`, "scatters")) return "ramp";
  if (uses.has(`*${path}`, "index") && !uses.has(path, "written")) return "few";
  const isResult = uses.has(path, "atomic") || (uses.has(path, "written") && !uses.has(path, "read"));
  return isResult || (uses.has(path, "written") && /^(d_)?(out|res|sum|count|hist|total|lock|flag)/i.test(path))
    ? "zero"
    : "digits";
}

export function firstGuess(target: Target): Guess {
  return {
    block: target.isKernel ? blockShapes(target)[0] : [1, 1, 1],
    scale: 1,
    ragged: false,
    integers: integerKinds(target),
    fills: new Map(target.inputs.map(({ path }) => [path, fillOf(target, path)])),
    cubes: false,
    openRank: highestRank(target),
    freesResult: false,
  };
}

const hasTable = ({ inputs }: Target): boolean =>
  inputs.some((input) => input.kind === "buffer" && input.element.kind === "pointer");

/** The round value of a size. */
function sideOf(target: Target, { block }: Guess, sizes: readonly string[]): number {
  const { uses } = target;
  if (target.isKernel) {
    const tile = Math.max(...(uses.isFlat || block[1] > 1 ? block : []), ...uses.blockSteps.values(), 0) || block[0];
    if (uses.axesOf("blockIdx").length === 0) return productOf(block) === 1 ? 16 : Math.max(...block);
    // With no test against it, the length of a row must be that of the block which fills it.
    if (
      uses.isFlat &&
      sizes.every((size) => !uses.has(size, "compared")) &&
      sizes.some((size) => uses.has(size, "scales"))
    )
      return tile;
    return Math.max(
      16,
      tile * (uses.isFlat && sizes.length === 1 && !uses.has(sizes[0], "scales") && !hasTable(target) ? 4 : 2),
    );
  }
  const rank = highestRank(target);
  if (rank > 1) return SIDES[Math.min(rank, SIDES.length - 1)];
  const hasRows = !uses.isFlat || hasTable(target) || sizes.some((size) => uses.has(size, "scales"));
  return SIDES[hasRows ? (sizes.length > 3 ? 3 : 2) : 1];
}

function raggedSide(side: number, index: number, count: number): number {
  if (side >= 1024) return (side * 125) / 128 - 200 * (index % 4);
  return count === 1 && side >= 128 ? side - 24 : Math.ceil((side * RAGGED[index % RAGGED.length]) / 8);
}

function gridOf({ uses }: Target, { block }: Guess, sizeNamed: (path: string) => Formula | undefined): Formula[] {
  const used = uses.axesOf("blockIdx");
  return AXES.map((axis, index) => {
    if (!used.includes(axis)) return literal(1);
    const guard = uses.guards.find((each) => each.axis === axis && each.limits.some(sizeNamed));
    if (!guard) return literal(2);
    const total = times(guard.limits.flatMap((path) => sizeNamed(path) ?? []));
    const step = uses.blockSteps.get(axis);
    if (!guard.perThread && !step) return total;
    const each =
      step && step > 4 && step !== block[index] ? literal(step) : { text: `block.${axis}`, value: block[index] };
    return { text: `(${total.text} + ${each.text} - 1) / ${each.text}`, value: Math.ceil(total.value / each.value) };
  });
}

export function launchFactors({ isKernel }: Target, { grid, guess }: Pick<Setup, "grid" | "guess">): Formula[] {
  const factors = AXES.flatMap((axis, index) => [
    { text: `grid.${axis}`, value: grid[index].value },
    { text: `block.${axis}`, value: guess.block[index] },
  ]);
  return isKernel ? factors.filter(({ value }) => value > 1) : [];
}

function elementOf({ uses }: Target, { element, path }: Memory): Type {
  if (element.kind !== "void") return element;
  const read = uses.elementTypes.get(`*${path}`)?.[0];
  return read && numbersIn(read).length > 0 && sizeOf(read) > 0 && !read.const ? read : FLOAT;
}

/** Where the code uses a pointer on both sides, what it says itself decides which of the two uses is wrong. */
export function placeOf({ uses, entry, isKernel }: Target, path: string): Place {
  if (isKernel || !uses.has(path, "onHost", "copiedAsHost")) return "device";
  if (!uses.has(path, "onDevice")) return "host";
  if (SITE_ENTRIES.has(entry.name) || /^(d|dev|device)_|_(d|dev|device)$/.test(path)) return "device";
  return uses.has(path, "copiedAsHost") || /^(h|host)_|_(h|host)$/.test(path) ? "host" : "managed";
}

/** The name under which the rows of a table of pointers count as a buffer. */
export const rowsOf = (path: string): string => `${path}[]`;

export function setupOf(target: Target, guess: Guess): Setup {
  const { uses, inputs } = target;
  const sizePaths = [...guess.integers].filter(([, kind]) => kind === "size").map(([path]) => path);
  const side = Math.max(2, Math.round(sideOf(target, guess, sizePaths) * guess.scale));
  const rank = highestRank(target);
  const sideAt = (index: number): number =>
    guess.ragged ? raggedSide(side, rank > 0 ? 0 : index, sizePaths.length) : side;
  const valueOf = (path: string, kind: IntegerKind): number => {
    if (kind === "block") return guess.block[0];
    if (kind !== "size") return kind === "stride" ? sideAt(0) : kind;
    const guards = uses.guards.filter(({ limits }) => limits.includes(path));
    const countsBlocks =
      guards.length > 0 && guards.every(({ perThread, axis }) => !perThread && !uses.blockSteps.has(axis));
    return target.isKernel && countsBlocks && sizePaths.length > 1 ? 4 : sideAt(sizePaths.indexOf(path));
  };
  const integers = new Map<string, number>();
  const named = new Map<string, Formula>();
  for (const { path, name, type } of inputs) {
    const kind = guess.integers.get(path);
    if (kind === undefined) continue;
    const value = Math.min(valueOf(path, kind), 2 ** (8 * sizeOf(type) - 2));
    integers.set(path, value);
    if (typeof kind === "string" || (kind > 2 && uses.has(path, "compared", "scales")))
      named.set(path, { text: name, value });
  }
  const sizes = [...named.values()];
  const grid = gridOf(target, guess, (path) => named.get(path));
  const longest = sizes.toSorted((a, b) => b.value - a.value).slice(0, side > 256 ? 1 : 2);
  const start =
    sizes.length > 0 ? times(longest) : target.isKernel ? times(launchFactors(target, { grid, guess })) : literal(1);
  const buffers = new Map<string, Buffer>();
  const tensors = new Map<string, number[]>();
  for (const input of inputs) {
    const { path } = input;
    if (input.kind === "tensor")
      tensors.set(
        path,
        tensorShape(
          target,
          path,
          rankOf(target, path) ?? guess.openRank,
          sideAt(0),
          guess.cubes ? sideAt(0) : rank > 3 ? 2 : 4,
        ),
      );
    if (input.kind !== "buffer" && input.kind !== "vector") continue;
    const place = input.kind === "vector" ? "host" : placeOf(target, path);
    const onHost = place === "host";
    if (input.element.kind === "pointer") {
      const extent = longest[0] ?? start;
      const table = { element: input.element, place: "device", extent, margin: 0, isShown: false } as const;
      buffers.set(path, table).set(rowsOf(path), { ...table, element: bare(input.element.to) });
      continue;
    }
    // Only overruns of host memory are seen, so a host buffer starts small and grows to its length.
    const extent = input.kind === "vector" ? (longest[0] ?? literal(sideAt(0))) : onHost ? literal(1) : start;
    const isShown = place !== "device" && uses.has(path, "written");
    buffers.set(path, { element: elementOf(target, input), place, extent, margin: 0, isShown });
  }
  return { guess, integers, sizes, grid, buffers, tensors, sharedElements: productOf(guess.block) };
}
