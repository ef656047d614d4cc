import { TOOL_OF_KIND } from "./finding.ts";
import type { Finding, FindingKind } from "./finding.ts";
import { blocksOf, evidenceOf } from "./ledger.ts";
import type { Draft } from "./ledger.ts";

interface Rule {
  readonly causes: readonly FindingKind[];
  readonly effects: readonly FindingKind[];
  /** Ids are still in the order found. */
  holds(cause: Finding, effect: Finding): boolean;
}

const KERNEL_FAULTS = ["invalid-read", "invalid-write", "misaligned", "assert"] as const;
const RACES = ["shared-race", "global-race"] as const;
const UNWRITTEN = ["uninit-shared", "uninit-global"] as const;

const earlier = (cause: Finding, effect: Finding): boolean => cause.id < effect.id;

function sameBlock(cause: Finding, { moment }: Finding): boolean {
  if (!moment) return false;
  const blocks = cause.blocks.find(({ launch }) => launch === moment.launch)?.blocks ?? [];
  return blocks.some(({ first, last }) => first <= moment.block && moment.block <= last);
}

/** The first that applies decides. No chain of them leads back to its start. */
const RULES: readonly Rule[] = [
  // Threads that skip a barrier run ahead, so what follows from it may be seen before the barrier is found wanting.
  { causes: ["divergent-barrier"], effects: ["shared-race", "uninit-shared"], holds: sameBlock },
  {
    causes: ["divergent-barrier"],
    effects: ["divergent-barrier", "global-race"],
    holds: (cause, effect) => earlier(cause, effect) && sameBlock(cause, effect),
  },
  {
    causes: ["bad-warp-mask"],
    effects: ["bad-warp-mask"],
    holds: (cause, effect) =>
      cause.range.line === effect.range.line && cause.severity === "error" && effect.severity === "warning",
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
      cause.lines.includes(effect.range.line) &&
      (cause.kind === "shared-race") === (effect.kind === "uninit-shared"),
  },
  {
    causes: KERNEL_FAULTS,
    effects: ["leak", "lost-output"],
    holds: (cause, effect) => earlier(cause, effect) && !!cause.launch,
  },
  { causes: [...KERNEL_FAULTS, "api-error"], effects: ["uninit-global"], holds: earlier },
];

function firstSeen({ tallies }: Draft): number {
  return Math.min(...tallies.map((tally) => tally.order));
}

function complete({ description, tallies }: Draft, index: number): Finding {
  return {
    groups: [],
    notes: [],
    ...description,
    id: index + 1,
    tool: TOOL_OF_KIND[description.kind],
    lines: [...new Set([description.range.line, ...(description.lines ?? [])])],
    blocks: blocksOf(tallies),
    occurrences: tallies.reduce((sum, tally) => sum + tally.occurrences, 0),
    evidence: description.evidence ?? evidenceOf(tallies),
  };
}

function rootCause(effect: Finding, all: readonly Finding[]): Finding {
  for (const { causes, effects, holds } of RULES) {
    if (!effects.includes(effect.kind)) continue;
    const cause = all.find((other) => other !== effect && causes.includes(other.kind) && holds(other, effect));
    if (cause) return rootCause(cause, all);
  }
  return effect;
}

/** Findings in the order found, each followed by those that it probably led to. */
export function arrangeFindings(drafts: readonly Draft[]): Finding[] {
  const found = drafts.toSorted((a, b) => firstSeen(a) - firstSeen(b)).map(complete);
  const roots = found.map((finding) => rootCause(finding, found));
  const arranged: Finding[] = [];
  for (const root of new Set(roots)) {
    const id = arranged.length + 1;
    arranged.push({ ...root, id });
    for (const effect of found.filter((finding, at) => roots[at] === root && finding !== root)) {
      arranged.push({ ...effect, id: arranged.length + 1, consequenceOf: id });
    }
  }
  return arranged;
}
