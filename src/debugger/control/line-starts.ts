import { samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { Symbols } from "../symbols.ts";
import { has, isWarpOf, laneNumber, type ThreadId } from "../threads.ts";
import type { Sighting, Skipped } from "./lookout.ts";

/** The steps before an earlier moment. It is "none" if there is no such moment, and "unknown" if too little was seen. */
export type Earlier = number | "none" | "unknown";

/** A call that is under way: the start of its current line, and its last instruction. */
interface Call {
  line?: SourceLine;
  start?: Earlier;
  steps: Earlier;
  readonly isWhole: boolean;
}

/** Follows one thread through all or only the end of a run, and keeps where it last began a line. */
export class LineStarts {
  /** Of a line in any call. */
  latest: Earlier;
  /** By depth. */
  private calls: (Call | undefined)[] = [];
  /** Nothing of the thread came before what was seen. */
  private isComplete: boolean;
  private readonly symbols: Symbols;
  private readonly thread: ThreadId;

  constructor(symbols: Symbols, thread: ThreadId, isComplete: boolean) {
    this.symbols = symbols;
    this.thread = thread;
    this.isComplete = isComplete;
    this.latest = this.nothing;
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
    const call = (calls[depth] ??= this.newCall());
    const line = owner.statements[index];
    call.steps = steps;
    if (line && !samePlace(line, call.line)) this.begin(call, line, steps, call.line !== undefined);
    return true;
  }

  private begin(call: Call, line: SourceLine, steps: number, followsAnother: boolean): void {
    this.latest = call.start = call.isWhole || followsAnother ? steps : "unknown";
    call.line = line;
  }

  /** For the host. Compiled code tells of the lines of its own call, and leaves those of its callees unknown. */
  skip(skipped: Skipped | undefined): void {
    if (!skipped) return this.forget();
    const { calls } = this;
    const { run, steps, frameDepth } = skipped;
    const { outline, line, deeperStatementAfter = -1 } = run;
    const depth = frameDepth + outline.depth;
    calls.length = Math.min(calls.length, depth + 1);
    if (outline.userDepths.has(outline.depth)) (calls[depth] ??= this.newCall()).steps = "unknown";
    for (const deeper of outline.userDepths)
      if (deeper > outline.depth) calls[frameDepth + deeper] = { start: "unknown", steps: "unknown", isWhole: false };
    const own = calls[depth]!;
    const isNew = line && (line.followsAnother || !samePlace(line.line, own.line));
    if (isNew) this.begin(own, line.line, steps + line.after, line.followsAnother || own.line !== undefined);
    if (deeperStatementAfter > (isNew ? line.after : -1)) this.latest = "unknown";
  }

  /** A call whose caller was seen has been seen from its start. */
  private newCall(): Call {
    return { steps: "unknown", isWhole: this.isComplete || this.calls.some(Boolean) };
  }

  /** Some of the thread's instructions were not seen. */
  private forget(): void {
    this.calls = [];
    this.latest = "unknown";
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
