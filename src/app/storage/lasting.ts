// How long the browser keeps saved work.
import { create } from "zustand";
import { readPreference, writePreference } from "./preferences.ts";

/** Safari, and every browser on an iPhone, deletes a site's storage after seven days of use without a visit to it. */
export type Lasting = "kept" | "untilFull" | "week";

const DAY = 24 * 60 * 60_000;
const ASKED = "storage.asked";
const WARNED = "storage.warned";

const unprotected: Lasting = navigator.vendor.startsWith("Apple") ? "week" : "untilFull";
const daysSince = (name: string): number => (Date.now() - Number(readPreference(name) ?? 0)) / DAY;

export const useLasting = create<{ readonly lasting: Lasting; readonly warns: boolean }>(() => ({
  lasting: unprotected,
  warns: false,
}));

/** Plain HTTP has no `navigator.storage`. */
async function isPersisted(mayAsk: boolean): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (mayAsk && (await navigator.storage.persist()));
  } catch {
    return false;
  }
}

export async function checkLasting(): Promise<void> {
  if (await isPersisted(false)) useLasting.setState({ lasting: "kept" });
}

/** Call it once there is work to lose. Firefox puts the question to the user, so it is asked at most once a week. */
export async function askToKeep(): Promise<void> {
  const mayAsk = daysSince(ASKED) > 7;
  if (mayAsk) writePreference(ASKED, String(Date.now()));
  const lasting = (await isPersisted(mayAsk)) ? "kept" : unprotected;
  useLasting.setState({ lasting, warns: lasting === "week" && daysSince(WARNED) > 30 });
}

export function silenceWarning(): void {
  writePreference(WARNED, String(Date.now()));
  useLasting.setState({ warns: false });
}
