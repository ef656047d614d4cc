// Carries the store's writes to the database, by way of the journal, and other tabs' writes back to the store.
import type { StoreApi } from "zustand";
import type { FileContent } from "../../project/project.ts";
import { applyWrite, type Database, type ItemRow, openDatabase, type Stamp, TABLES, type Write } from "./database.ts";
import { type Change, newId, sameValue, type Version } from "./history.ts";
import { note, notedWrites, removeNote } from "./journal.ts";
import { partIdsIn, withoutParts, withParts } from "../../project/parts.ts";
import { type Archive, isVersionOf, type Item, largeChangesIn, type WorkState } from "./store.ts";

type Parts = ReadonlyMap<string, FileContent>;

/** What this page knows of one item. */
interface Known {
  /** Of the last value that the page read from the database or wrote to it. */
  readonly stamp?: Stamp;
  /** The ids of that value's parts. */
  readonly storedParts: ReadonlySet<string>;
  /** The parts of the value that is in memory. */
  readonly parts: Parts;
}

const UNKNOWN: Known = { storedParts: new Set(), parts: new Map() };

export class BrowserArchive implements Archive {
  private readonly state: StoreApi<WorkState>;
  private readonly writer = newId();
  private count = 0;
  private readonly otherTabs = new BroadcastChannel("warpscope.work");
  private connection?: Promise<Database>;
  private readonly known = new Map<string, Known>();
  /** By key: what the database does not have yet. */
  private readonly pending = new Map<string, Write>();
  /** The keys of pending writes that the journal could not take. */
  private readonly unnoted = new Set<string>();
  /** Work on the database is done in turn, so that a read never brings back what a write has just replaced. */
  private queue: Promise<unknown> = Promise.resolve();
  private isFlushQueued = false;

  constructor(state: StoreApi<WorkState>) {
    this.state = state;
  }

  async open(): Promise<void> {
    this.otherTabs.addEventListener("message", ({ data }) => void this.inTurn(() => this.read(data as string)));
    const catchUp = (): void => void this.inTurn(() => this.catchUp());
    // A page that was frozen, or that Back restores, has missed what others wrote meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
    addEventListener("visibilitychange", () => document.visibilityState === "visible" && catchUp());
    addEventListener("beforeunload", (event) => this.unnoted.size > 0 && event.preventDefault());
    await this.inTurn(() => this.catchUp(true));
  }

  write(key: string, item: Item | undefined, versions: readonly Version[], erases = false): void {
    const known = this.known.get(key) ?? UNKNOWN;
    const earlier = erases ? undefined : this.pending.get(key);
    const parts = new Map(known.parts);
    const ids = new Map([...parts].map(([id, part]) => [part, id]));
    const idOf = (part: FileContent): string => {
      if (!ids.has(part)) ids.set(part, newId());
      parts.set(ids.get(part)!, part);
      return ids.get(part)!;
    };
    const value = withoutParts(item?.value, idOf);
    const added = versions.map((version) => ({ ...version, value: withoutParts(version.value, idOf) }));
    const allVersions = [...(earlier?.versions ?? []), ...added];
    const partsOf = (held: unknown): Parts =>
      new Map(partIdsIn(held).map((id) => [id, parts.get(id) ?? earlier!.parts.get(id)!]));
    const write: Write = {
      key,
      stamp: { writer: this.writer, count: ++this.count },
      base: known.stamp,
      value,
      time: item?.time ?? Date.now(),
      versions: allVersions,
      erases: erases || earlier?.erases,
      parts: partsOf([value, allVersions]),
    };
    this.known.set(key, { ...known, parts: partsOf(value) });
    this.pending.set(key, write);
    if (note(write, known.storedParts)) this.unnoted.delete(key);
    else this.unnoted.add(key);
    this.queueFlush();
  }

  erase(key: string): void {
    this.write(key, undefined, [], true);
  }

  versions(of?: Parameters<Archive["versions"]>[0]): Promise<Version[]> {
    return this.inTurn(async () => {
      const stored = await this.storedVersions(of).catch(() => []);
      const waiting = [...this.pending.values()].flatMap(({ versions, parts }) =>
        versions.filter((version) => isVersionOf(version, of)).map((version) => whole(version, parts)),
      );
      return [...new Map([...stored, ...waiting].map((version) => [version.id, version])).values()];
    });
  }

  largeChanges(): Promise<Change[]> {
    return this.inTurn(async () => {
      const stored = await this.database()
        .then((database) => database.getAllFromIndex("versions", "size", IDBKeyRange.lowerBound(2)))
        .catch(() => []);
      return largeChangesIn([...stored, ...[...this.pending.values()].flatMap(({ versions }) => versions)]);
    });
  }

  settled(): Promise<boolean> {
    return this.inTurn(async () => !this.state.getState().unsaved);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Safari drops the connection of a tab in the background, so a lost one is opened again. */
  private async database(): Promise<Database> {
    return (this.connection ??= openDatabase(() => (this.connection = undefined)));
  }

  private queueFlush(): void {
    if (this.isFlushQueued) return;
    this.isFlushQueued = true;
    void this.inTurn(async () => {
      this.isFlushQueued = false;
      let unsaved = false;
      // Erasing comes first, since it makes room.
      const writes = [...this.pending.values()].toSorted((a, b) => Number(!a.erases) - Number(!b.erases));
      // An item that does not fit must not hold up the others. It is tried again with the next change.
      for (const { key } of writes) await this.flush(key).catch(() => (unsaved = true));
      if (unsaved !== this.state.getState().unsaved) this.state.setState({ unsaved });
    });
  }

  private async flush(key: string): Promise<void> {
    const write = this.pending.get(key)!;
    const hasWon = await this.apply(write);
    const stored = hasWon && { stamp: write.stamp, storedParts: new Set(partIdsIn(write.value)) };
    this.known.set(key, { ...this.known.get(key)!, ...stored });
    const next = this.pending.get(key)!;
    if (next !== write) {
      const versions = next.versions.filter((version) => !write.versions.includes(version));
      this.pending.set(key, { ...next, versions });
      return;
    }
    this.pending.delete(key);
    this.unnoted.delete(key);
    if (!hasWon) await this.read(key);
  }

  private async apply(write: Write): Promise<boolean> {
    const database = await this.database();
    const hasWon = await applyWrite(database, write).catch((error: unknown) => {
      database.close();
      this.connection = undefined;
      throw error;
    });
    removeNote(write);
    // A channel has no target origin.
    // oxlint-disable-next-line unicorn/require-post-message-target-origin
    this.otherTabs.postMessage(write.key);
    return hasWon;
  }

  /** Applies what closed pages left in the journal, and reads every item that has changed. */
  private async catchUp(isFirst = false): Promise<void> {
    const failed: Write[] = [];
    for (const write of notedWrites()) {
      if (write.stamp.writer !== this.writer) await this.apply(write).catch(() => failed.push(write));
    }
    await this.read().catch(() => this.state.setState({ unsaved: true }));
    if (isFirst) for (const write of failed) this.takeOver(write);
  }

  /** The database is denied or full, so the journal has the only copy. This page shows it, and goes on trying. */
  private takeOver(write: Write): void {
    const { key, time } = write;
    const parts = new Map([...(this.known.get(key)?.parts ?? []), ...write.parts]);
    const items = new Map(this.state.getState().items);
    const isWhole = partIdsIn([write.value, write.versions]).every((id) => parts.has(id));
    if (!isWhole || (items.get(key)?.time ?? 0) > time) return;
    const versions = write.versions.map((version) => whole(version, parts));
    if (this.pending.has(key) && items.has(key)) {
      const change = { id: newId(), reason: "otherTab", time, size: 1 } as const;
      versions.push({ id: newId(), key, value: items.get(key)!.value, change });
    }
    if (write.value === undefined) items.delete(key);
    else items.set(key, { value: whole(write, parts).value, time });
    this.write(key, items.get(key), versions, write.erases);
    if (!this.unnoted.has(key)) removeNote(write);
    this.state.setState({ items, unsaved: true });
  }

  /** One item, or all. An item with a pending write stays as it is, and that write settles any conflict. */
  private async read(key?: string): Promise<void> {
    const transaction = (await this.database()).transaction(TABLES);
    const fresh: [ItemRow, Parts][] = [];
    for (const row of await transaction.objectStore("items").getAll(key)) {
      const known = this.known.get(row.key) ?? UNKNOWN;
      if (sameValue(known.stamp, row.stamp)) continue;
      const reading = partIdsIn(row.value).map(
        async (id) =>
          [id, known.parts.get(id) ?? (await transaction.objectStore("parts").get([row.key, id])) ?? ""] as const,
      );
      fresh.push([row, new Map(await Promise.all(reading))]);
    }
    const items = new Map(this.state.getState().items);
    for (const [row, parts] of fresh.filter(([each]) => !this.pending.has(each.key))) {
      this.known.set(row.key, { stamp: row.stamp, storedParts: new Set(parts.keys()), parts });
      if (row.value === undefined) items.delete(row.key);
      else items.set(row.key, { value: whole(row, parts).value, time: row.time });
    }
    if (fresh.length > 0) this.state.setState({ items });
  }

  private async storedVersions(of: Parameters<Archive["versions"]>[0]): Promise<Version[]> {
    const transaction = (await this.database()).transaction(TABLES);
    const table = transaction.objectStore("versions");
    const finding = of && ("key" in of ? table.index("key").getAll(of.key) : table.index("change").getAll(of.change));
    const parts = new Map([...this.known.values()].flatMap((known) => [...known.parts]));
    const versions: Version[] = [];
    for (const { partIds, ...version } of await (finding ?? table.getAll())) {
      for (const id of partIds.filter((each) => !parts.has(each)))
        parts.set(id, (await transaction.objectStore("parts").get([version.key, id])) ?? "");
      versions.push(whole(version, parts));
    }
    return versions;
  }
}

function whole<Holder extends { readonly value?: unknown }>(holder: Holder, parts: Parts): Holder {
  return { ...holder, value: withParts(holder.value, (id) => parts.get(id)) };
}
