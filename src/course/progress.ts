import * as z from "zod/mini";

export const PROGRESS_VERSION = 1;

/** Times are in milliseconds since 1970. Unknown fields are kept, for the sake of a later version in another tab. */
const draftSchema = z.looseObject({
  source: z.string(),
  /** The fingerprint of the starter that it grew from. */
  starter: z.string(),
  time: z.number(),
});

const stepRecordSchema = z.looseObject({
  done: z.optional(z.boolean()),
  /** The indexes of the hints given, in order. */
  hints: z.optional(z.array(z.number())),
  solutionShown: z.optional(z.boolean()),
  /** For each question, the indexes of the choices tried, in order. */
  choices: z.optional(z.array(z.array(z.number()))),
  /** The fingerprint of the questions that `choices` answer. */
  questions: z.optional(z.string()),
  value: z.optional(z.string()),
  /** The program that last passed the exercise. */
  accepted: z.optional(z.string()),
  time: z.number(),
});

const progressFileSchema = z.object({
  format: z.literal("warpscope-progress"),
  version: z.number(),
  drafts: z.record(z.string(), draftSchema),
  steps: z.record(z.string(), stepRecordSchema),
});

export type Draft = z.infer<typeof draftSchema>;
export type StepRecord = z.infer<typeof stepRecordSchema>;

/** A learner's work. Both parts are keyed by `workKey`. */
export interface Work {
  readonly drafts: Readonly<Record<string, Draft>>;
  readonly steps: Readonly<Record<string, StepRecord>>;
}

function parsed<Value>(schema: z.ZodMiniType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json.replace(/^\uFEFF/, "")));
  } catch {
    return undefined;
  }
}

export const parseDraft = (json: string): Draft | undefined => parsed(draftSchema, json);
export const parseStepRecord = (json: string): StepRecord | undefined => parsed(stepRecordSchema, json);

export function writeProgressFile({ drafts, steps }: Work): string {
  return `${JSON.stringify({ format: "warpscope-progress", version: PROGRESS_VERSION, drafts, steps }, null, 2)}\n`;
}

export function readProgressFile(json: string): Work | "notProgress" | "newerProgress" {
  const heading = parsed(z.pick(progressFileSchema, { format: true, version: true }), json);
  if (heading && heading.version > PROGRESS_VERSION) return "newerProgress";
  return parsed(progressFileSchema, json) ?? "notProgress";
}

/** Of two drafts the later is taken. A step that is done on either side stays done. */
export function mergeWork(mine: Work, theirs: Work): Work {
  const drafts = { ...mine.drafts };
  const steps = { ...mine.steps };
  for (const [key, draft] of Object.entries(theirs.drafts)) {
    if (!(drafts[key]?.time >= draft.time)) drafts[key] = draft;
  }
  for (const [key, record] of Object.entries(theirs.steps)) {
    const [older, newer] = steps[key]?.time >= record.time ? [record, steps[key]] : [steps[key], record];
    steps[key] = { ...older, ...newer, ...(older?.done && { done: true }) };
  }
  return { drafts, steps };
}
