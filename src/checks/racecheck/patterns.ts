import type { Access } from "../../ir/instructions.ts";
import type { MessageArgument } from "../../ir/message.ts";
import { comparePlaces, lineInFile } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { spellingAt } from "../../machine/views.ts";
import type { Position } from "../../machine/views.ts";
import { spelledAccess } from "../naming.ts";
import { calleeAt, onSameLine, userRange } from "../threads.ts";
import { areOnOnePath, leadsTo, partingFrames } from "./code-paths.ts";
import type { FramePair } from "./code-paths.ts";
import { reachOf } from "./race-log.ts";
import type { Party, Race, RacingPair } from "./race-log.ts";
import type { Site } from "./sites.ts";

/** Races that CUDA programmers accept. */
export type Idiom = "sameValue" | "flag" | "casLoop";

/** A thread that finds nothing to swap never reaches the atomic, so the code is looked at as well as the run. */
function opensCasLoop(read: Site, atomic: Site): boolean {
  if (read.kind !== "read" || atomic.kind !== "atomic") return false;
  const [reader, swapper] = [read.position.user, atomic.position.user];
  const comesBefore = reader.function === swapper.function && reader.index < swapper.index;
  return read.opensCasLoop || (comesBefore && !!calleeAt(swapper)?.startsWith("atomicCAS"));
}

/** A volatile or atomic write, after a fence that reaches the other side of the race. */
function setsFlag({ fenced }: Site, race: Race): boolean {
  const reach = reachOf(race);
  return fenced === "device" || (fenced === "block" && (reach === "warp" || reach === "block"));
}

/**
 * A volatile or atomic read that waits in a loop. A single test of the value counts too, unless the reader can go on
 * to make the write itself, as in `if (owner == 0) owner = me`. Only an atomic does that safely.
 */
function polls(reader: Site, writer: Site): boolean {
  if (reader.kind === "write" || (reader.kind === "read" && !reader.volatile) || !reader.use.tested) return false;
  if (reader.use.endsLoop || reader.kind === "atomic") return true;
  const frames = partingFrames(reader.position, writer.position);
  return !!frames && !leadsTo(...frames);
}

/**
 * `while (busy) {} busy = 1; ... busy = 0;` The second thread waits for the flag and then sets it, on its way to the
 * very store with which the first thread cleared it. That is a lock without an atomic, and not a hand-over.
 */
function isPlainLock({ first: { site: clearing }, second: { site: setting }, answersFlag }: Race): boolean {
  const { instruction } = clearing.position;
  if (!answersFlag || setting.fenced !== "none" || instruction.op !== "store") return false;
  const frames = partingFrames(setting.position, clearing.position);
  return instruction.value.kind === "constant" && !!frames && areOnOnePath(frames);
}

function isOnFlag(race: Race): boolean {
  if (isPlainLock(race)) return false;
  const [first, second] = [race.first.site, race.second.site];
  if (setsFlag(first, race) && (race.answersFlag || polls(second, first))) return true;
  return setsFlag(second, race) && polls(first, second);
}

export function idiomOf(race: Race): Idiom | undefined {
  const { first, second, sameValue } = race;
  if (isBetweenAtomics(race)) return undefined;
  if (!race.lockFlaw && isOnFlag(race)) return "flag";
  if (opensCasLoop(first.site, second.site) || opensCasLoop(second.site, first.site)) return "casLoop";
  return sameValue ? "sameValue" : undefined;
}

export function linesOf({ first, second }: Race): [SourceLine, SourceLine] {
  const [a, b] = [first.site.position, second.site.position];
  return compareInSource(a, b) <= 0 ? [userRange(a), userRange(b)] : [userRange(b), userRange(a)];
}

/** Where the two accesses, or the calls that lead to them, are in one function: the earlier in its code first. */
export function framesInOrder({ first, second }: Race): FramePair | undefined {
  const frames = partingFrames(first.site.position, second.site.position);
  if (!frames || frames[0].function !== frames[1].function) return undefined;
  return frames[0].index < frames[1].index ? frames : [frames[1], frames[0]];
}

/** Lines of two files have no order, so there the calls that lead to them decide. */
function compareInSource(a: Position, b: Position): number {
  const [one, other] = (userRange(a).file !== userRange(b).file && partingFrames(a, b)) || [a, b];
  return comparePlaces(userRange(one), userRange(other));
}

/** For "between lines {{first}} and {{second}}". A file that holds both is named once. */
export function betweenPhrases([first, second]: readonly SourceLine[]): Record<"first" | "second", MessageArgument> {
  return { first: first.file === second.file ? first.line : lineInFile(first), second: lineInFile(second) };
}

export function spellingOf({ site }: Party): Access | undefined {
  return spelledAccess(site.position, site.kind !== "read");
}

/** For memory that has no name of its own: how the access spells it, or else the call that is given the pointer. */
export function memoryNameAt({ position, kind }: Site): Access | undefined {
  const access = spelledAccess(position, kind !== "read");
  if (access) return access;
  // A copy's destination comes before its source.
  const pointers = spellingAt(position)?.pointers.filter((each) => each !== undefined) ?? [];
  const { text, element } = (kind === "read" && pointers[1]) || pointers[0] || {};
  const base = text?.replace(/\s*[+[].*$/, "").replace(/^\*.*/, "($&)");
  return text && base ? { text, base, element: element ?? { kind: "unsigned", name: "char", size: 1 } } : undefined;
}

/** The read and the plain write of a race, if it is between two such accesses by threads of one launch. */
export function readAndWrite({ first, second }: Race): [read: Party, write: Party] | undefined {
  if (first.by !== "thread" || second.by !== "thread" || first.span.launch !== second.span.launch) return undefined;
  const [read, write] = first.site.kind === "read" ? [first, second] : [second, first];
  return read.site.kind === "read" && write.site.kind === "write" ? [read, write] : undefined;
}

function isOneStore({ first, second }: Race): boolean {
  return first.site.kind === "write" && first.site.position === second.site.position;
}

/** Several threads store to one element at once. This leaves out scans and trees, where the element's owner changes by step. */
function isCollision({ example, inStep }: RacingPair): boolean {
  return isOneStore(example) && (inStep || reachOf(example) === "grid" || example.size === example.allocation.size);
}

/** `total += x` or `if (x > *best) *best = x`, as opposed to `s[t] += s[t + 1]`. */
function isLostUpdate(race: Race, all: readonly RacingPair[]): boolean {
  const [read, write] = readAndWrite(race) ?? [];
  const code = read && spellingOf(read)?.text;
  if (!read || !write || code === undefined || code !== spellingOf(write)?.text) return false;
  const [readAt, writeAt] = [read.site.position, write.site.position];
  const stores = all.filter(({ example }) =>
    [example.first, example.second].every(({ site }) => site.position.instruction === write.site.position.instruction),
  );
  return stores.length === 0
    ? onSameLine(readAt, writeAt)
    : compareInSource(readAt, writeAt) <= 0 && stores.some(isCollision);
}

/** `s[t] += s[t + 1]` */
export function isInPlaceStep(race: Race): boolean {
  return onSameLine(race.first.site.position, race.second.site.position) && readAndWrite(race) !== undefined;
}

function readsWhatWasWritten(race: Race): boolean {
  const [read, write] = readAndWrite(race) ?? [];
  return write === race.first && !!read && compareInSource(write.site.position, read.site.position) < 0;
}

export function involvesAtomic({ first, second }: Race): boolean {
  return first.site.kind === "atomic" || second.site.kind === "atomic";
}

/** Two atomics race only if one of them has the scope of a block. */
function isBetweenAtomics({ first, second }: Race): boolean {
  return first.site.kind === "atomic" && second.site.kind === "atomic";
}

/** The mistake that a group of races points to, which decides the advice. */
export type Pattern = Idiom | "lock" | "plainLock" | "scope" | "lostUpdate" | "halfAtomic" | "overlap" | "unordered";

/** One mistake makes many pairs of accesses race. This picks the one that shows it best. */
export function diagnose(pairs: readonly RacingPair[]): { readonly pattern: Pattern; readonly lead: Race } {
  const score = ({ rank, example }: RacingPair): number => 2 * rank + Number(readsWhatWasWritten(example));
  const ranked = pairs.toSorted((a, b) => score(b) - score(a) || a.tally.order - b.tally.order);
  const errors = ranked.filter(({ example }) => !idiomOf(example));
  if (errors.length === 0) return { pattern: idiomOf(ranked[0].example)!, lead: ranked[0].example };

  const underLock = errors.find(({ example }) => example.lockFlaw);
  if (underLock) return { pattern: "lock", lead: underLock.example };
  const plainLock = errors.find(({ example }) => isPlainLock(example));
  if (plainLock) return { pattern: "plainLock", lead: plainLock.example };
  const betweenAtomics = errors.find(({ example }) => isBetweenAtomics(example));
  if (betweenAtomics) return { pattern: "scope", lead: betweenAtomics.example };
  const update = errors.find(({ example }) => isLostUpdate(example, pairs));
  if (update) return { pattern: "lostUpdate", lead: update.example };
  const halfAtomic = errors.find(({ example }) => involvesAtomic(example));
  if (halfAtomic) return { pattern: "halfAtomic", lead: halfAtomic.example };
  // Threads that mostly store the same value are setting a first value, and their index is not at fault.
  const overlap = errors.find((pair) => isCollision(pair) && 2 * pair.sameValues <= pair.tally.occurrences);
  const lead = overlap ?? errors.find(({ example }) => !isOneStore(example)) ?? errors[0];
  return { pattern: isOneStore(lead.example) ? "overlap" : "unordered", lead: lead.example };
}
