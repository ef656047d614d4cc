// The file that Export progress writes, and that Import progress and `lesson grade` read.
import * as z from "zod/mini";
import { readBackupFile } from "../project/backup-file.ts";
import { contentToJson } from "../project/json.ts";
import { baseFingerprint, type Answer } from "./answer.ts";
import { textIn, type ExerciseStep } from "./lesson.ts";
import { AUTHOR_PREVIEW, UNKNOWN_ORIGIN } from "./origin.ts";
import type { Lesson } from "./schema.ts";
import { draftSchema, draftV1Schema, parseJson, recordSchema, recordV1Schema } from "./work-schema.ts";
import { DRAFT, originsOf, STEP, workId, type Work } from "./work.ts";

const FORMAT = "warpscope-progress";

/** Version 1 filed work under `lesson/step`. */
export const workIdFromV1 = (key: string): string => `${key}@${UNKNOWN_ORIGIN}`;

function fromV1<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Record<string, Value>> {
  return z.pipe(
    z.record(z.string(), schema),
    z.transform((entries) =>
      Object.fromEntries(Object.entries(entries).map(([key, value]) => [workIdFromV1(key), value])),
    ),
  );
}

/** From version 1 up. */
const VERSIONS: readonly z.ZodMiniType<Work>[] = [
  z.object({ drafts: fromV1(draftV1Schema), steps: fromV1(recordV1Schema) }),
  z.object({ drafts: z.record(z.string(), draftSchema), steps: z.record(z.string(), recordSchema) }),
];

export function writeProgressFile({ drafts, steps }: Work): string {
  const encode = (_key: string, value: unknown): unknown =>
    value instanceof Uint8Array ? contentToJson(value) : value;
  return `${JSON.stringify({ format: FORMAT, version: VERSIONS.length, drafts, steps }, encode, 2)}\n`;
}

export function readProgressFile(json: string): Work | "notProgress" | "newerProgress" {
  const heading = parseJson(z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) }), json);
  if (heading && heading.version > VERSIONS.length) return "newerProgress";
  return (heading && parseJson(VERSIONS[heading.version - 1], json)) ?? "notProgress";
}

/** A learner may hand in the export of everything in place of that of their progress. */
export function workInExport(json: string): ReturnType<typeof readProgressFile> {
  const backup = readBackupFile(json, z.unknown());
  if (backup === "notBackup") return readProgressFile(json);
  if (backup === "newerBackup") return "newerProgress";
  const all = <Value>(kind: string, schema: z.ZodMiniType<Value>): Record<string, Value> =>
    Object.fromEntries(
      backup.items.flatMap(({ key, value }) => {
        const sound = key.startsWith(`${kind}/`) ? schema.safeParse(value).data : undefined;
        return sound ? [[key.slice(kind.length + 1), sound]] : [];
      }),
    );
  return { drafts: all(DRAFT, draftSchema), steps: all(STEP, recordSchema) };
}

/**
 * What last passed the exercise, or else the draft. The grader does not know where the learner got the lesson, so of
 * several with its id it takes the one with its title, then the one with its code, then the latest.
 */
export function answerIn(work: Work, lesson: Pick<Lesson, "id" | "title">, at: ExerciseStep): Answer | undefined {
  const origins = originsOf(work, lesson.id).filter((origin) => origin !== AUTHOR_PREVIEW);
  const candidates = origins.flatMap((origin) => {
    const key = { lesson: lesson.id, origin };
    const [record, draft] = [work.steps[workId(key, at.step.id)], work.drafts[workId(key, at.program.id)]];
    const answer = record?.accepted ?? draft?.answer ?? {};
    const hasTitle = (record ?? draft)?.title === textIn(lesson.title, "en");
    const hasCode = draft && draft.starter === baseFingerprint(at.program, draft.answer);
    return Object.keys(answer).length > 0 ? [{ answer, fit: (hasTitle ? 2 : 0) + (hasCode ? 1 : 0) }] : [];
  });
  return candidates.toSorted((a, b) => b.fit - a.fit).at(0)?.answer;
}
