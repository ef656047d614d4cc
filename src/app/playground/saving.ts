import * as z from "zod/mini";
import { programToJson } from "../link/link.ts";
import { type Program, programFromV1, programSchema, programV1Schema } from "../link/schema.ts";
import { readPreference, writePreference } from "../storage/preferences.ts";

const DRAFT = "playground.draft";
const VERSION = 2;
const storedSchema = z.union([programSchema, z.pipe(programV1Schema, z.transform(programFromV1))]);
/** Browsers refuse more than a few changes of history a second. In milliseconds. */
const PAUSE = 300;

/** Whatever cannot be understood is opened as text, so that nothing is lost. */
export function readDraft(): Program | undefined {
  const text = readPreference(DRAFT);
  if (text === undefined) return undefined;
  try {
    return storedSchema.parse(JSON.parse(text));
  } catch {
    return programFromV1({ source: text });
  }
}

/** False if storage is denied or full. */
export function writeDraft(program: Program): boolean {
  const text = JSON.stringify({ version: VERSION, ...programToJson(program) });
  writePreference(DRAFT, text);
  return readPreference(DRAFT) === text;
}

const visitSchema = z.object({ program: storedSchema, linked: z.boolean() });

/** Edits that are not in the draft. They live in the tab's history entry, which needs no storage and outlasts a reload. */
export type Visit = z.infer<typeof visitSchema>;

export function readVisit(): Visit | undefined {
  return visitSchema.safeParse(history.state).data;
}

let pending: { readonly visit: Visit | undefined; readonly hash: string } | undefined;

function flush(): void {
  if (pending?.hash === location.hash)
    history.replaceState(
      pending.visit ? { version: VERSION, ...pending.visit, program: programToJson(pending.visit.program) } : null,
      "",
    );
  pending = undefined;
}
addEventListener("beforeunload", flush);

export function writeVisit(visit: Visit | undefined): void {
  if (!pending) setTimeout(flush, PAUSE);
  pending = { visit, hash: location.hash };
}
