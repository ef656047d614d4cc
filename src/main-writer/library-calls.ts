// What the library's functions tell about their arguments.
import type { FunctionSymbol } from "../compiler/check/model/symbols.ts";
import type { Expression } from "../compiler/check/model/tree.ts";
import { foldedValue } from "./folded-value.ts";
import { addTo, type Origins, type Role, type Uses } from "./uses.ts";

/** By the value of `cudaMemcpyKind`: where the target and the source are. */
const COPY_SIDES: readonly (readonly [to: Role, from: Role])[] = [
  ["copiedAsHost", "copiedAsHost"],
  ["onDevice", "copiedAsHost"],
  ["copiedAsHost", "onDevice"],
  ["onDevice", "onDevice"],
];

const SAME_TENSOR = /^(contiguous|cuda|clone|detach|sizes|value|operator\*|operator->|type|\w+_like)$/;
const TENSOR_FACTS: Readonly<Record<string, string>> = {
  dim: "dim",
  ndimension: "dim",
  numel: "numel",
  dtype: "dtype",
  scalar_type: "dtype",
  scalarType: "dtype",
};

const suffixed = (origins: Origins, fact: string | number): Origins =>
  new Set([...origins].map((origin) => `${origin}#${fact}`));

function noteTensorCall(uses: Uses, callee: FunctionSymbol, written: readonly Expression[], self: Origins): Origins {
  const { name } = callee;
  const needRank = (rank: number): void => {
    for (const tensor of self) uses.ranks.set(tensor, Math.max(rank, uses.ranks.get(tensor) ?? 0));
  };
  if (Object.hasOwn(TENSOR_FACTS, name)) return suffixed(self, TENSOR_FACTS[name]);
  if (name === "size" && written.length === 1) return suffixed(self, "dim");
  if (/^(size|stride|operator\[\])$/.test(name) && !callee.member?.owner.name.includes("Accessor")) {
    const dimension = foldedValue(written[1]) ?? 0;
    // Code that asks for the last dimension expects others before it.
    needRank(dimension < 0 ? Math.max(2, -dimension) : dimension + 1);
    return suffixed(self, name === "stride" ? "stride" : dimension);
  }
  if (/^(view|reshape|flatten|transpose|t|permute|(un)?squeeze)$/.test(name)) return suffixed(self, "view");
  if (/data|accessor/.test(name)) {
    const tensors = new Set([...self].map((origin) => origin.replaceAll("#view", "")));
    const [element, rank] = callee.instanceOf?.args ?? [];
    if (element?.kind === "type") for (const tensor of tensors) addTo(uses.elementTypes, tensor, element.type);
    if (rank?.kind === "value")
      for (const tensor of self) addTo(uses.expected, `${tensor}#dim`, foldedValue(rank.value) ?? 1);
    if (name === "accessor") uses.note(self, "onHost");
    return tensors;
  }
  if (name === "is_cuda") uses.note(self, "onDevice");
  const keepsKind = SAME_TENSOR.test(name) && (!name.endsWith("_like") || written.length === 1);
  return keepsKind || name === "operator[]" ? self : new Set();
}

function noteCopy(uses: Uses, name: string, written: readonly Expression[], args: readonly Origins[]): void {
  const direction = written.find(({ type }) => type.kind === "enum");
  const sides = COPY_SIDES[(direction && foldedValue(direction)) ?? -1];
  const [to, from] = args.filter((_, index) => !written[index].type.kind.match(/integer|enum/));
  uses.note(to ?? [], "written");
  uses.note(from ?? [], "read");
  if (sides && !name.includes("FromSymbol")) uses.note(from ?? [], sides[1]);
  if (sides && !name.includes("ToSymbol")) uses.note(to ?? [], sides[0]);
}

/** Gives the origins of the result, or nothing where they are those of all the arguments. */
export function noteLibraryCall(
  uses: Uses,
  callee: FunctionSymbol,
  written: readonly Expression[],
  args: readonly Origins[],
): Origins | undefined {
  const { name, at, member } = callee;
  const [first = new Set<string>()] = args;
  uses.libraryCalls.add(name);
  if (at.file.name.startsWith("bits/torch/")) return noteTensorCall(uses, callee, written, first);
  if (name.startsWith("cudaMemcpy")) noteCopy(uses, name, written, args);
  else if (name.startsWith("cudaMemset")) uses.note(first, "onDevice");
  else if (name.startsWith("atomic")) uses.note(first, "atomic");
  else if (name.startsWith("ceil")) uses.roundsUp = true;
  else if (at.file.name.startsWith("cooperative_groups")) {
    const ofGrid = member?.owner.name === "grid_group";
    if (ofGrid && name === "sync") uses.libraryCalls.add("grid.sync");
    if (name === "group_index") return new Set(["blockIdx"]);
    if (name === "thread_index") return new Set(["threadIdx"]);
    const indices = ofGrid ? ["threadIdx.x", "blockIdx.x"] : ["threadIdx.x"];
    for (const index of indices) uses.builtIns.add(index);
    if (name === "thread_rank") return new Set(indices);
  }
  return name.startsWith("atomic") || name.startsWith("cuda") ? new Set() : undefined;
}
