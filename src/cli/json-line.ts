/** `JSON.stringify` leaves the control characters above U+007E as they are, and a terminal obeys those too. */
export function jsonLine(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value, null, indent).replace(/[\x7F-\x9F]/g, escaped)}\n`;
}
