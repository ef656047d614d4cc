// IndexedDB writes later, and a page that closes drops what it has not written. So each write is first noted in
// `localStorage`, which takes it at once. The note goes when the database has the write, and the next page applies any
// notes that are left.
import { contentFromJson, contentToJson, type JsonContent } from "../../project/json.ts";
import type { Write } from "./database.ts";

const PREFIX = "warpscope.journal.v1.";
/** `localStorage` holds about five million characters. */
const MOST_CHARACTERS = 2_000_000;

const nameOf = ({ stamp, key }: Write): string => `${PREFIX}${stamp.writer}.${key}`;

/** Leaves out the parts that the database has. False if the write is too large, or storage is denied or full. */
export function note(write: Write, storedParts: ReadonlySet<string>): boolean {
  const parts = [...write.parts].filter(([id]) => !storedParts.has(id));
  if (parts.reduce((sum, [, part]) => sum + part.length, 0) > MOST_CHARACTERS) return false;
  try {
    const json = { ...write, parts: parts.map(([id, part]) => [id, contentToJson(part)]) };
    localStorage.setItem(nameOf(write), JSON.stringify(json));
    return true;
  } catch {
    return false;
  }
}

function read(name: string): Write | undefined {
  try {
    const json = JSON.parse(localStorage.getItem(name) ?? "") as Omit<Write, "parts"> & {
      parts: [string, JsonContent][];
    };
    const write = { ...json, parts: new Map(json.parts.map(([id, part]) => [id, contentFromJson(part)])) };
    return nameOf(write) === name ? write : undefined;
  } catch {
    return undefined;
  }
}

/** A later note of the same page stays. */
export function removeNote(write: Write): void {
  const noted = read(nameOf(write));
  if (noted && noted.stamp.count <= write.stamp.count) localStorage.removeItem(nameOf(write));
}

/** Empty where storage is denied. */
export function localStorageKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** The oldest first. */
export function notedWrites(): Write[] {
  const names = localStorageKeys().filter((name) => name.startsWith(PREFIX));
  return names.flatMap((name) => read(name) ?? []).toSorted((a, b) => a.time - b.time);
}
