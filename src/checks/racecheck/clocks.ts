import { WARP_SIZE } from "../../machine/views.ts";

/** By lane: the last tick of their warp's clock up to which that lane's accesses are known to have happened. */
export type LaneClocks = readonly number[];

export const NO_LANE_CLOCKS: LaneClocks = Array.from({ length: WARP_SIZE }, () => 0);

/**
 * A vector clock: lane clocks by a warp's key. It is a Patricia tree that is never changed, so a lock that passes
 * through thousands of threads costs each of them a path in the tree and not a copy of it.
 */
export type Clocks = Node | undefined;

interface Node {
  /** A leaf's key, or the bits above `bit` that all keys below share. */
  readonly prefix: number;
  /** The highest bit in which the keys below differ. 0 in a leaf. */
  readonly bit: number;
  readonly clear: Clocks;
  readonly set: Clocks;
  readonly lanes: LaneClocks;
}

/** `key` is below 2^31. */
export function clocksOfWarp(key: number, lanes: LaneClocks): Clocks {
  return { prefix: key, bit: 0, clear: undefined, set: undefined, lanes };
}

export function clockIn(clocks: Clocks, key: number, lane: number): number {
  let node = clocks;
  while (node && node.bit !== 0) node = key & node.bit ? node.set : node.clear;
  return node?.prefix === key ? node.lanes[lane] : 0;
}

/** The later clock of each lane. If that is all of `a` or all of `b`, no copy is made. */
export function joinLanes(a: LaneClocks, b: LaneClocks): LaneClocks {
  if (a === b || a.every((clock, lane) => clock <= b[lane])) return b;
  return b.every((clock, lane) => clock <= a[lane]) ? a : a.map((clock, lane) => Math.max(clock, b[lane]));
}

function above(key: number, bit: number): number {
  return key & ~(bit | (bit - 1));
}

function withChildren(node: Node, clear: Clocks, set: Clocks): Node {
  return clear === node.clear && set === node.set
    ? node
    : { prefix: node.prefix, bit: node.bit, clear, set, lanes: node.lanes };
}

/** The later clock of each thread. Subtrees that do not change are shared, which keeps later joins short. */
export function join(a: Clocks, b: Clocks): Clocks {
  if (a === b || !a) return b;
  if (!b) return a;
  if (a.bit < b.bit) return join(b, a);
  if (a.bit === b.bit && a.prefix === b.prefix) {
    if (a.bit === 0) {
      const lanes = joinLanes(a.lanes, b.lanes);
      return lanes === b.lanes ? b : lanes === a.lanes ? a : clocksOfWarp(a.prefix, lanes);
    }
    const clear = join(a.clear, b.clear);
    const set = join(a.set, b.set);
    return clear === b.clear && set === b.set ? b : withChildren(a, clear, set);
  }
  if (a.bit > b.bit && above(b.prefix, a.bit) === a.prefix) {
    return b.prefix & a.bit ? withChildren(a, a.clear, join(a.set, b)) : withChildren(a, join(a.clear, b), a.set);
  }
  const bit = 1 << (31 - Math.clz32(a.prefix ^ b.prefix));
  const [clear, set] = a.prefix & bit ? [b, a] : [a, b];
  return { prefix: above(a.prefix, bit), bit, clear, set, lanes: NO_LANE_CLOCKS };
}
