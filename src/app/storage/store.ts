// The one store of saved work. Items are plain data by key, all in memory, so that reading and writing never wait.
// Whatever an action would overwrite first becomes a version in the item's history. An archive keeps both for later.
import { createStore, type StoreApi } from "zustand";
import { type Change, newestFirst, newId, type Reason, sameValue, type Version } from "./history.ts";
import { lossBetween } from "./lost-text.ts";

/** While someone types, a version is kept this often. In milliseconds. */
const EDIT_INTERVAL = 5 * 60_000;
/** An edit that deletes or overwrites this many characters keeps a version. */
const LARGE_LOSS = 40;
/** The same action again within this time is a double click. In milliseconds. */
const DOUBLE_CLICK = 1000;

export interface Item {
  /** JSON's values, and `Uint8Array`. */
  readonly value: unknown;
  /** When it last changed, in milliseconds since 1970. */
  readonly time: number;
}

export interface WorkState {
  readonly items: ReadonlyMap<string, Item>;
  /** Storage is denied or full, so some of the work is only in memory. */
  readonly unsaved: boolean;
  /** The last `replace` in this page, for an offer to undo it. */
  readonly lastChange?: Change & { readonly keys: readonly string[] };
}

/** New values by key. `undefined` removes an item, and leaves its history. */
export type Replacements = Readonly<Record<string, unknown>>;

export interface Archive {
  /** Saves the item as it now is, and adds these to its history. */
  write(key: string, item: Item | undefined, versions: readonly Version[]): void;
  erase(key: string): void;
  /** Of one item, of one change, or all. In any order. */
  versions(of?: { readonly key: string } | { readonly change: string }): Promise<Version[]>;
  /** The changes of more than one item. */
  largeChanges(): Promise<Change[]>;
  /** Waits for the writes so far. False if one failed. */
  settled(): Promise<boolean>;
}

export function isVersionOf(version: Version, of: Parameters<Archive["versions"]>[0]): boolean {
  return !of || ("key" in of ? version.key === of.key : version.change.id === of.change);
}

export function largeChangesIn(versions: readonly Version[]): Change[] {
  const changes = versions.toSorted(newestFirst).map(({ change }) => change);
  return [...new Map(changes.filter(({ size }) => size > 1).map((change) => [change.id, change])).values()];
}

function memoryArchive(): Archive {
  let kept: Version[] = [];
  return {
    write: (_key, _item, versions) => void kept.push(...versions),
    erase: (key) => void (kept = kept.filter((version) => version.key !== key)),
    versions: async (of) => kept.filter((version) => isVersionOf(version, of)),
    largeChanges: async () => largeChangesIn(kept),
    settled: async () => true,
  };
}

export class WorkStore {
  readonly state: StoreApi<WorkState> = createStore<WorkState>(() => ({ items: new Map(), unsaved: false }));
  readonly archive: Archive;
  /** By key: the last version that this page kept. */
  private readonly lastKept = new Map<string, { readonly value: unknown; readonly time: number }>();
  /** By key: the value before the edits that have only deleted, one after the other. */
  private readonly beforeDeleting = new Map<string, unknown>();
  private lastTime = 0;

  /** Without an archive, the work lasts as long as the page. */
  constructor(makeArchive: (state: StoreApi<WorkState>) => Archive = memoryArchive) {
    this.archive = makeArchive(this.state);
  }

  get(key: string): unknown {
    return this.state.getState().items.get(key)?.value;
  }

  /** For typing and other small steps. It keeps a version at a visit's first edit, every few minutes, and before a large loss. */
  edit(key: string, value: unknown): void {
    const before = this.get(key);
    if (sameValue(before, value)) return;
    const last = this.lastKept.get(key);
    const isDue = Date.now() - (last?.time ?? 0) > EDIT_INTERVAL;
    const isLarge = this.isLargeLoss(key, before, value);
    const keeps = before !== undefined && before !== last?.value && (isDue || isLarge);
    const change = keeps ? this.newChange(isLarge ? "largeEdit" : "edit") : undefined;
    this.state.setState({ items: this.write({ [key]: value }, change) });
  }

  /** One change, which `undo` takes back as a whole. What was there becomes a version first. */
  replace(replacements: Replacements, reason: Reason, detail?: string): void {
    const changed = Object.entries(replacements).filter(([key, value]) => !sameValue(this.get(key), value));
    if (changed.length === 0) return;
    const keys = changed.map(([key]) => key);
    const change = this.newChange(reason, detail, keys.length);
    const last = this.state.getState().lastChange;
    const isRepeat =
      last?.reason === reason &&
      last.detail === detail &&
      change.time - last.time < DOUBLE_CLICK &&
      keys.every((key) => last.keys.includes(key));
    const items = this.write(Object.fromEntries(changed), change);
    this.state.setState({ items, lastChange: isRepeat ? last : { ...change, keys } });
  }

  /** Adds the item's present value to its history, or another value, such as the one that lost in a merge. */
  keepVersion(key: string, reason: Reason, detail?: string, value: unknown = this.get(key)): void {
    if (value !== undefined) this.addVersions(key, [this.newVersion(key, value, this.newChange(reason, detail))]);
  }

  addVersions(key: string, versions: readonly Version[]): void {
    this.archive.write(key, this.state.getState().items.get(key), versions);
  }

  /** The newest first, without repeats. */
  async versions(key: string): Promise<Version[]> {
    const versions = (await this.archive.versions({ key })).filter(({ value }) => value !== undefined);
    return versions
      .toSorted(newestFirst)
      .filter(({ value, change }, index, all) => change.size > 1 || !sameValue(value, all[index - 1]?.value));
  }

  restore({ key, value }: Version): void {
    this.replace({ [key]: value }, "restore");
  }

  /** Restores every item that a change replaced. Work done since then becomes a version in turn. */
  async undo(changeId: string): Promise<void> {
    const versions = await this.archive.versions({ change: changeId });
    this.replace(Object.fromEntries(versions.map(({ key, value }) => [key, value])), "restore");
  }

  /** Removes an item and its history for good. Ask the user first. */
  erase(key: string): void {
    const items = new Map(this.state.getState().items);
    items.delete(key);
    this.archive.erase(key);
    this.state.setState({ items });
  }

  settled(): Promise<boolean> {
    return this.archive.settled();
  }

  /** Of one edit. Where many small deletions add up, as when Backspace is held, it keeps the value from before them. */
  private isLargeLoss(key: string, before: unknown, after: unknown): boolean {
    const { characters, isWipe } = lossBetween(before, after);
    const start = this.beforeDeleting.get(key) ?? before;
    if (characters === 0) this.beforeDeleting.delete(key);
    else this.beforeDeleting.set(key, start);
    if (characters > 0 && start !== before && lossBetween(start, after).characters >= LARGE_LOSS * 3)
      this.keepVersion(key, "largeEdit", undefined, start);
    return isWipe || characters >= LARGE_LOSS;
  }

  private newChange(reason: Reason, detail?: string, size = 1): Change {
    // History is ordered by time, so no two changes share one.
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return { id: newId(), reason, detail, time: this.lastTime, size };
  }

  private newVersion(key: string, value: unknown, change: Change): Version {
    this.lastKept.set(key, { value, time: change.time });
    this.beforeDeleting.delete(key);
    return { id: newId(), key, value, change };
  }

  private write(replacements: Replacements, change: Change | undefined): WorkState["items"] {
    const items = new Map(this.state.getState().items);
    for (const [key, value] of Object.entries(replacements)) {
      const versions = change ? [this.newVersion(key, this.get(key), change)] : [];
      if (value === undefined) items.delete(key);
      else items.set(key, { value, time: Date.now() });
      this.archive.write(key, items.get(key), versions);
    }
    return items;
  }
}

/** Work that lasts as long as the page, as in an embed. */
export const createWorkStore = (): WorkStore => new WorkStore();
