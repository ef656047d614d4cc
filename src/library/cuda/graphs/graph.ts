/** Graphs and their nodes, and the handles by which a program names them. */
import type { KeptWork, NativeCall } from "../../../machine/native.ts";
import { advance, isNull } from "../../../machine/pointer.ts";
import type { GraphLaunch, Stream, Task } from "../../../machine/views.ts";
import { invalidValue } from "../failure.ts";
import { graphReason } from "./messages.ts";
import type { Plan } from "./plan.ts";

/** In the order of `cudaGraphNodeType`. */
export const NODE_KINDS = ["kernel", "copy", "memset", "host", "graph", "empty", "eventWait", "eventRecord"] as const;
/** Our own limit: each costs memory that the memory limit does not count. */
const MOST_HANDLES = 200_000;
/** Above those of streams and events, and not the address of anything. */
const FIRST_HANDLE = 0x40000000;

/** What a node does. It never changes, so that clones and executable graphs can share it. */
export interface NodeWork {
  readonly kind: (typeof NODE_KINDS)[number];
  readonly kept?: KeptWork;
  /** Gives the last task that it has queued, if any. */
  queue(call: NativeCall, stream: Stream, launch: GraphLaunch): Task | undefined;
}

export interface GraphNode {
  readonly handle: number;
  readonly graph: Graph;
  readonly dependencies: Set<GraphNode>;
  readonly clonedFrom?: GraphNode;
  work: NodeWork;
}

export interface Graph {
  readonly handle: number;
  readonly nodes: Set<GraphNode>;
}

/** Holds one run's graphs. */
export class Graphs {
  readonly execs = new Map<number, Plan>();
  private readonly graphs = new Map<number, Graph>();
  private readonly nodes = new Map<number, GraphNode>();
  private handles = 0;

  newHandle(call: NativeCall): number {
    if (this.graphs.size + this.nodes.size + this.execs.size >= MOST_HANDLES)
      call.refuse("limit", graphReason("nodeLimit", { most: MOST_HANDLES }));
    return FIRST_HANDLE + 16 * this.handles++;
  }

  create(call: NativeCall): Graph {
    const graph = { handle: this.newHandle(call), nodes: new Set<GraphNode>() };
    this.graphs.set(graph.handle, graph);
    return graph;
  }

  add(call: NativeCall, graph: Graph, work: NodeWork, after: Iterable<GraphNode>, clonedFrom?: GraphNode): GraphNode {
    const node = { handle: this.newHandle(call), graph, dependencies: new Set(after), work, clonedFrom };
    graph.nodes.add(node);
    this.nodes.set(node.handle, node);
    return node;
  }

  destroy(graph: Graph): void {
    for (const { handle } of graph.nodes) this.nodes.delete(handle);
    this.graphs.delete(graph.handle);
  }

  destroyNode(node: GraphNode): void {
    node.graph.nodes.delete(node);
    for (const other of node.graph.nodes) other.dependencies.delete(node);
    this.nodes.delete(node.handle);
  }

  graph(handle: number): Graph {
    const graph = this.graphs.get(handle);
    if (!graph) throw invalidValue(graphReason("badGraph"));
    return graph;
  }

  exec(handle: number): Plan {
    const plan = this.execs.get(handle);
    if (!plan) throw invalidValue(graphReason("badExec"));
    return plan;
  }

  node(handle: number, within?: Graph): GraphNode {
    const node = this.nodes.get(handle);
    if (!node || (within && node.graph !== within)) throw invalidValue(graphReason("badNode"));
    return node;
  }

  /** The array of handles that the argument `index` points to. */
  loadNodes(call: NativeCall, index: number, count: number, within: Graph): GraphNode[] {
    if (count > 0 && isNull(call.pointer(index))) throw invalidValue(graphReason("badNode"));
    const nodes: GraphNode[] = [];
    while (nodes.length < count)
      nodes.push(this.node(call.load("i64", advance(call.pointer(index), 8 * nodes.length)), within));
    return nodes;
  }
}

const KEPT_KINDS = {
  launch: "kernel",
  library: "kernel",
  copy: "copy",
  memset: "memset",
  callback: "host",
  marker: "empty",
} as const;

export function workOf(kept: KeptWork): NodeWork {
  return { kind: KEPT_KINDS[kept.kind], kept, queue: (_, stream, launch) => kept.queue(stream, launch) };
}

export function edgesOf({ nodes }: Graph): (readonly [from: GraphNode, to: GraphNode])[] {
  return [...nodes].flatMap((to) => [...to.dependencies].map((from) => [from, to] as const));
}
