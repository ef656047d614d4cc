import { distinctPlaces, hasPlace, samePlace } from "../ir/places.ts";
import type { SourceRange } from "../ir/source.ts";
import { TOOL_OF_KIND } from "./finding.ts";
import type { Finding, FindingKind } from "./finding.ts";
import { blocksOf, evidenceOf } from "./ledger.ts";
import type { Description, Draft } from "./ledger.ts";

/** Ids are still in the order found. */
type Found = Finding & Pick<Description, "about" | "staysInside" | "madeAt" | "blames">;

interface Rule {
  readonly causes: readonly FindingKind[];
  readonly effects: readonly FindingKind[];
  holds(cause: Found, effect: Found): boolean;
}

const KERNEL_FAULTS = ["invalid-read", "invalid-write", "misaligned", "assert"] as const;
const RACES = ["shared-race", "global-race"] as const;
const UNWRITTEN = ["uninit-shared", "uninit-global"] as const;

const UNSET = ["uninit-local", "uninit-host"] as const;
const OVERRUNS = ["invalid-read", "invalid-write", "host-fault"] as const;

const earlier = (cause: Finding, effect: Finding): boolean => cause.id < effect.id;

function sameBlock(cause: Finding, { moment }: Finding): boolean {
  if (!moment) return false;
  const blocks = cause.blocks.find(({ launch }) => launch === moment.launch)?.blocks ?? [];
  return blocks.some(({ first, last }) => first <= moment.block && moment.block <= last);
}

const sameMemory = (cause: Found, effect: Found): boolean => cause.about !== undefined && cause.about === effect.about;

/** The finding is on that line, or in a call or a launch that the line makes. */
function leadsThrough({ range, notes }: Finding, line: SourceRange): boolean {
  return [range, ...notes.map((note) => note.range)].some((place) => samePlace(line, place));
}

function encloses(outer: SourceRange, inner: SourceRange): boolean {
  const sameLines = samePlace(outer, inner) && outer.endLine === inner.endLine;
  return (
    sameLines &&
    outer.column <= inner.column &&
    inner.endColumn <= outer.endColumn &&
    outer.endColumn - outer.column > inner.endColumn - inner.column
  );
}

/** The threads parted over a variable that all of them read, and that they race on. */
function splitsThreads({ picture: race, severity }: Finding, { picture: barrier }: Finding): boolean {
  if (severity !== "error" || race?.kind !== "race" || barrier?.kind !== "barrier") return false;
  const split = barrier.split?.range;
  const tested = [race.first, race.second].some(({ access, range }) => access === "read" && samePlace(range, split));
  return tested && race.soleValue;
}

function followsFromRow(row: Found, effect: Found): boolean {
  if (effect.staysInside) return effect.staysInside === row.staysInside && earlier(row, effect);
  const sameName = effect.about?.name === row.staysInside && effect.launch?.index === row.launch?.index;
  return (
    hasPlace(effect.locations, row.range) || (sameName && (earlier(row, effect) || effect.picture?.kind === "race"))
  );
}

/** An index that leaves its row and the whole variable at once is reported as the latter only. */
function isRepeated({ description, tallies: [tally] }: Draft, all: readonly Draft[]): boolean {
  const isSame = ({ description: other, tallies }: Draft): boolean =>
    !other.staysInside &&
    other.kind === description.kind &&
    samePlace(other.range, description.range) &&
    tallies[0].occurrences >= tally.occurrences;
  return description.staysInside !== undefined && all.some(isSame);
}

/** The first that applies decides. */
const RULES: readonly Rule[] = [
  // Arrays that lie on top of each other make their threads meet.
  {
    causes: ["shared-alias"],
    effects: ["shared-race", "uninit-shared"],
    holds: (cause, effect) => sameBlock(cause, effect) && effect.about?.origin === "dynamic-shared",
  },
  // Rows that are too short overlap, and so make threads meet or miss one another's elements.
  {
    causes: OVERRUNS,
    effects: [...RACES, ...UNWRITTEN, ...UNSET, ...OVERRUNS],
    holds: (cause, effect) => cause.staysInside !== undefined && followsFromRow(cause, effect),
  },
  // A wrong number leads anywhere, as an index, a size or a pointer.
  {
    causes: [...UNSET, "int-overflow"],
    effects: [...OVERRUNS, "api-error", "misaligned"],
    holds: (cause, effect) =>
      earlier(cause, effect) && (cause.kind === "int-overflow" || leadsThrough(effect, cause.range)),
  },
  // A copy that has failed leaves the host's array as it was.
  {
    causes: [...KERNEL_FAULTS, "api-error"],
    effects: UNSET,
    holds: (cause, effect) => earlier(cause, effect) && !effect.launch && !cause.staysInside,
  },
  // So does one that has yet to finish.
  { causes: RACES, effects: UNSET, holds: (cause, effect) => hasPlace(cause.locations, effect.range) },
  { causes: RACES, effects: ["divergent-barrier"], holds: splitsThreads },
  // Threads that skip a barrier run ahead, so what follows from it may be seen before the barrier is found wanting.
  {
    causes: ["divergent-barrier"],
    effects: ["shared-race", "uninit-shared"],
    holds: (cause, effect) => sameBlock(cause, effect) && !splitsThreads(effect, cause),
  },
  {
    causes: ["divergent-barrier"],
    effects: ["divergent-barrier", "global-race"],
    holds: (cause, effect) => earlier(cause, effect) && sameBlock(cause, effect) && !splitsThreads(effect, cause),
  },
  {
    causes: ["bad-warp-mask"],
    effects: ["bad-warp-mask"],
    holds: (cause, effect) =>
      samePlace(cause.range, effect.range) && cause.severity === "error" && effect.severity === "warning",
  },
  {
    causes: ["bad-warp-mask"],
    effects: ["shared-race", "uninit-shared"],
    holds: (cause, effect) => earlier(cause, effect) && cause.severity === "error" && sameBlock(cause, effect),
  },
  // A read that loses its race with the first write finds nothing there.
  {
    causes: RACES,
    effects: UNWRITTEN,
    holds: (cause, effect) =>
      cause.severity === "error" &&
      hasPlace(cause.locations, effect.range) &&
      (cause.kind === "shared-race") === (effect.kind === "uninit-shared"),
  },
  {
    causes: KERNEL_FAULTS,
    effects: ["leak", "lost-output"],
    holds: (cause, effect) =>
      earlier(cause, effect) && !!cause.launch && cause.severity === "error" && !cause.staysInside,
  },
  {
    causes: [...KERNEL_FAULTS, "api-error"],
    effects: ["uninit-global"],
    holds: (cause, effect) => earlier(cause, effect) && !cause.staysInside,
  },
  // An index or a pointer that was never written leads anywhere.
  {
    causes: UNWRITTEN,
    effects: ["invalid-read", "invalid-write"],
    holds: (cause, effect) => earlier(cause, effect) && encloses(effect.range, cause.range),
  },
  // A kernel runs only once the host waits, so a call that stumbles over the same allocation is often seen first.
  { causes: ["invalid-read", "invalid-write"], effects: ["api-error"], holds: sameMemory },
  {
    causes: ["uninit-global"],
    effects: ["uninit-global"],
    holds: (cause, effect) => sameMemory(cause, effect) && cause.severity === "error" && earlier(cause, effect),
  },
];

function firstSeen({ tallies }: Draft): number {
  return Math.min(...tallies.map((tally) => tally.order));
}

function complete({ description, tallies }: Draft, index: number): Found {
  return {
    groups: [],
    notes: [],
    ...description,
    id: index + 1,
    tool: TOOL_OF_KIND[description.kind],
    locations: distinctPlaces([description.range, ...(description.locations ?? [])]),
    blocks: blocksOf(tallies),
    occurrences: tallies.reduce((sum, tally) => sum + tally.occurrences, 0),
    evidence: description.evidence ?? evidenceOf(tallies),
  };
}

function directCause(effect: Found, all: readonly Found[]): Found | undefined {
  const first = effect.blames && all.find(({ blames }) => blames === effect.blames);
  if (first && first !== effect) return first;
  for (const { causes, effects, holds } of RULES) {
    if (!effects.includes(effect.kind)) continue;
    const cause = all.find((other) => other !== effect && causes.includes(other.kind) && holds(other, effect));
    if (cause) return cause;
  }
  return undefined;
}

/** Where findings explain one another in a circle, the first that was found stands for all. */
function rootCause(effect: Found, all: readonly Found[]): Found {
  const chain = [effect];
  for (let cause = directCause(effect, all); cause; cause = directCause(cause, all)) {
    if (chain.includes(cause)) return chain.slice(chain.indexOf(cause)).reduce((a, b) => (earlier(a, b) ? a : b));
    chain.push(cause);
  }
  return chain[chain.length - 1];
}

function plainData({
  about: _about,
  staysInside: _variable,
  madeAt: _place,
  blames: _mistake,
  ...finding
}: Found): Finding {
  return finding;
}

/** Findings in the order found, each followed by those that it probably led to. */
export function arrangeFindings(drafts: readonly Draft[]): Finding[] {
  const found = drafts
    .filter((draft) => !isRepeated(draft, drafts))
    .toSorted((a, b) => firstSeen(a) - firstSeen(b))
    .map(complete);
  const roots = found.map((finding) => rootCause(finding, found));
  const arranged: Finding[] = [];
  for (const root of new Set(roots)) {
    const id = arranged.length + 1;
    arranged.push({ ...plainData(root), id });
    for (const effect of found.filter((finding, at) => roots[at] === root && finding !== root)) {
      arranged.push({ ...plainData(effect), id: arranged.length + 1, consequenceOf: id });
    }
  }
  return arranged;
}
