// The export of all saved work with its history, and its import.
import * as z from "zod/mini";
import { BACKUP_HEADING, type BackupFile, readBackupFile, timeSchema } from "../../project/backup-file.ts";
import { contentToJson } from "../../project/json.ts";
import type { FileContent } from "../../project/project.ts";
import { COURSE_MERGES } from "../lesson/saved-kinds.ts";
import { projects } from "../playground/projects.ts";
import { type Change, newId, REASONS, sameValue, type Version } from "./history.ts";
import { MIGRATED } from "./migrate.ts";
import { withoutParts } from "../../project/parts.ts";
import type { Item, WorkStore } from "./store.ts";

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

/** Someone who imports an item that they have deleted wants it back. */
const deletedSchema = z.object({ deleted: z.literal(true) });
const changeSchema = z.object({
  id: z.string(),
  reason: z.catch(z.enum(REASONS), "replace"),
  detail: z.optional(z.string()),
  time: timeSchema,
  size: z.number(),
});

export type Backup = BackupFile<Change>;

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
  return [`{"format": "${BACKUP_HEADING.format}", "version": ${BACKUP_HEADING.version}`, ...lists, "}\n"];
}

export function readBackup(text: string): Backup | "notBackup" | "newerBackup" {
  return readBackupFile(text, changeSchema);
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
