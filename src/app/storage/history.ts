// What the store keeps of an item's past, and what it may drop of it.
import { sameContent } from "../../project/project.ts";

/** What was about to happen when a version was kept. Saved work holds these words, so none may be renamed. */
export const REASONS = [
  "edit",
  "largeEdit",
  "fix",
  "example",
  "open",
  "new",
  "reset",
  "solution",
  "passed",
  "import",
  "deleteFile",
  "delete",
  "replace",
  "restore",
  "otherTab",
] as const;

export type Reason = (typeof REASONS)[number];

/** One action of the user's, which may replace many items. */
export interface Change {
  readonly id: string;
  readonly reason: Reason;
  /** Such as the name of the file that was opened or deleted. */
  readonly detail?: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  /** How many items it replaced. */
  readonly size: number;
}

/** An item as it was before a change. */
export interface Version {
  readonly id: string;
  readonly key: string;
  /** Absent if the item did not exist. */
  readonly value?: unknown;
  readonly change: Change;
}

export const VERSIONS_ALWAYS_KEPT = 50;

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const newestFirst = (a: Version, b: Version): number => b.change.time - a.change.time;

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (a instanceof Uint8Array || b instanceof Uint8Array)
    return a instanceof Uint8Array && b instanceof Uint8Array && sameContent(a, b);
  const [left, right] = [a, b].map((each) => new Map(Object.entries(each)));
  return [...left.keys(), ...right.keys()].every((name) => sameValue(left.get(name), right.get(name)));
}

function linesIn(value: unknown): string[] {
  if (typeof value === "string") return value.split("\n");
  return typeof value === "object" && value ? Object.values(value).flatMap(linesIn) : [];
}

/**
 * Of one item's versions, the old ones whose every line is also in a later version that stays. The item's present value
 * does not count, since typing may change it. A part of a change of many items stays, so that the change can be undone.
 */
export function spareVersions(versions: readonly Version[]): Version[] {
  const keptLines = new Set<string>();
  return versions.toSorted(newestFirst).filter(({ value, change }, index) => {
    const lines = linesIn(value);
    const isSpare = index >= VERSIONS_ALWAYS_KEPT && change.size === 1 && lines.every((line) => keptLines.has(line));
    for (const line of lines) keptLines.add(line);
    return isSpare;
  });
}
