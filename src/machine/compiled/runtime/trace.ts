// What traced blocks have done to global memory, kept until JavaScript has passed it on to racecheck (device/trace.ts).
import { giveUp } from "./callers";
import {
  EVENT_ALIVE,
  EVENT_BYTES,
  EVENT_CLOCK,
  EVENT_KIND,
  EVENT_LANES,
  EVENT_SITE,
  EVENT_WARP,
  LANE_RECORD_BYTES,
  SITE,
  SITE_STEPS,
  TRACE_FULL,
  TRACED_ACCESS,
  TRACED_END,
  WARP_ALIVE,
  WARP_CLOCK,
  WARP_FIRST_THREAD,
} from "./layout";

export let isTracing = false;
/** Past the last event of the blocks that have ended. */
export let traceEnd: usize = 0;
let start: usize = 0;
let end: usize = 0;
let next: usize = 0;
let blockHasAccess = false;

/** With the size 0, nothing is traced. It also empties the trace, but for the block under way. */
export function provideTrace(address: usize, size: usize): void {
  const kept = address === start ? next - traceEnd : 0;
  memory.copy(address, traceEnd, kept);
  isTracing = size > 0;
  start = traceEnd = address;
  next = address + kept;
  end = address + size;
}

export function isTraceFilling(): bool {
  return traceEnd - start > (end - start) / 8;
}

export function beginTraceOfBlock(): void {
  next = traceEnd;
  blockHasAccess = false;
}

/** Gives the event's address. The records of an access's lanes follow it. */
export function addEvent(kind: i32, lanes: u32, clock: f64): usize {
  const event = next;
  const size: usize = EVENT_BYTES + (kind === TRACED_ACCESS ? popcnt(lanes) * LANE_RECORD_BYTES : 0);
  if (size + EVENT_BYTES > end - event) giveUp(TRACE_FULL);
  next += size;
  if (kind === TRACED_ACCESS) blockHasAccess = true;
  store<i32>(event, kind, EVENT_KIND);
  store<u32>(event, lanes, EVENT_LANES);
  store<f64>(event, clock, EVENT_CLOCK);
  return event;
}

export function addWarpEvent(kind: i32, lanes: u32, warp: usize): usize {
  const event = addEvent(kind, lanes, load<f64>(warp, WARP_CLOCK) + <f64>load<i32>(SITE_STEPS));
  store<u32>(event, load<u32>(warp, WARP_FIRST_THREAD) >>> 5, EVENT_WARP);
  store<u32>(event, load<u32>(warp, WARP_ALIVE), EVENT_ALIVE);
  store<u32>(event, load<u32>(SITE), EVENT_SITE);
  return event;
}

/** The event has the block's index in place of a clock, and its last clock in place of lanes. A block that has accessed nothing is left out. */
export function endTraceOfBlock(index: f64, clock: f64): void {
  if (!blockHasAccess) return;
  addEvent(TRACED_END, <u32>min<f64>(clock, u32.MAX_VALUE), index);
  traceEnd = next;
}
