// Why a part of an array in global memory was left unwritten, as far as the shape of the gap tells.
import { spellSize } from "../../ir/coordinates.ts";
import type { Message, Note } from "../../ir/message.ts";
import type { Allocation, Launch } from "../../machine/views.ts";
import type { IndexRange } from "../finding.ts";
import { type NamedMemory, pitchFix } from "../naming.ts";
import { spellRanges } from "../ranges.ts";
import { launchNotes, launchShape, linePhrase } from "../threads.ts";
import type { Writer } from "./last-writers.ts";
import { initcheckText as text } from "./messages.ts";
import type { WrittenBytes } from "./written-bytes.ts";

const POINTER_BYTES = 8;
/** How many elements one thread usually writes. */
const USUAL_SHARES = [1, 2, 3, 4, 8];

/** A byte that was used before it was written. */
export interface Unwritten {
  readonly allocation: Allocation;
  readonly written: WrittenBytes;
  readonly offset: number;
  readonly writer?: Writer;
}

export interface GapCause {
  readonly sentence?: Message;
  /** The sentence says which part is unwritten, and better than a list of elements would. */
  readonly saysExtent?: boolean;
  /** Absent where the usual advice is the best. */
  readonly fix?: Message;
  readonly notes?: readonly Note[];
}

/** The use, or what filled the memory, took the rows to lie one right after another. */
function ignoredPitch({ allocation: { rows }, written, offset }: Unwritten, memory: NamedMemory): GapCause | undefined {
  if (!rows || rows.width === rows.pitch) return undefined;
  const isBetweenRows = offset % rows.pitch >= rows.width;
  if (!isBetweenRows && written.firstUnwritten(rows.width, 1) >= 0) return undefined;
  return {
    sentence: text.message(isBetweenRows ? "betweenRows" : "filledBetweenRows", { ...rows, name: memory.name }),
    saysExtent: true,
    fix: pitchFix(rows, memory.element.name),
  };
}

/** Just the start was filled, by a copy or memset whose size shows a well-known slip. */
function shortTransfer({ written }: Unwritten, { element, length, bytes }: NamedMemory): GapCause | undefined {
  const size = written.lastTransfer;
  if (size === 0 || written.firstUnwritten(0, bytes) !== size || bytes - written.unwritten !== size) return undefined;
  if (size === length) return { fix: text.message("inElementsFix", { length, type: element.name }) };
  return { fix: text.message(size === POINTER_BYTES ? "pointerSizeFix" : "shortTransferFix", { size, bytes }) };
}

/** What a grid leaves out if it is too small. */
interface Shortfall {
  readonly part: Message;
  /** Less than one block is missing, as when a division rounds down. */
  readonly isRoundedDown: boolean;
}

const span = (first: number, end: number): string => spellRanges([{ first, last: end - 1 }]);

/** Each block wrote the same number of elements of a list: one, or a few for each of its threads. */
function shortfallInList(launch: Launch, length: number, gap: IndexRange, filled: number): Shortfall | undefined {
  const perBlock = gap.first / launch.blockCount;
  const perThread = perBlock / launch.threadsPerBlock;
  const isRegular = (perBlock === 1 && launch.blockCount > 1) || USUAL_SHARES.includes(perThread);
  if (!isRegular || gap.last !== length - 1 || filled > gap.first) return undefined;
  const count = length - gap.first;
  const part = text.message("elements", { count, range: span(gap.first, length), length });
  return { part, isRoundedDown: count < perBlock || (count === 1 && perBlock === 1) };
}

/** Each thread wrote one element of a matrix. Either axis of the grid may stand for the columns. */
function shortfallInMatrix(launch: Launch, length: number, gap: IndexRange, filled: number): Shortfall | undefined {
  const { gridDim, blockDim } = launch;
  const axes = (["x", "y"] as const).map((axis) => ({ threads: gridDim[axis] * blockDim[axis], step: blockDim[axis] }));
  if (axes[1].threads === 1) return undefined;
  for (const [across, down] of [axes, axes.toReversed()]) {
    const lacksColumns = gap.first === across.threads && gap.last < length - 1;
    const width = lacksColumns ? gap.last + 1 : gap.first / down.threads;
    const height = length / width;
    if (!Number.isInteger(width) || !Number.isInteger(height)) continue;
    if (filled !== Math.min(width, across.threads) * Math.min(height, down.threads)) continue;
    const args = { columns: span(across.threads, width), rows: span(down.threads, height), width, height };
    const missing = !lacksColumns ? "rows" : height > down.threads ? "columnsAndRows" : "columns";
    const isRoundedDown = width - across.threads < across.step && height - down.threads < down.step;
    return { part: text.message(missing, args), isRoundedDown };
  }
  return undefined;
}

function leftByLaunch({ writer }: Unwritten, memory: NamedMemory, [gap]: readonly IndexRange[]): GapCause | undefined {
  if (!writer) return undefined;
  const { launch } = writer;
  const { length, element, name } = memory;
  const { kernel, grid, block } = launchShape(launch);
  const args = {
    kernel,
    name,
    line: linePhrase(launch.task.queuedAt),
    grid: spellSize(grid),
    block: spellSize(block),
    count: launch.blockCount * launch.threadsPerBlock,
  };
  const notes = launchNotes(launch);
  if (writer.bytes === 0) return { sentence: text.message("wroteNothing", args), notes };
  const filled = writer.bytes / element.size;
  const shortfall = shortfallInMatrix(launch, length, gap, filled) ?? shortfallInList(launch, length, gap, filled);
  if (shortfall) {
    const fix = text.message(shortfall.isRoundedDown ? "roundUpFix" : "largerGridFix");
    return { sentence: text.message("neverCovered", { ...args, part: shortfall.part }), saysExtent: true, fix, notes };
  }
  const fix = args.count >= length && element.kind !== "record" ? text.message("skippedFix", args) : undefined;
  return { sentence: text.message("lastWriter", args), fix, notes };
}

/** `gaps` are the unwritten elements. */
export function causeOfGap(found: Unwritten, memory: NamedMemory, gaps: readonly IndexRange[]): GapCause {
  return ignoredPitch(found, memory) ?? shortTransfer(found, memory) ?? leftByLaunch(found, memory, gaps) ?? {};
}
