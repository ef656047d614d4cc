// Where a profiled launch keeps its counts. device/counters.ts is the other side.
import { COUNTERS } from "./layout";

let counterBytes: usize = 0;
export let memos: usize = 0;

/** The counters are followed by their copy as of the last block's end, and then by the memos. */
export function provideCounters(address: usize, size: usize): void {
  store<usize>(COUNTERS, address);
  counterBytes = size;
  memos = address + 2 * size;
}

/** At the end of a block. */
export function keepCounts(): void {
  const counters = load<usize>(COUNTERS);
  for (let at: usize = 0; at < counterBytes; at += 16)
    v128.store(counters + counterBytes + at, v128.load(counters + at));
}
