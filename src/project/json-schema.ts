import * as z from "zod/mini";
import { isProjectPath, MOST_FILES } from "./limits.ts";

const path = z.string().check(z.refine(isProjectPath));
const words = z.array(z.string());

export const contentSchema = z.union([z.string(), z.object({ base64: z.base64() })]);

/** Checks a `JsonProject` that comes from outside. */
export const projectSchema = z.object({
  files: z.record(path, contentSchema).check(z.refine((files) => Object.keys(files).length <= MOST_FILES)),
  units: z.array(path),
  options: words,
  unitOptions: z.optional(z.record(path, words)),
});
