import * as z from "zod/mini";

const index = z.number().check(z.nonnegative(), z.refine(Number.isInteger));

/** The `occurrence`th time, from 0, that a thread came to a line. A clock would shift with the next compiler. */
const momentSchema = z.object({
  launch: index,
  block: index,
  thread: index,
  line: index,
  occurrence: index,
  /** What the thread was doing there. */
  state: z.optional(z.string()),
});

/** Fields may be added within a version, and a reader ignores those that it does not know. */
export const programSchema = z.object({
  source: z.string(),
  fileName: z.optional(z.string()),
  tool: z.optional(z.enum(["all", "none", "memcheck", "racecheck", "synccheck", "initcheck"])),
  seed: z.optional(index),
  maxSteps: z.optional(index),
  args: z.optional(z.string()),
  stdin: z.optional(z.string()),
});

export const sharedSchema = z.extend(programSchema, {
  block: z.optional(z.object({ launch: index, block: index })),
  moment: z.optional(momentSchema),
  finding: z.optional(z.object({ kind: z.string(), line: index })),
});

export type Program = z.infer<typeof programSchema>;
export type SharedMoment = z.infer<typeof momentSchema>;
export type Shared = z.infer<typeof sharedSchema>;
