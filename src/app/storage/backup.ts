// One file that holds all saved work with its history, and the import of such a file.
import * as z from "zod/mini";
import { contentFromJson, contentToJson } from "../../project/json.ts";
import { contentSchema } from "../../project/json-schema.ts";
import type { FileContent } from "../../project/project.ts";
import { COURSE_MERGES } from "../lesson/saved-kinds.ts";
import { projects } from "../playground/projects.ts";
import { newId, REASONS, sameValue, type Version } from "./history.ts";
import { MIGRATED } from "./migrate.ts";
import { withoutParts, withParts } from "./parts.ts";
import type { Item, WorkStore } from "./store.ts";

const FORMAT = "warpscope-work";
const VERSION = 1;

/**
 * By the name of a kind: what an item becomes when the import has another value than the store. Whichever of the two
 * is not the result becomes a version. Both values are unchecked. Without an entry, the later one wins.
 */
const MERGES: ReadonlyMap<string, (mine: Item, theirs: Item) => unknown> = new Map([
  ...COURSE_MERGES,
  // A damaged project must not take a sound one out of the list.
  ["project", (mine, theirs) => (projects.parse(theirs.value) ? later(mine, theirs) : mine.value)],
]);

const later = (mine: Item, theirs: Item): unknown => (theirs.time > mine.time ? theirs : mine).value;

/** What `Date` can show. */
const time = z.number().check(z.gte(0), z.lte(8.64e15));
/** Someone who imports an item that they have deleted wants it back. */
const deletedSchema = z.object({ deleted: z.literal(true) });
const headingSchema = z.object({ format: z.literal(FORMAT), version: z.number() });
const changeSchema = z.object({
  id: z.string(),
  reason: z.catch(z.enum(REASONS), "replace"),
  detail: z.optional(z.string()),
  time,
  size: z.number(),
});
const backupSchema = z.object({
  items: z.array(z.object({ key: z.string(), value: z.unknown(), time })),
  versions: z.array(
    z.object({ id: z.string(), key: z.string(), value: z.optional(z.unknown()), change: changeSchema }),
  ),
  parts: z.array(contentSchema),
});

export interface Backup {
  readonly items: readonly (Item & { readonly key: string })[];
  readonly versions: readonly Version[];
}

/** JSON, in pieces, since the whole may be longer than a string can be. */
export async function writeBackup(store: WorkStore): Promise<string[]> {
  const history = await store.archive.versions();
  const ids = new Map<FileContent, string>();
  const idOf = (part: FileContent): string => ids.get(part) ?? ids.set(part, String(ids.size)).get(part)!;
  const list = (entries: readonly { readonly key: string; readonly value?: unknown }[]): string[] =>
    entries
      .filter(({ key }) => !key.startsWith(MIGRATED))
      .map((entry) => JSON.stringify({ ...entry, value: withoutParts(entry.value, idOf) }));
  const items = list(Array.from(store.state.getState().items, ([key, item]) => ({ key, ...item })));
  const versions = list(history);
  const parts = Array.from(ids.keys(), (part) => JSON.stringify(contentToJson(part)));
  const lists = Object.entries({ items, versions, parts }).flatMap(([name, lines]) => [
    `,\n"${name}": [`,
    ...lines.map((line, index) => `${index > 0 ? "," : ""}\n${line}`),
    "\n]",
  ]);
  return [`{"format": "${FORMAT}", "version": ${VERSION}`, ...lists, "}\n"];
}

export function readBackup(text: string): Backup | "notBackup" | "newerBackup" {
  try {
    const json: unknown = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (headingSchema.parse(json).version > VERSION) return "newerBackup";
    const { items, versions, parts } = backupSchema.parse(json);
    const contents = new Map(parts.map((part, index) => [String(index), contentFromJson(part)]));
    const partOf = (id: string): FileContent => {
      if (!contents.has(id)) throw new RangeError(`There is no part ${id}.`);
      return contents.get(id)!;
    };
    return {
      items: items.map((item) => ({ ...item, value: withParts(item.value, partOf) })),
      versions: versions.map((version) => ({ ...version, value: withParts(version.value, partOf) })),
    };
  } catch {
    return "notBackup";
  }
}

function byKey(versions: readonly Version[]): Map<string, Version[]> {
  const groups = new Map<string, Version[]>(versions.map(({ key }) => [key, []]));
  for (const version of versions) groups.get(version.key)!.push(version);
  return groups;
}

/** One change, which can be undone. Every value of either side ends as the item or in its history. */
export async function importBackup(store: WorkStore, backup: Backup, fileName: string): Promise<void> {
  const myHistory = byKey(await store.archive.versions());
  const theirHistory = byKey(backup.versions);
  const holds = (history: typeof myHistory, key: string, value: unknown): boolean =>
    history.get(key)?.some((version) => sameValue(version.value, value)) ?? false;

  for (const [key, versions] of theirHistory) {
    const unknown = versions.filter(({ value }) => value !== undefined && !holds(myHistory, key, value));
    // New ids, so that a file cannot overwrite a version, or join a change that was made here.
    const added = unknown.map(({ value, change }) => ({
      id: newId(),
      key,
      value,
      change: { ...change, id: newId(), size: 1 },
    }));
    if (added.length > 0) store.addVersions(key, added);
  }

  const merged = backup.items.map(({ key, ...theirs }) => {
    const mine = store.state.getState().items.get(key);
    const isGone = !mine || deletedSchema.safeParse(mine.value).success;
    const value = isGone ? theirs.value : (MERGES.get(key.split("/")[0]) ?? later)(mine, theirs);
    if (!sameValue(value, theirs.value) && !holds(myHistory, key, theirs.value))
      store.keepVersion(key, "import", fileName, theirs.value);
    return [key, value];
  });
  store.replace(Object.fromEntries(merged), "import", fileName);
}
