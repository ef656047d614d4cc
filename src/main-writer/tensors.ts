// The type and shape of a tensor that is passed to a PyTorch extension.
import { spellType } from "../compiler/check/model/spelling.ts";
import type { Target } from "./targets.ts";

/** In the order of `c10::ScalarType`, with the C++ types that read each. */
const SCALAR_TYPES: readonly (readonly [name: string, readAs: RegExp])[] = [
  ["kUInt8", /^(unsigned char|uchar\d)$/],
  ["kInt8", /^(signed )?char\d?$/],
  ["kInt16", /^short\d?$/],
  ["kInt32", /^(unsigned )?u?int\d?$/],
  ["kInt64", /^long( long)?$/],
  ["kFloat16", /half/i],
  ["kFloat32", /^float\d?$/],
  ["kFloat64", /^double\d?$/],
  ["kBool", /^bool$/],
  ["kBFloat16", /bfloat16/i],
];

export function scalarTypeOf({ uses }: Target, tensor: string): string {
  const readAs = (origin: string): string[] =>
    (uses.elementTypes.get(origin) ?? []).flatMap((type) => {
      const spelled = spellType(type).replace(/^(const |volatile )+/, "");
      return SCALAR_TYPES.filter(([, pattern]) => pattern.test(spelled)).map(([name]) => name);
    });
  const tested = (uses.expected.get(`${tensor}#dtype`) ?? []).flatMap((value) => SCALAR_TYPES[value]?.[0] ?? []);
  const known = [readAs(tensor), tested, readAs(`*${tensor}`)].find(({ length }) => length > 0) ?? [];
  // A dispatch names several types, of which the commonest is taken.
  return known.length === 0 || known.includes("kFloat32") ? "kFloat32" : known.includes("kInt32") ? "kInt32" : known[0];
}

/** Nothing where the code never asks. */
export function rankOf({ uses }: Target, tensor: string): number | undefined {
  return uses.expected.get(`${tensor}#dim`)?.[0] ?? uses.ranks.get(tensor);
}

export function highestRank(target: Target): number {
  const tensors = target.inputs.filter(({ kind }) => kind === "tensor");
  return Math.max(0, ...tensors.map(({ path }) => rankOf(target, path) ?? 1));
}

/** All dimensions are alike, so that any two tensors fit together, but for `batch` in those before the last two. */
export function tensorShape(target: Target, tensor: string, rank: number, side: number, batch: number): number[] {
  const expected = (dimension: number): number | undefined => target.uses.expected.get(`${tensor}#${dimension}`)?.[0];
  return Array.from(
    { length: rank },
    (_, index) => expected(index) || expected(index - rank) || (index < rank - 2 ? batch : side),
  );
}
