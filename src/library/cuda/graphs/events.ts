/** Events in graphs, and events that order the streams of a capture. */
import { lineInFile } from "../../../ir/places.ts";
import type { NativeCall } from "../../../machine/native.ts";
import type { Context, EventState } from "../context.ts";
import { invalidValue } from "../failure.ts";
import { breach } from "./captures.ts";
import type { NodeWork } from "./graph.ts";
import { graphReason } from "./messages.ts";

export function recordingOf(context: Context, event: EventState): NodeWork {
  return {
    kind: "eventRecord",
    queue(call, stream) {
      event.captured = undefined;
      return (event.latest = context.checkpoint(call, stream)).marker;
    },
  };
}

export function waitFor(event: EventState): NodeWork {
  return { kind: "eventWait", queue: (call, stream) => call.machine.queue.mark(stream, event.latest?.marker) };
}

/** For a call that needs the event to stand for a moment. */
export function requireUncaptured(call: NativeCall, event: EventState): EventState {
  const capture = event.captured?.capture;
  if (!capture) return event;
  if (!capture.hasEnded) throw breach(call, capture, "capturedEvent");
  throw invalidValue(graphReason("capturedEvent", { line: lineInFile(capture.beganAt) }));
}
