import { axesOf, spellIndex, spellSize } from "../ir/coordinates.ts";
import type { Message, Note } from "../ir/message.ts";
import { lineInFile, placeKey, samePlace } from "../ir/places.ts";
import type { SourceRange } from "../ir/source.ts";
import { coordinates, lanesOf, spellingAt, WARP_SIZE } from "../machine/views.ts";
import type { Block, Dim3, LaneMask, Launch, Position, Warp } from "../machine/views.ts";
import type { CodeFrame, DeviceThread } from "./evidence.ts";
import type { Dimensions, LaunchShape, Moment, StackFrame, ThreadGroup, ThreadState } from "./finding.ts";
import type { Description } from "./ledger.ts";
import { phrases } from "./phrases.ts";
import { spellRanges, toRanges } from "./ranges.ts";

const KEPT_FRAMES = 16;

export function userRange(position: Position): SourceRange {
  return position.user.instruction.range;
}

/** For the `{{line}}` of a sentence. */
export function linePhrase(position: Position): Message {
  return lineInFile(userRange(position));
}

/** For telling one cause from another. */
export function lineKey(position: Position): string {
  return placeKey(userRange(position));
}

export function onSameLine(a: Position, b: Position): boolean {
  return samePlace(userRange(a), userRange(b));
}

/** What the user's code calls at a position. */
export function calleeAt(position: Position): string | undefined {
  return spellingAt(position)?.callee;
}

/** It is in a library's own kernel, and not in a functor of the program's that the kernel calls. */
export function isInLibraryKernel(position: Position): boolean {
  return position.function.side === "device" && position.user.function.side === "host";
}

/** Innermost first. */
export function userFrames(position: Position): Position[] {
  const frames: Position[] = [];
  for (let frame: Position | undefined = position; frame && frames.length < KEPT_FRAMES; frame = frame.caller) {
    // Below `main` lie the host's entry and the procedure that it calls, which are the compiler's.
    const isEntry = !frame.caller?.caller && frame.function.side === "host" && frames.length > 0;
    if (!frame.instruction.range.library && !isEntry) frames.push(frame);
  }
  return frames;
}

function stackOf(position: Position): StackFrame[] {
  return userFrames(position).map((frame) => ({ function: frame.function.name, range: frame.instruction.range }));
}

export function codeFrames(position: Position): CodeFrame[] {
  return userFrames(position).map(({ function: { signature }, instruction: { range }, index }) => ({
    signature,
    file: range.file,
    line: range.line,
    instruction: index,
  }));
}

function triple({ x, y, z }: Dim3): Dimensions {
  return [x, y, z];
}

export function spellBlock(launch: Launch, block: number): string {
  return spellIndex(block, triple(launch.gridDim));
}

export function spellThreads(launch: Launch, threads: readonly number[]): string {
  return spellRanges(toRanges(threads), triple(launch.blockDim));
}

export function threadPhrase(launch: Launch, block: number, thread: number): Message {
  return phrases.message("thread", { thread: spellThreads(launch, [thread]), block: spellBlock(launch, block) });
}

/** Begins a sentence: "In `scale`, thread 5 of block 0", or "Host code". */
export function actorPhrase(warp: Warp, lane: number): Message {
  if (!warp.block) return phrases.message("onHost");
  const { launch, index } = warp.block;
  const thread = threadPhrase(launch, index, threadOf(warp, lane));
  return phrases.message("inKernel", { kernel: launch.name, thread });
}

export function threadOf(warp: Warp, lane: number): number {
  return warp.index * WARP_SIZE + lane;
}

export function threadsOf(warp: Warp, lanes: LaneMask): number[] {
  return lanesOf(lanes).map((lane) => threadOf(warp, lane));
}

export function lanesPhrase(lanes: LaneMask): Message {
  const list = lanesOf(lanes);
  return phrases.message("lanes", { count: list.length, lanes: spellRanges(toRanges(list)) });
}

export function joinPhrases(joint: "list" | "sentences", parts: readonly Message[]): Message {
  return parts.reduceRight((rest, first) => phrases.message(joint, { first, rest }));
}

export function threadGroup(
  { launch, index: block }: Pick<Block, "launch" | "index">,
  members: number[],
  state: ThreadState,
  position: Position,
): ThreadGroup {
  const threads = toRanges(members);
  const range = userRange(position);
  const count = members.length;
  const label = phrases.message(state, { count, threads: spellThreads(launch, members), line: lineInFile(range) });
  return { block, threads, count, state, range, stack: stackOf(position), label };
}

export function launchShape(launch: Launch): LaunchShape {
  const { index, name, gridDim, blockDim } = launch;
  return { index, kernel: name, grid: triple(gridDim), block: triple(blockDim) };
}

export function momentOf(launch: Launch, block: number, thread: number, clock: number): Moment {
  return { launch: launch.index, block, warp: Math.floor(thread / WARP_SIZE), clock, thread };
}

/** The parts of a description that say which lanes of a warp did it, and when. None for the host. */
export function doneBy(
  warp: Warp,
  lanes: LaneMask,
  state: ThreadState,
  position: Position,
): Pick<Description, "groups" | "launch" | "moment"> {
  if (!warp.block) return {};
  const { launch, index } = warp.block;
  const threads = threadsOf(warp, lanes);
  return {
    groups: [threadGroup(warp.block, threads, state, position)],
    launch: launchShape(launch),
    moment: momentOf(launch, index, threads[0], warp.clock),
  };
}

export function deviceThread(block: Pick<Block, "launch" | "index">, thread: number, position: Position): DeviceThread {
  const { launch } = block;
  return {
    stack: codeFrames(position),
    threadIdx: triple(coordinates(thread, launch.blockDim)),
    blockIdx: triple(coordinates(block.index, launch.gridDim)),
    hostStack: codeFrames(launch.task.queuedAt),
  };
}

/** The macro that a place comes from, and the calls that led to it. */
export function originNotes(position: Position): Note[] {
  const { macro } = userRange(position);
  const frames = userFrames(position);
  const calls = frames.slice(1).map((caller, inner) => {
    const { name } = frames[inner].function;
    const message = phrases.message(name.startsWith("(lambda") ? "lambdaCalledHere" : "calledHere", { function: name });
    return { message, range: caller.instruction.range };
  });
  const distinct = calls.filter((call, at) => calls.findIndex((other) => other.range === call.range) === at);
  if (!macro || macro.definition.library) return distinct;
  return [{ message: phrases.message("inMacro", { name: macro.name }), range: macro.definition }, ...distinct];
}

export function launchNotes(launch: Launch | undefined): Note[] {
  if (!launch || launch.kernel.range.library) return [];
  const args = {
    kernel: launch.name,
    grid: spellSize(triple(launch.gridDim)),
    block: spellSize(triple(launch.blockDim)),
  };
  return [{ message: phrases.message("launchedHere", args), range: userRange(launch.task.queuedAt) }];
}

export function numberingNotes({ blockDim }: Launch): Note[] {
  return axesOf(triple(blockDim)) === 1
    ? []
    : [{ message: phrases.message("numbering", { shape: spellSize(triple(blockDim)) }) }];
}
