import { distance } from "fastest-levenshtein";

const CLOSE_ENOUGH = 2;

/** The one of `names` that `typed` may be a slip for. Leading dashes do not count. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const bare = (name: string): string => name.replace(/^-+/, "");
  const allowed = Math.min(CLOSE_ENOUGH, Math.floor(bare(typed).length / 3));
  const ranked = names.map((name) => ({ name, apart: distance(bare(typed), bare(name)) }));
  return ranked.filter(({ apart }) => apart <= allowed).sort((a, b) => a.apart - b.apart)[0]?.name;
}
