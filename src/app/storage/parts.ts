// Bytes and long texts are stored apart from the value that holds them, as parts. A keystroke then does not write a
// project's data files again, and all of a project's versions share one copy of them.
import type { FileContent } from "../../project/project.ts";

const LONGEST_INLINE_TEXT = 16_000;
/** No file's name has a control character, so no project's list of files looks like a reference. */
const REFERENCE = "\0part";

function mapMembers(value: unknown, map: (member: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(map);
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, map(member)]));
}

/** The value as JSON can hold it, with a reference in the place of each part. */
export function withoutParts(value: unknown, idOf: (part: FileContent) => string): unknown {
  const isPart = value instanceof Uint8Array || (typeof value === "string" && value.length > LONGEST_INLINE_TEXT);
  return isPart ? { [REFERENCE]: idOf(value) } : mapMembers(value, (member) => withoutParts(member, idOf));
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
