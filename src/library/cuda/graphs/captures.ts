/** Stream capture. The queue hands over a capturing stream's work, whichever call or library it comes from. */
import { lineInFile } from "../../../ir/places.ts";
import type { SourceRange } from "../../../ir/source.ts";
import type { KeptWork, NativeCall } from "../../../machine/native.ts";
import type { Stream, Warp } from "../../../machine/views.ts";
import type { ErrorName } from "../error-codes.ts";
import { ApiFailure, StickyFailure } from "../failure.ts";
import { edgesOf, type Graph, type GraphNode, type Graphs, type NodeWork, workOf } from "./graph.ts";
import { graphReason } from "./messages.ts";

/** The values of `cudaStreamCaptureMode`. */
const MODE = { global: 0, threadLocal: 1, relaxed: 2 } as const;

export interface Capture {
  readonly graph: Graph;
  readonly origin: Stream;
  readonly mode: number;
  readonly thread: Warp;
  readonly beganAt: SourceRange;
  /** The call whose failure has made it invalid. */
  spoiledAt?: SourceRange;
  hasEnded?: boolean;
}

/** A place in a capture: the next node there depends on these. */
export interface CapturePoint {
  readonly capture: Capture;
  readonly nodes: readonly GraphNode[];
}

type Breach =
  | "notDuringCapture"
  | "usesDefaultStream"
  | "otherStream"
  | "outsideEvent"
  | "twoCaptures"
  | "capturedEvent";

const BREACH_STATUS: Readonly<Record<Breach, ErrorName>> = {
  notDuringCapture: "cudaErrorStreamCaptureUnsupported",
  usesDefaultStream: "cudaErrorStreamCaptureImplicit",
  otherStream: "cudaErrorStreamCaptureUnmatched",
  outsideEvent: "cudaErrorStreamCaptureIsolation",
  twoCaptures: "cudaErrorStreamCaptureMerge",
  capturedEvent: "cudaErrorCapturedEvent",
};

/** The failure of a call that breaks a rule of capture, which also makes the capture invalid. */
export function breach(call: NativeCall, capture: Capture, rule: Breach): ApiFailure {
  capture.spoiledAt ??= call.userRange();
  return new ApiFailure(BREACH_STATUS[rule], graphReason(rule, { line: lineInFile(capture.beganAt) }));
}

function requireValid({ spoiledAt }: Capture): void {
  if (spoiledAt)
    throw new StickyFailure(
      "cudaErrorStreamCaptureInvalidated",
      graphReason("invalidated", { line: lineInFile(spoiledAt) }),
    );
}

export class Captures {
  /** As `cudaThreadExchangeStreamCaptureMode` sets it. */
  readonly threadModes = new WeakMap<Warp, number>();
  /** Where each capturing stream stands. */
  readonly points = new Map<Stream, CapturePoint>();
  private readonly graphs: Graphs;
  /** Takes the work of nodes that are made by hand. */
  private nodeStream: Stream | undefined;

  constructor(graphs: Graphs) {
    this.graphs = graphs;
  }

  /** Whether what is queued on the stream goes into a graph. */
  keeps(stream: Stream): boolean {
    return stream === this.nodeStream || this.points.has(stream);
  }

  /** The one task that `queueWork` queues on the stream that it is given, if it queues any. */
  keep(call: NativeCall, queueWork: (stream: Stream) => unknown): KeptWork | undefined {
    const { queue } = call.machine;
    let kept: KeptWork | undefined;
    this.nodeStream ??= queue.createStream(true);
    queue.divert(this.nodeStream, (work) => (kept = work));
    queueWork(this.nodeStream);
    return kept;
  }

  begin(call: NativeCall, origin: Stream, mode: number): void {
    const capture = { graph: this.graphs.create(call), origin, mode, thread: call.warp, beganAt: call.userRange() };
    this.moveTo(call, origin, { capture, nodes: [] });
  }

  end(call: NativeCall, stream: Stream, { capture, nodes }: CapturePoint): Graph {
    if (stream !== capture.origin) throw breach(call, capture, "otherStream");
    const last = [...this.points].filter(([, point]) => point.capture === capture);
    capture.hasEnded = true;
    for (const [member] of last) this.moveTo(call, member, undefined);
    requireValid(capture);
    const joined = new Set([...nodes, ...edgesOf(capture.graph).map(([from]) => from)]);
    if (last.some(([, point]) => point.nodes.some((node) => !joined.has(node))))
      throw new ApiFailure("cudaErrorStreamCaptureUnjoined", graphReason("unjoined"));
    return capture.graph;
  }

  append(call: NativeCall, stream: Stream, work: NodeWork): void {
    const { capture, nodes } = this.points.get(stream)!;
    requireValid(capture);
    this.points.set(stream, { capture, nodes: [this.graphs.add(call, capture.graph, work, nodes)] });
  }

  /** `cudaStreamWaitEvent` for an event of a capture, by which another stream joins that capture. */
  follow(call: NativeCall, stream: Stream, { capture, nodes }: CapturePoint): void {
    const own = this.points.get(stream);
    if (stream === call.machine.queue.defaultStream) throw breach(call, capture, "usesDefaultStream");
    if (own && own.capture !== capture) throw breach(call, own.capture, "twoCaptures");
    requireValid(capture);
    this.moveTo(call, stream, { capture, nodes: [...new Set([...(own?.nodes ?? []), ...nodes])] });
  }

  /** For a call that a capture forbids unless its mode is relaxed, or with `always` in every mode. */
  requireNone(call: NativeCall, always = false): void {
    const own = this.threadModes.get(call.warp) ?? MODE.global;
    const forbids = ({ mode, thread }: Capture): boolean =>
      Math.max(mode, own) <= (thread === call.warp ? MODE.threadLocal : MODE.global);
    for (const { capture } of this.points.values())
      if (always || forbids(capture)) throw breach(call, capture, "notDuringCapture");
  }

  /** For a call that cannot be captured. */
  requireOutside(call: NativeCall, stream: Stream): void {
    const point = this.points.get(stream);
    if (point) throw breach(call, point.capture, "notDuringCapture");
  }

  /** A call on the stream has failed. */
  spoil(call: NativeCall, stream: Stream): void {
    const point = this.points.get(stream);
    if (point) point.capture.spoiledAt ??= call.userRange();
  }

  /** With no point, the stream stops capturing. */
  moveTo(call: NativeCall, stream: Stream, point: CapturePoint | undefined): void {
    const { queue } = call.machine;
    if (point) this.points.set(stream, point);
    else this.points.delete(stream);
    // The host has one `call` object, which stands for whatever call is being made when these run.
    const take = (work: KeptWork): void =>
      work.kind === "marker" ? this.requireOutside(call, stream) : this.append(call, stream, workOf(work));
    queue.divert(stream, point && take);
    const blocked = [...this.points].find(([{ nonBlocking }]) => !nonBlocking)?.[1].capture;
    const refuse = (): never => {
      throw breach(call, blocked!, "usesDefaultStream");
    };
    queue.divert(queue.defaultStream, blocked && refuse);
  }
}
