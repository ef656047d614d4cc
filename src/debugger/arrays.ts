import { inLibrary } from "../compiler/check/model/symbols.ts";
import { bare, innermostElement, isArithmetic, sizeOf, type Type } from "../compiler/check/model/types.ts";
import { pointerAt } from "../machine/pointer.ts";
import type { Allocation, MemorySpace } from "../machine/views.ts";
import type { Slices } from "./control/history.ts";
import type { Inferior } from "./control/inferior.ts";
import type { Write } from "./control/recent-writes.ts";
import { touchedOffset } from "./control/touching.ts";
import { Formatter } from "./expressions/formatting.ts";
import { hex, Probe } from "./expressions/probe.ts";
import { frontEndAt, localsAt } from "./expressions/scope.ts";
import { typeName } from "./expressions/type-names.ts";
import { bitsOf, numberOf } from "./expressions/values.ts";
import { attempt, Refusal } from "./refusal.ts";
import type { ArrayState, ArrayWrite } from "./state.ts";
import { probeOf } from "./variables.ts";

/** How many of an array's values one page shows. */
const MOST_VALUES = 1024;
const MOST_ARRAYS = 12;
const MOST_FRAMES = 8;
const LARGEST_ELEMENT = 64;

const SPACES: Readonly<Record<MemorySpace, ArrayState["space"] | undefined>> = {
  shared: "shared",
  device: "global",
  constant: "constant",
  managed: "managed",
  pinned: "host",
  host: "host",
  local: undefined,
};

/** A variable that is an array or points to one. */
interface Candidate {
  readonly name: string;
  /** The type of its elements. For an array of arrays, that is a row. */
  readonly item: Type;
  readonly address: bigint;
  readonly allocation: Allocation;
}

function candidate(probe: Probe, name: string, type: Type, locate: () => bigint | undefined): Candidate[] {
  if (type.kind !== "array" && type.kind !== "pointer") return [];
  const item = type.kind === "array" ? type.element : type.to;
  const element = innermostElement(item);
  if (
    !(isArithmetic(element) || element.kind === "class") ||
    sizeOf(element) === 0 ||
    sizeOf(element) > LARGEST_ELEMENT
  )
    return [];
  const address = attempt(() => {
    const own = locate();
    return own !== undefined && type.kind === "pointer" ? bitsOf(probe.read(own, 8)) : own;
  });
  if (address === undefined || address instanceof Refusal) return [];
  const allocation = probe.allocationAt(address);
  const { offset } = pointerAt(address);
  const holdsSome = allocation && offset >= 0 && offset + sizeOf(element) <= allocation.size;
  return holdsSome && SPACES[allocation.space] && allocation.origin !== "literal" && name !== "this"
    ? [{ name, item, address, allocation }]
    : [];
}

function candidates(inferior: Inferior): Candidate[] {
  const { debugInfo } = inferior.debuggee;
  const calls = inferior.stack(inferior.level + MOST_FRAMES).slice(inferior.level);
  const locals = (inferior.focus === "host" ? calls.slice(0, 1) : calls).flatMap((activation) => {
    const probe = probeOf(activation);
    return localsAt(debugInfo, activation).flatMap(({ local, variable: { type } }) =>
      candidate(probe, local.name, type, () => probe.local(local, type)),
    );
  });
  const probe = inferior.probe();
  // The frame's own unit comes first, since a name means its variable there.
  const own = frontEndAt(debugInfo, calls.at(0));
  const globals = [...new Set([own, ...debugInfo.units])]
    .flatMap(({ device }) => device.deviceVariables)
    .filter((variable) => !variable.owner && !inLibrary(variable))
    .flatMap((variable) => candidate(probe, variable.name, variable.type, () => probe.static(debugInfo, variable)));
  const all = calls.length === 0 ? [] : [...locals, ...globals];
  const isShared = ({ allocation }: Candidate): number => Number(allocation.space === "shared");
  return all
    .filter((each, at) => all.findIndex(({ address }) => address === each.address) === at)
    .sort((a, b) => isShared(b) - isShared(a));
}

/** The writes since the previous stop. If there is no such stop, the last write by each warp of the focused block. */
function latestWrites({ history, stops, selected }: Inferior, allocation: Allocation): Write[] {
  const { writes } = history.process;
  const block = selected?.warp.block;
  return stops.length < 2 && block
    ? writes.latestIn(block, allocation)
    : writes.since(stops.at(-2)?.mark.steps ?? 0, allocation);
}

function innerLengths(item: Type): number[] {
  return item.kind === "array" ? [sizeOf(item) / sizeOf(item.element), ...innerLengths(item.element)] : [];
}

/** The array's state, showing the page that holds the `wanted` element, or else the page of the latest write. */
function arrayState(inferior: Inferior, { name, item, address, allocation }: Candidate, wanted?: number): ArrayState {
  const probe = new Probe(inferior.machine, undefined);
  const element = bare(innermostElement(item));
  const size = sizeOf(element);
  const bytes = probe.rest(address);
  const length = Math.floor(bytes.length / size);
  const inner = sizeOf(item) > 0 ? innerLengths(item) : [];
  const columns = inner.at(-1);
  const writes = new Map<number, ArrayWrite>();
  let latest = 0;
  for (const { block, thread, offset, size: written } of latestWrites(inferior, allocation)) {
    const from = offset - pointerAt(address).offset;
    for (
      let index = Math.max(Math.floor(from / size), 0);
      index * size < Math.min(from + written, from + MOST_VALUES);
      index++
    )
      writes.set((latest = index), { index, block, thread });
  }
  const page = columns && columns < MOST_VALUES ? MOST_VALUES - (MOST_VALUES % columns) : MOST_VALUES;
  const shownElement = Math.min(Math.max(wanted ?? latest, 0), length - 1);
  const first = shownElement - (shownElement % page);
  const values = Array.from({ length: Math.min(page, length - first) }, (_, at) => {
    const value = { type: element, bytes: bytes.subarray((first + at) * size, (first + at + 1) * size) };
    return element.kind === "integer" && element.name.endsWith("char")
      ? `${numberOf(value)}`
      : new Formatter(probe).text(value);
  });
  const shown = [...writes.values()].filter(({ index }) => index >= first && index < first + values.length);
  return {
    id: hex(address),
    name,
    space: SPACES[allocation.space]!,
    elementType: typeName(element),
    length,
    shape: [Math.ceil(length / inner.reduce((product, each) => product * each, 1)), ...inner],
    first,
    values,
    writes: shown,
  };
}

export function arraysOf(inferior: Inferior): ArrayState[] {
  return candidates(inferior)
    .slice(0, MOST_ARRAYS)
    .map((each) => arrayState(inferior, each));
}

function candidateWith(inferior: Inferior, id: string): Candidate | undefined {
  return candidates(inferior).find(({ address }) => hex(address) === id);
}

export function arrayPage(inferior: Inferior, id: string, element: number): ArrayState | undefined {
  const array = candidateWith(inferior, id);
  return array && arrayState(inferior, array, element);
}

export function* touchedElement(inferior: Inferior, id: string): Slices<number | undefined> {
  const array = candidateWith(inferior, id);
  if (!array) return undefined;
  const start = pointerAt(array.address).offset;
  const offset = yield* touchedOffset(inferior, array.allocation, start);
  return offset === undefined ? undefined : Math.floor((offset - start) / sizeOf(innermostElement(array.item)));
}
