import * as z from "zod";
import { engineCatalogues } from "../engine/catalogues.ts";
import { jsonReport } from "../engine/json-report.ts";
import { createRenderer } from "../engine/render.ts";
import { runToEnd } from "../engine/run.ts";
import { checked } from "./checked.ts";
import type * as Public from "./warpscope.d.ts";

const render = createRenderer(engineCatalogues);

const runArguments = {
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
};

export const run: typeof Public.run = (source, options = {}) => {
  const { headers, ...request } = checked(runArguments, { source, options }).options;
  const texts = new Map(Object.entries(headers));
  return jsonReport(runToEnd({ source, ...request }, { readUserFile: (path) => texts.get(path) }), render);
};
