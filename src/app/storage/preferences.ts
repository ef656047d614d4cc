const PREFIX = "warpscope.";

/** Storage throws in a cross-site frame, and a preference is not worth an error. */
export function readPreference(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // It then lasts until the page closes.
  }
}
