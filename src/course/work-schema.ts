// Checks a learner's work where it comes from outside: from a file, or from the browser's storage.
import * as z from "zod/mini";
import { contentSchema, projectSchema } from "../project/json-schema.ts";
import { contentFromJson } from "../project/json.ts";
import { isProjectPath } from "../project/limits.ts";
import type { Draft, StepRecord } from "./work.ts";

const content = z.union([z.instanceof(Uint8Array), z.pipe(contentSchema, z.transform(contentFromJson)), z.null()]);

const answer = z.object({
  code: z.optional(z.string()),
  files: z.optional(z.record(z.string().check(z.refine(isProjectPath)), content)),
  ...z.partial(z.omit(projectSchema, { files: true })).shape,
});

const breakpoint = z.object({
  file: z.string(),
  line: z.int(),
  enabled: z.boolean(),
  condition: z.optional(z.string()),
});

const entry = { title: z.optional(z.string()), time: z.number() };

/** Unknown fields are kept, for the sake of a later version in another tab. */
export const draftSchema: z.ZodMiniType<Draft> = z.looseObject({
  ...entry,
  answer,
  starter: z.string(),
  breakpoints: z.optional(z.array(breakpoint)),
});

const record = {
  ...entry,
  done: z.optional(z.boolean()),
  hints: z.optional(z.array(z.number())),
  solutionShown: z.optional(z.boolean()),
  choices: z.optional(z.array(z.array(z.number()))),
  questions: z.optional(z.string()),
  value: z.optional(z.string()),
};

export const recordSchema: z.ZodMiniType<StepRecord> = z.looseObject({ ...record, accepted: z.optional(answer) });

// In version 1, a program was one text.

export const draftV1Schema: z.ZodMiniType<Draft> = z.pipe(
  z.object({ source: z.string(), starter: z.string(), time: z.number() }),
  z.transform(({ source, ...rest }) => ({ ...rest, answer: { code: source } })),
);

export const recordV1Schema: z.ZodMiniType<StepRecord> = z.pipe(
  z.object({ ...record, accepted: z.optional(z.string()) }),
  z.transform(({ accepted, ...rest }) => (accepted === undefined ? rest : { ...rest, accepted: { code: accepted } })),
);

/** Absent if the text is not JSON of this shape. */
export function parseJson<Value>(schema: z.ZodMiniType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json.replace(/^\uFEFF/, "")));
  } catch {
    return undefined;
  }
}
