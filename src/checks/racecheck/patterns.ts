import type { Access } from "../../ir/instructions.ts";
import type { MessageArgument } from "../../ir/message.ts";
import { comparePlaces, lineInFile } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { Position } from "../../machine/views.ts";
import { spelledAccess } from "../naming.ts";
import { calleeAt, onSameLine, userFrames, userRange } from "../threads.ts";
import { reachOf } from "./race-log.ts";
import type { Party, Race, RacingPair } from "./race-log.ts";
import type { Site } from "./sites.ts";

/** Races that CUDA programmers accept. */
export type Idiom = "sameValue" | "flag" | "casLoop";

/** A thread that finds nothing to swap leaves the loop after its first read, so the code tells where the run does not. */
function opensCasLoop(read: Site, atomic: Site): boolean {
  if (read.kind !== "read" || atomic.kind !== "atomic") return false;
  const [reader, swapper] = [read.position.user, atomic.position.user];
  const comesBefore = reader.function === swapper.function && reader.index < swapper.index;
  return read.opensCasLoop || (comesBefore && !!calleeAt(swapper)?.startsWith("atomicCAS"));
}

export function idiomOf({ first, second, sameValue }: Race): Idiom | undefined {
  const sites = [first.site, second.site];
  const isStrong = ({ kind, manner }: Site): boolean => kind === "atomic" || manner !== "plain";
  if (sites.every(isStrong) && sites.some(({ manner }) => manner === "signal")) return "flag";
  if (opensCasLoop(first.site, second.site) || opensCasLoop(second.site, first.site)) return "casLoop";
  return sameValue ? "sameValue" : undefined;
}

export function linesOf({ first, second }: Race): [SourceLine, SourceLine] {
  const [a, b] = [first.site.position, second.site.position];
  return compareInSource(a, b) <= 0 ? [userRange(a), userRange(b)] : [userRange(b), userRange(a)];
}

/** The outermost frames at which two call stacks differ. They are in one function, unless the kernels differ. */
export function partingFrames(a: Position, b: Position): [Position, Position] | undefined {
  const [ours, theirs] = [a, b].map((position) => userFrames(position).reverse());
  const depth = ours.findIndex((frame, at) => frame.instruction !== theirs[at]?.instruction);
  return ours[depth] && theirs[depth] && [ours[depth], theirs[depth]];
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

/** Its read and its plain write, if it is between two such accesses of threads in one launch. */
function readAndWrite({ first, second }: Race): [read: Party, write: Party] | undefined {
  if (first.by !== "thread" || second.by !== "thread" || first.span.launch !== second.span.launch) return undefined;
  const [read, write] = first.site.kind === "read" ? [first, second] : [second, first];
  return read.site.kind === "read" && write.site.kind === "write" ? [read, write] : undefined;
}

function isOneStore({ first, second }: Race): boolean {
  return first.site.kind === "write" && first.site.position === second.site.position;
}

/** Several threads are given one element at a store. In a scan or a tree, it passes between them from step to step. */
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

/** The mistake that a group of races points to, which decides the advice. */
export type Pattern = Idiom | "lostUpdate" | "halfAtomic" | "overlap" | "unordered";

/** One mistake makes many pairs of accesses race. This picks the one that shows it best. */
export function diagnose(pairs: readonly RacingPair[]): { readonly pattern: Pattern; readonly lead: Race } {
  const rank = ({ gravity, example }: RacingPair): number => 2 * gravity + Number(readsWhatWasWritten(example));
  const ranked = pairs.toSorted((a, b) => rank(b) - rank(a) || a.tally.order - b.tally.order);
  const errors = ranked.filter(({ example }) => !idiomOf(example));
  if (errors.length === 0) return { pattern: idiomOf(ranked[0].example)!, lead: ranked[0].example };

  const update = errors.find(({ example }) => isLostUpdate(example, pairs));
  if (update) return { pattern: "lostUpdate", lead: update.example };
  const halfAtomic = errors.find(({ example }) => involvesAtomic(example));
  if (halfAtomic) return { pattern: "halfAtomic", lead: halfAtomic.example };
  // Threads that all store a first value differ only where another access got in between.
  const overlap = errors.find((pair) => isCollision(pair) && 2 * pair.sameValues <= pair.tally.occurrences);
  const lead = overlap ?? errors.find(({ example }) => !isOneStore(example)) ?? errors[0];
  return { pattern: isOneStore(lead.example) ? "overlap" : "unordered", lead: lead.example };
}
