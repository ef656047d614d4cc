import type { Observer } from "../../src/machine/observer.ts";
import { lanesOf } from "../../src/machine/views.ts";

interface Event {
  /** Before it by program order, a barrier or `__syncwarp`. */
  readonly local: Event[];
  /** Before it by a hand-over. */
  readonly handed: Event[];
  readonly block?: unknown;
  readonly fenceScope?: string;
  /** Of an atomic that draws a ticket: the atomics on its location before it. */
  overtaken?: Event[];
}

function reachable(from: Event, edges: (event: Event) => Event[]) {
  const seen = new Set([from]);
  for (const event of seen) for (const earlier of edges(event)) seen.add(earlier);
  return seen;
}

/** The test's kernels compare the result of this atomic, and of no other. */
const TICKET = "sub";

export const accessName = (launch, block, thread, position) => `${launch.index}/${block}/${thread}@${position.id}`;
export const wordName = (allocation, offset) => `${allocation.id}:${allocation.block?.launch.index}:${offset >> 2}`;

/** Keeps every event in a graph, and compares every two accesses by searching it. */
export function createRaceOracle() {
  const latest = new Map<string, Event>();
  const accesses = [];
  /** By location: the atomic writes whose value, or a read-modify-write of it, is there now. */
  const chains = new Map<string, { event: Event; scope: string }[]>();

  const threadKey = (warp, lane) => `${warp.block.launch.index}/${warp.block.index}/${warp.index * 32 + lane}`;
  function step(keys: string[], fields = {}) {
    const event: Event = { local: keys.flatMap((key) => latest.get(key) ?? []), handed: [], ...fields };
    for (const key of keys) latest.set(key, event);
    return event;
  }

  function observe(read: Event, readScope: string, chain) {
    for (const write of chain) {
      for (const fence of reachable(write.event, (event) => event.local)) {
        const wide = [fence.fenceScope, write.scope, readScope].every((scope) => scope !== "block");
        if (fence.fenceScope && (wide || fence.block === read.block)) read.handed.push(fence);
      }
    }
  }

  const observer: Observer = {
    barrierMeet: ({ block }) =>
      void step(block.warps.flatMap((warp) => lanesOf(warp.existing).map((lane) => threadKey(warp, lane)))),
    warpMeet(warp, intrinsic, lanes) {
      if (intrinsic === "syncwarp") step(lanesOf(lanes).map((lane) => threadKey(warp, lane)));
    },
    fence(warp, fenceScope) {
      for (const lane of lanesOf(warp.active)) step([threadKey(warp, lane)], { block: warp.block, fenceScope });
    },
    access({ warp, kind, allocation, lanes, offsets, size, scope, operation }) {
      const { block } = warp;
      for (const lane of lanesOf(lanes)) {
        const event = step([threadKey(warp, lane)], { block });
        const start = offsets[lane];
        const location = `${wordName(allocation, start)}+${start & 3}`;
        if (kind === "write") chains.delete(location);
        if (kind === "atomic") {
          const chain = chains.get(location) ?? [];
          observe(event, scope, chain);
          chains.set(location, [...chain, { event, scope }]);
          if (operation === TICKET) event.overtaken = chain.map((write) => write.event);
        }
        const name = accessName(block.launch, block.index, warp.index * 32 + lane, warp.position());
        accesses.push({
          event,
          name,
          kind,
          scope,
          block,
          allocation,
          start,
          end: start + size,
          task: block.launch.task,
        });
      }
    },
  };

  function races() {
    const found: { word: string; pair: string }[] = [];
    accesses.forEach((second, index) => {
      const past = reachable(second.event, (event) => [...event.local, ...event.handed]);
      const overtaken = new Set([...past].flatMap((event) => event.overtaken ?? []));
      for (const first of accesses.slice(0, index)) {
        if (first.allocation !== second.allocation || (first.kind === "read" && second.kind === "read")) continue;
        if (first.kind === "atomic" && second.kind === "atomic") {
          if (first.block === second.block || (first.scope !== "block" && second.scope !== "block")) continue;
        } else if (overtaken.has(first.event)) continue;
        if (past.has(first.event) || (first.task !== second.task && second.task.isAfter(first.task))) continue;
        for (let byte = Math.max(first.start, second.start); byte < Math.min(first.end, second.end); byte++) {
          found.push({ word: wordName(first.allocation, byte), pair: `${first.name} ${second.name}` });
        }
      }
    });
    return found;
  }

  return { observer, races };
}
