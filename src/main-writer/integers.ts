// Sorts the integer parameters into sizes, which grow and shrink together, and the rest, which get small values.
import { blockShapes, productOf } from "./blocks.ts";
import type { Target } from "./targets.ts";
import { AXES } from "./uses.ts";

/** A `stride` is as long as a row, and a `block` as wide as the kernel's block. */
export type IntegerKind = "size" | "stride" | "block" | number;

const SHARED_BYTES = 16_384;

const BY_NAME: readonly (readonly [RegExp, IntegerKind])[] = [
  [
    /^(kernel|filter|mask|window|pool)_?(size|width|height|depth|rows|cols|len\w*|dim|[whd])$|^k_?(size|[hwd])$|^window$/i,
    3,
  ],
  [/^(pad\w*|dilation\w*|radius|halo|\w*_radius|groups|inc[xy]|step|offset|shift|level|stage|phase|pass)$/i, 1],
  [/^(start|begin|first|lo|low|left|base)(_?(idx|index|row|col|pos))?$/i, 0],
  [/^(n|num)_?dims?$|^rank$|iter|^(n|num)?_?(steps|epochs|rounds|repeats?|times)$/i, 2],
  [/^(batch\w*|bs|(n|num)_?(batch\w*|\w*heads?|groups)|heads|nh|(n|num|in|out)?_?channels?|c_?(in|out)|top_?k)$/i, 4],
  [/bins|buckets|classes|clusters/i, 16],
  [/^(val|value|seed|key|target|alpha|beta|factor|scalar|scale|mode|flag|op|bit)$/i, 2],
  [/^ld[a-z]$|stride|pitch/i, "stride"],
  [
    /^([nmkwh]|len|n_?[xyz]|num.*|n_.*|.*(size|len|length|count|dim|rows|cols|columns|width|height|depth|elements))$/i,
    "size",
  ],
];

/** For a host function that leaves the launch to its caller. */
function launchValue(target: Target, path: string): number | undefined {
  const [whole, member] = path.split(".");
  const isBlock = /^(block|(n|num)_?threads?|threads.*|tpb|block_?(size|dim|width).*|dimBlock)$/i.test(whole);
  const isGrid = /^((n|num)?_?blocks.*|grid.*|dimGrid)$/i.test(whole) && !/^grid_?(w|h|[xy]$)/i.test(whole);
  if (target.isKernel || target.uses.has(path, "onDevice")) return undefined;
  if (/shared|smem|shmem/i.test(path)) return SHARED_BYTES;
  const [block] = blockShapes(target);
  const axis = AXES.findIndex((each) => each === member);
  if (isBlock) return axis >= 0 ? block[axis] : block[1] > 1 ? block[0] : productOf(block);
  return isGrid ? (axis <= 0 || target.uses.builtIns.has(`blockIdx.${member}`) ? 2 : 1) : undefined;
}

export function integerKinds(target: Target): Map<string, IntegerKind> {
  const { inputs, uses } = target;
  const integers = inputs.filter(({ kind }) => kind === "integer").map(({ path }) => path);
  const hasTensor = inputs.some(({ kind }) => kind === "tensor");
  const slides = integers.some((path) => /pad|kernel|filter|pool/i.test(path));
  const hasPicture = [/^(h|height)$/i, /^(w|width)$/i].every((name) => integers.some((path) => name.test(path)));
  const kindOf = (path: string): IntegerKind => {
    const name = path.replace(/.*\./, "");
    if (/^(dim|axis)$/.test(name) && (hasTensor || inputs.some((each) => each.path === "shape"))) return 0;
    // Beside a picture's height and width, these are the batch, the channels and the filters.
    if (hasPicture && /^[nbckf]$/i.test(name) && integers.length > 3) return 4;
    if (/^[ijk]$/.test(name) && integers.length > 1 && !uses.has(path, "compared")) return 1;
    if (/^(tile|block)_?(size|dim|width)?$/i.test(name)) return target.isKernel ? "block" : 16;
    if (/^s(_|$)/i.test(name) && integers.some((other) => /^e(_|$)/i.test(other))) return 0;
    const named = BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
    if (named === "stride") return slides || !uses.has(path, "scales") ? 1 : named;
    if (named !== undefined) return named;
    if (hasTensor) return 2;
    // What is added to an index, and never tested or multiplied, is a position and not a length.
    return uses.has(path, "compared", "scales") ? "size" : uses.has(path, "index") ? 1 : 2;
  };
  return new Map(integers.map((path) => [path, launchValue(target, path) ?? kindOf(path)]));
}
