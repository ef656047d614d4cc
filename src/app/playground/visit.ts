// What this tab shows. It is noted in the tab's history entry, which needs no storage and outlasts a reload.
import * as z from "zod/mini";
import { projects, type SavedProject } from "./projects.ts";

const VERSION = 2;
/** Browsers refuse more than a few changes of history a second. In milliseconds. */
const PAUSE = 300;
/** Of a copy. Browsers refuse a large entry. */
const MOST_CHARACTERS = 2 * 2 ** 20;

/** A program that is only looked at is in no list. Its first edit makes it a project. */
export type Source = "welcome" | "example" | "link";

export interface Visit {
  readonly id: string;
  readonly source?: Source;
  readonly openFile?: string;
  /** Only where the store lacks it: it is only looked at, or storage is denied or full. */
  readonly copy?: SavedProject;
  readonly time: number;
}

const visitSchema = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  source: z.optional(z.enum(["welcome", "example", "link"])),
  openFile: z.optional(z.string()),
  copy: z.optional(z.pipe(z.unknown(), z.transform(projects.parse))),
  time: z.number(),
});

export function readVisit(): Visit | undefined {
  return visitSchema.safeParse(history.state).data;
}

let pending: { readonly visit: Visit; readonly hash: string } | undefined;

export function flushVisit(): void {
  const { visit, hash } = pending ?? {};
  pending = undefined;
  // After a link was pasted over this one, the entry is that link's.
  if (!visit || hash !== location.hash) return;
  const size = Object.values(visit.copy?.project.files ?? {}).reduce((sum, { length }) => sum + length, 0);
  history.replaceState({ version: VERSION, ...visit, copy: size > MOST_CHARACTERS ? undefined : visit.copy }, "");
}
addEventListener("beforeunload", flushVisit);

export function writeVisit(visit: Visit): void {
  if (!pending) setTimeout(flushVisit, PAUSE);
  pending = { visit, hash: location.hash };
}

/** Takes the link out of the address. With `keepsEntry`, the browser's Back leads to it again. */
export function leaveLink(keepsEntry: boolean): void {
  const address = new URL(location.href);
  if (!address.hash && !address.searchParams.has("src")) return;
  address.hash = "";
  address.searchParams.delete("src");
  address.searchParams.set("playground", "");
  flushVisit();
  history[keepsEntry ? "pushState" : "replaceState"](null, "", address);
}
