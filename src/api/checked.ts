import * as z from "zod";
import { isProjectPath } from "../project/limits.ts";
import { contentOf } from "../project/project.ts";

const path = z.string().refine(isProjectPath, "Use a path inside the project, with /");

/** A project to run, or an answer to grade. */
export const projectShape = z.strictObject({
  files: z.record(path, z.union([z.string(), z.instanceof(Uint8Array).transform(contentOf)])),
  units: z.array(path).min(1).optional(),
  options: z.array(z.string()).optional(),
});

/** Callers in plain JavaScript have no compiler to tell them, and a misspelt tool must not read as a clean run. */
export function checked<Shape extends z.ZodRawShape>(shape: Shape, given: unknown): z.output<z.ZodObject<Shape>> {
  const parsed = z.object(shape).safeParse(given);
  if (!parsed.success) throw new TypeError(z.prettifyError(parsed.error));
  return parsed.data;
}
