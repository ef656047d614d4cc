// What a function and all that it calls do with its parameters. The guesses start from this.
//
// An origin names where a value may come from:
//   n, A.width       a parameter, or a member of one
//   *p               an element read from the buffer or tensor `p`
//   threadIdx.x      a built-in index, through sums and products only; `~threadIdx.x` after anything else
//   x#1              a tensor's size in that dimension; also x#dim, x#numel and x#dtype
//   x#view           a tensor with the elements of `x` in another shape
import type { FunctionSymbol } from "../compiler/check/model/symbols.ts";
import type { Type } from "../compiler/check/model/types.ts";

export type Origins = ReadonlySet<string>;

export type Role =
  | "onDevice"
  | "onHost"
  /** A `cudaMemcpy` says that it is on the host. */
  | "copiedAsHost"
  | "read"
  | "written"
  | "atomic"
  | "compared"
  /** Compared with a thread's index within its block. */
  | "limitsThreads"
  /** Multiplied by a variable, as the length of a row is. */
  | "scales"
  | "index"
  /** The index of a plain store. */
  | "scatters"
  /** The index of `++`, `+=` or an atomic. */
  | "tallies";

export const AXES = ["x", "y", "z"] as const;
export type Axis = (typeof AXES)[number];

/** A test such as `i < n`, where `i` depends on the block. */
export interface Guard {
  readonly axis: Axis;
  /** Otherwise all the threads of a block have the same `i`. */
  readonly perThread: boolean;
  readonly limits: readonly string[];
}

export class Uses {
  readonly reached = new Set<FunctionSymbol>();
  readonly libraryCalls = new Set<string>();
  /** "threadIdx.y" and the like. */
  readonly builtIns = new Set<string>();
  readonly guards: Guard[] = [];
  /** The lengths of shared arrays, with the axes of `threadIdx` that index them. */
  readonly sharedLengths: { readonly axes: readonly Axis[]; readonly length: number }[] = [];
  /** The 16 of `blockIdx.x * 16`. */
  readonly blockSteps = new Map<Axis, number>();
  /** The values of constants with names such as `BLOCK_SIZE`. */
  readonly blockConstants = new Set<number>();
  /** The constants that an origin is tested for, with `==` or `!=`. */
  readonly expected = new Map<string, number[]>();
  /** The types as which a tensor or a `void *` is read. */
  readonly elementTypes = new Map<string, Type[]>();
  /** The fewest dimensions that a tensor can have. */
  readonly ranks = new Map<string, number>();
  /** The element of the first `extern __shared__` array. */
  dynamicShared: Type | undefined;
  hasShared = false;
  /** Host code divides and rounds up, so it expects sizes that are no multiple of its block. */
  roundsUp = false;
  private readonly roles = new Map<string, Set<Role>>();

  note(origins: Iterable<string>, role: Role): void {
    for (const origin of origins) this.roles.set(origin, (this.roles.get(origin) ?? new Set<Role>()).add(role));
  }

  has(origin: string, ...anyOf: Role[]): boolean {
    return anyOf.some((role) => this.roles.get(origin)?.has(role));
  }

  calls(pattern: RegExp): boolean {
    return [...this.libraryCalls].some((name) => pattern.test(name));
  }

  axesOf(variable: "threadIdx" | "blockIdx"): Axis[] {
    return AXES.filter((axis) => this.builtIns.has(`${variable}.${axis}`));
  }

  get kernels(): FunctionSymbol[] {
    return [...this.reached].filter(({ space }) => space === "kernel");
  }

  /** No kernel looks at a second axis. */
  get isFlat(): boolean {
    return ![...this.builtIns].some((name) => /Idx\.[yz]/.test(name));
  }
}

export function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  lists.set(key, [...(lists.get(key) ?? []), value]);
}
