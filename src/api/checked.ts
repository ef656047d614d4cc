import * as z from "zod";

/** Callers in plain JavaScript have no compiler to tell them, and a misspelt tool must not read as a clean run. */
export function checked<Shape extends z.ZodRawShape>(shape: Shape, given: unknown): z.output<z.ZodObject<Shape>> {
  const parsed = z.object(shape).safeParse(given);
  if (!parsed.success) throw new TypeError(z.prettifyError(parsed.error));
  return parsed.data;
}
