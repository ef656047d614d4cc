import { sameValue } from "./history.ts";

/** Whether `text` has all of `part`'s characters in order, as after typing at several places at once. */
function isWithin(part: string, text: string): boolean {
  let found = 0;
  for (let at = 0; at < text.length && found < part.length; at++) if (text[at] === part[found]) found++;
  return found === part.length;
}

function lostFromText(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [was, is] = [before, after].map((text) => text.slice(start, text.length - end));
  if (isWithin(was, is)) return 0;
  return isWithin(is, was) ? was.length - is.length : was.length;
}

export interface Loss {
  /** About how many characters were deleted or overwritten. */
  readonly characters: number;
  /** A short text of several words, or a file of bytes, lost much of itself. */
  readonly isWipe: boolean;
}

/** What an edit takes from the texts in a value. */
export function lossBetween(before: unknown, after: unknown): Loss {
  if (before === after || !before) return { characters: 0, isWipe: false };
  if (typeof before === "string") {
    const characters = lostFromText(before, typeof after === "string" ? after : "");
    return { characters, isWipe: characters > 3 && characters > before.length / 4 && /\S\s+\S/.test(before) };
  }
  if (before instanceof Uint8Array) return { characters: 0, isWipe: !sameValue(before, after) };
  const members = new Map<string, unknown>(typeof after === "object" && after ? Object.entries(after) : []);
  const losses = Object.entries(before).map(([name, member]) => lossBetween(member, members.get(name)));
  return {
    characters: losses.reduce((sum, { characters }) => sum + characters, 0),
    isWipe: losses.some(({ isWipe }) => isWipe),
  };
}
