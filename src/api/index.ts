import * as z from "zod";
import { engineCatalogues } from "../engine/catalogues.ts";
import { jsonReport } from "../engine/json-report.ts";
import { createRenderer } from "../engine/render.ts";
import { runToEnd } from "../engine/run.ts";
import type * as Public from "./warpscope.d.ts";

const render = createRenderer(engineCatalogues);

const runArguments = z.object({
  source: z.string(),
  options: z.strictObject({
    fileName: z.string().min(1).optional(),
    tool: z.enum(["all", "none", "memcheck", "racecheck", "synccheck", "initcheck"]).optional(),
    seed: z.int().min(0).optional(),
    maxSteps: z.int().min(0).optional(),
    defines: z.record(z.string(), z.union([z.string(), z.number().transform(String)])).optional(),
    args: z.array(z.string()).optional(),
    stdin: z.string().optional(),
    headers: z.record(z.string(), z.string()).default({}),
  }),
});

/** Callers in plain JavaScript have no compiler to tell them, and a misspelt tool must not read as a clean run. */
function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new TypeError(z.prettifyError(parsed.error));
  return parsed.data;
}

export const run: typeof Public.run = (source, options = {}) => {
  const { headers, ...request } = checked(runArguments, { source, options }).options;
  const texts = new Map(Object.entries(headers));
  return jsonReport(runToEnd({ source, ...request }, { readUserFile: (path) => texts.get(path) }), render);
};
