// Saved work in IndexedDB. Values here are without their parts (see parts.ts).
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { FileContent } from "../../project/project.ts";
import { newId, sameValue, spareVersions, type Version, VERSIONS_ALWAYS_KEPT } from "./history.ts";
import { partIdsIn } from "../../project/parts.ts";

/** A page, and how many writes it had made. */
export interface Stamp {
  readonly writer: string;
  readonly count: number;
}

/** What one page has to save of one item. Applying it twice does no harm. */
export interface Write {
  readonly key: string;
  readonly stamp: Stamp;
  /** The stamp of the value that the page had read. If another is there, another tab has written since. */
  readonly base?: Stamp;
  readonly value?: unknown;
  readonly time: number;
  readonly versions: readonly Version[];
  /** The earlier history goes. */
  readonly erases?: boolean;
  /** By id. Those that the database is known to have may be left out. */
  readonly parts: ReadonlyMap<string, FileContent>;
}

export interface ItemRow extends Pick<Write, "key" | "stamp" | "value" | "time"> {
  /** The last write of each of the latest writers. */
  readonly applied: readonly Stamp[];
}

const WRITERS_REMEMBERED = 20;

interface Tables extends DBSchema {
  items: { key: string; value: ItemRow };
  versions: {
    key: string;
    value: Version & { readonly partIds: readonly string[] };
    indexes: { key: string; change: string; size: number; part: string };
  };
  parts: { key: [key: string, id: string]; value: FileContent };
}

export type Database = IDBPDatabase<Tables>;
export const TABLES = ["items", "versions", "parts"] as const;
type Transaction = IDBPTransaction<Tables, typeof TABLES, "readwrite">;

export function openDatabase(onClosed: () => void): Promise<Database> {
  return openDB<Tables>("warpscope", 1, {
    upgrade(database) {
      database.createObjectStore("items", { keyPath: "key" });
      database.createObjectStore("parts");
      const versions = database.createObjectStore("versions", { keyPath: "id" });
      versions.createIndex("key", "key");
      versions.createIndex("change", "change.id");
      versions.createIndex("size", "change.size");
      versions.createIndex("part", "partIds", { multiEntry: true });
    },
    // A later release in another tab wants to upgrade it.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      onClosed();
    },
    terminated: onClosed,
  });
}

/** Where two tabs wrote at once, the later value stays and the other becomes a version. */
function settle(
  row: ItemRow | undefined,
  write: Write,
): { readonly winner: ItemRow | Write; readonly loser?: Version } {
  if (!row || row.stamp.writer === write.stamp.writer || sameValue(row.stamp, write.base)) return { winner: write };
  const [winner, { key, value }] = row.time > write.time ? [row, write] : [write, row];
  if (value === undefined || sameValue(value, winner.value)) return { winner };
  const change = { id: newId(), reason: "otherTab", time: Date.now(), size: 1 } as const;
  return { winner, loser: { id: newId(), key, value, change } };
}

async function applyIn(transaction: Transaction, write: Write): Promise<boolean> {
  const { key, stamp } = write;
  const [items, parts] = [transaction.objectStore("items"), transaction.objectStore("parts")];
  const versions = transaction.objectStore("versions");
  const row = await items.get(key);
  if (row?.applied.some(({ writer, count }) => writer === stamp.writer && count >= stamp.count)) return false;

  const dropped = write.erases ? await versions.index("key").getAll(key) : [];
  for (const { id } of dropped) await versions.delete(id);
  const { winner, loser } = settle(row, write);
  const others = row?.applied.filter(({ writer }) => writer !== stamp.writer) ?? [];
  const applied = [stamp, ...others].slice(0, WRITERS_REMEMBERED);
  await items.put({ key, stamp: winner.stamp, value: winner.value, time: winner.time, applied });
  const added = loser ? [...write.versions, loser] : write.versions;
  for (const version of added) await versions.put({ ...version, partIds: partIdsIn(version.value) });
  const stored = new Set((await parts.getAllKeys(IDBKeyRange.bound([key], [key, []]))).map(([, id]) => id));
  for (const [id, part] of write.parts) if (!stored.has(id)) await parts.put(part, [key, id]);

  const isLong = added.length > 0 && (await versions.index("key").count(key)) > VERSIONS_ALWAYS_KEPT;
  const spare = isLong ? spareVersions(await versions.index("key").getAll(key)) : [];
  for (const { id } of spare) await versions.delete(id);
  const inUse = new Set(partIdsIn(winner.value));
  for (const id of partIdsIn([row, ...dropped, ...spare].map((each) => each?.value))) {
    if (!inUse.has(id) && (await versions.index("part").count(id)) === 0) await parts.delete([key, id]);
  }
  return winner === write;
}

/** All of it or nothing. False if the item ends with another value than this write's. Throws if storage is full. */
export async function applyWrite(database: Database, write: Write): Promise<boolean> {
  const transaction = database.transaction(TABLES, "readwrite");
  const applying = applyIn(transaction, write).catch((error: unknown) => {
    // A request that fails aborts the transaction by itself, but one that cannot even be made does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([applying, transaction.done]))[0];
}
