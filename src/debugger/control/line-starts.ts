import { samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { Symbols } from "../symbols.ts";
import { has, isWarpOf, laneNumber, type ThreadId } from "../threads.ts";
import type { Sighting } from "./journal.ts";

/** The steps before an earlier moment. It is "none" if there is no such moment, and "unknown" if too little was seen. */
export type Earlier = number | "none" | "unknown";

/** Follows one thread through all or only the end of a run, and keeps where it last began a line. */
export class LineStarts {
  private latestStart: Earlier = "unknown";
  /** For each call that is under way, by depth: the start of its current line, and its last instruction. */
  private calls: ({ line?: SourceLine; start?: Earlier; steps: number; isWhole: boolean } | undefined)[] = [];
  /** Nothing of the thread came before what was seen. */
  private isComplete: boolean;
  private readonly symbols: Symbols;
  private readonly thread: ThreadId;

  constructor(symbols: Symbols, thread: ThreadId, isComplete: boolean) {
    this.symbols = symbols;
    this.thread = thread;
    this.isComplete = isComplete;
  }

  get latest(): Earlier {
    return this.latestStart === "unknown" ? this.nothing : this.latestStart;
  }

  private get nothing(): Earlier {
    return this.isComplete ? "none" : "unknown";
  }

  /** True if the instruction is the thread's. */
  add({ warp, lanes, steps, code, index, depth }: Sighting): boolean {
    if (!isWarpOf(warp, this.thread) || !has(lanes, laneNumber(this.thread))) return false;
    const { calls } = this;
    if (calls.length > depth + 1) calls.length = depth + 1;
    const owner = this.symbols.of(code);
    if (!owner) return true;
    // A call whose caller was seen has been seen from its start.
    const call = (calls[depth] ??= { steps, isWhole: this.isComplete || calls.some(Boolean) });
    const line = owner.statements[index];
    call.steps = steps;
    if (!line || samePlace(line, call.line)) return true;
    this.latestStart = call.start = call.isWhole || call.line ? steps : "unknown";
    call.line = line;
    return true;
  }

  /** Some of the thread's instructions were not seen. */
  forget(): void {
    this.calls = [];
    this.latestStart = "unknown";
    this.isComplete = false;
  }

  /** In the call at this depth or, if it has not begun a line, in a caller. */
  startWithin(depth: number): Earlier {
    return this.calls.slice(0, depth + 1).findLast((call) => call?.start !== undefined)?.start ?? this.nothing;
  }

  callInto(depth: number): Earlier {
    return this.calls.slice(0, depth).findLast((each) => each !== undefined)?.steps ?? this.nothing;
  }
}
