/** In characters. A page that lays out megabytes of text freezes. */
const LONGEST_SHOWN = 60_000;

/** Leaves out the middle of a very long text. */
export function shorten(text: string, longest = LONGEST_SHOWN): string {
  return text.length > longest ? `${text.slice(0, longest / 2)}\n⋮\n${text.slice(-longest / 2)}` : text;
}
