// Bytes and long texts are stored apart from the value that holds them, as parts. A keystroke then does not write a
// project's data files again, and all of a project's versions share one copy of them.
import type { FileContent } from "./project.ts";

const LONGEST_INLINE_TEXT = 16_000;
/** In one value. Past it, texts of middle length are parts too, since a project may have hundreds of them. */
const MOST_INLINE_CHARACTERS = 100_000;
const ALWAYS_INLINE = 200;
/** No file's name has a control character, so no project's list of files looks like a reference. */
const REFERENCE = "\0part";

function mapMembers(value: unknown, map: (member: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(map);
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, map(member)]));
}

/** The value as JSON can hold it, with a reference in the place of each part. */
export function withoutParts(whole: unknown, idOf: (part: FileContent) => string): unknown {
  let room = MOST_INLINE_CHARACTERS;
  function isPart(value: unknown): value is FileContent {
    if (typeof value !== "string" || value.length <= ALWAYS_INLINE) return value instanceof Uint8Array;
    if (value.length > Math.min(room, LONGEST_INLINE_TEXT)) return true;
    room -= value.length;
    return false;
  }
  const convert = (value: unknown): unknown =>
    isPart(value) ? { [REFERENCE]: idOf(value) } : mapMembers(value, convert);
  return convert(whole);
}

export function withParts(value: unknown, partOf: (id: string) => FileContent | undefined): unknown {
  if (typeof value === "object" && value && REFERENCE in value) return partOf(String(value[REFERENCE]));
  return mapMembers(value, (member) => withParts(member, partOf));
}

export function partIdsIn(value: unknown): string[] {
  const ids = new Set<string>();
  withParts(value, (id) => void ids.add(id));
  return [...ids];
}
