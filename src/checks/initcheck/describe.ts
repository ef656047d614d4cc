import type { Message } from "../../ir/message.ts";
import { isPadding } from "../../ir/padding.ts";
import { lowestLane, spellingAt } from "../../machine/views.ts";
import type { LaneMask, Position, Warp } from "../../machine/views.ts";
import type { IndexRange } from "../finding.ts";
import type { Description } from "../ledger.ts";
import { accessPhrase, allocationNotes, nameMemory, spelledAccess, spellLocation, stripOf } from "../naming.ts";
import type { NamedMemory } from "../naming.ts";
import { spellRanges } from "../ranges.ts";
import { actorPhrase, doneBy, joinPhrases, originNotes, userRange } from "../threads.ts";
import { causeOfGap, type GapCause, type Unwritten } from "./gap-causes.ts";
import { initcheckText as text } from "./messages.ts";
import type { WrittenBytes } from "./written-bytes.ts";

const PICTURED_RANGES = 256;

function unwrittenElements({ element, bytes }: NamedMemory, written: WrittenBytes): IndexRange[] {
  const ranges: { first: number; last: number }[] = [];
  for (let at = written.firstUnwritten(0, bytes); at >= 0 && ranges.length <= PICTURED_RANGES;) {
    const index = Math.floor(at / element.size);
    const open = ranges.at(-1);
    if (open?.last === index - 1) open.last = index;
    else ranges.push({ first: index, last: index });
    const next = (index + 1) * element.size;
    at = written.firstUnwritten(next, bytes - next);
  }
  return ranges;
}

function extentOfGap(
  { name, length, element }: NamedMemory,
  written: WrittenBytes,
  gaps: readonly IndexRange[],
): Message[] {
  if (length <= 1) return [];
  if (written.unwritten === written.size) return [text.message("noneWritten", { name })];
  // A struct may lack only some of its fields, which a list of elements cannot say.
  if (element.kind === "record") return [];
  if (gaps.length > PICTURED_RANGES) return [text.message("manyUnwritten", { name, length, first: gaps[0].first })];
  const count = gaps.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  return [text.message("someUnwritten", { name, length, count, elements: spellRanges(gaps) })];
}

function gapSentences(
  memory: NamedMemory,
  written: WrittenBytes,
  gaps: readonly IndexRange[],
  { sentence, saysExtent }: GapCause,
): Message[] {
  return [...(saysExtent ? [] : extentOfGap(memory, written, gaps)), ...(sentence ? [sentence] : [])];
}

function readFix({ allocation, written }: Unwritten, kind: "read" | "atomic"): Message {
  if (allocation.space === "shared") return text.message(kind === "atomic" ? "sharedCounterFix" : "sharedFix");
  if (allocation.origin === "heap") return text.message("heapFix");
  if (written.unwritten < written.size) return text.message("partlyWrittenFix");
  if (allocation.space === "managed") return text.message("managedFix");
  return text.message(kind === "atomic" ? "counterFix" : "noneWrittenFix");
}

/** The first unwritten byte from `offset` up to `end` that is not padding, or -1. */
function firstUnwrittenValue({ written, offset }: Unwritten, { element }: NamedMemory, end: number): number {
  let at = offset;
  while (at >= 0 && isPadding(element, at)) at = written.firstUnwritten(at + 1, end - at - 1);
  return at;
}

/** `end` is where the read that found it ends. */
export function describeRead(
  found: Unwritten,
  end: number,
  kind: "read" | "atomic",
  warp: Warp,
  lanes: LaneMask,
): Description {
  const { allocation, written } = found;
  const position = warp.position();
  const memory = nameMemory(allocation, spelledAccess(position, false), warp.block?.launch);
  const gaps = unwrittenElements(memory, written);
  const space = allocation.space === "shared" ? "shared" : "global";
  const value = firstUnwrittenValue(found, memory, end);
  const onlyPadding = value < 0 || (position.instruction.op === "load" && position.instruction.keepsRest === true);
  const offset = onlyPadding ? found.offset : value;
  const cause = onlyPadding ? {} : causeOfGap({ ...found, offset }, memory, gaps);
  const use = text.message(onlyPadding ? "readPadding" : kind, {
    actor: actorPhrase(warp, lowestLane(lanes)),
    what: accessPhrase(position, false, spellLocation(memory, offset, 1)),
  });
  return {
    kind: `uninit-${space}`,
    severity: onlyPadding ? "warning" : "error",
    range: userRange(position),
    title: text.message(onlyPadding ? "paddingTitle" : `${kind}Title`, { name: memory.label }),
    explanation: joinPhrases("sentences", [
      use,
      ...(onlyPadding ? [text.message("padding")] : gapSentences(memory, written, gaps, cause)),
    ]),
    fix: onlyPadding ? text.message("paddingFix") : (cause.fix ?? readFix(found, kind)),
    onRealGpu: text.message(onlyPadding ? "paddingOnGpu" : `${space}OnGpu`),
    inRealTool: allocation.space === "managed" ? undefined : text.message(`${space}InTool`),
    notes: [...allocationNotes(allocation, memory.name), ...(cause.notes ?? []), ...originNotes(position)],
    about: allocation,
    ...doneBy(warp, lanes, "reading", position),
    picture: stripOf(memory, "unwritten", gaps, offset),
  };
}

/** `position` is the call of a library such as cuBLAS. */
export function describeLibraryRead(found: Unwritten, position: Position): Description {
  const { allocation, written, offset } = found;
  const memory = nameMemory(allocation);
  const gaps = unwrittenElements(memory, written);
  const cause = causeOfGap(found, memory, gaps);
  const args = { callee: spellingAt(position)?.callee ?? "", location: spellLocation(memory, offset, 1) };
  return {
    kind: "uninit-global",
    severity: "error",
    range: userRange(position),
    title: text.message("readTitle", { name: memory.name }),
    explanation: joinPhrases("sentences", [
      text.message("libraryRead", args),
      ...gapSentences(memory, written, gaps, cause),
    ]),
    fix: cause.fix ?? text.message("libraryReadFix"),
    onRealGpu: text.message("globalOnGpu"),
    notes: [...allocationNotes(allocation), ...(cause.notes ?? []), ...originNotes(position)],
    about: allocation,
    picture: stripOf(memory, "unwritten", gaps, offset),
  };
}

export function describeCopy(found: Unwritten, end: number, position: Position): Description {
  const { allocation, written } = found;
  const memory = nameMemory(allocation);
  const gaps = unwrittenElements(memory, written);
  const value = firstUnwrittenValue(found, memory, end);
  const onlyPadding = value < 0;
  const offset = onlyPadding ? found.offset : value;
  const args = { callee: spellingAt(position)?.callee ?? "cudaMemcpy", location: spellLocation(memory, offset, 1) };
  const cause = onlyPadding ? {} : causeOfGap({ ...found, offset }, memory, gaps);
  const sentences = onlyPadding
    ? [text.message("copyPadding", args), text.message("padding")]
    : [text.message("copy", args), ...gapSentences(memory, written, gaps, cause)];
  return {
    kind: "uninit-global",
    severity: onlyPadding ? "warning" : "error",
    range: userRange(position),
    title: text.message(onlyPadding ? "paddingTitle" : "copyTitle", { name: memory.name }),
    explanation: joinPhrases("sentences", sentences),
    fix: onlyPadding ? text.message("paddingFix") : (cause.fix ?? text.message("copyFix")),
    onRealGpu: text.message(onlyPadding ? "paddingOnGpu" : "globalOnGpu"),
    inRealTool: text.message("globalInTool"),
    notes: [...allocationNotes(allocation), ...(cause.notes ?? []), ...originNotes(position)],
    about: allocation,
    picture: stripOf(memory, "unwritten", gaps, offset),
  };
}
