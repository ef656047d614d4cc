/** A user's text without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\t\n\P{Cc}]/gu, "\uFFFD");
}
