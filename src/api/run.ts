import * as z from "zod";
import { engineCatalogues } from "../engine/catalogues.ts";
import { jsonReport } from "../engine/json-report.ts";
import { createRenderer } from "../engine/render.ts";
import { runToEnd } from "../engine/run.ts";
import { defineOptions } from "../project/build-options.ts";
import { folderOf, normalizePath } from "../project/paths.ts";
import { DEFAULT_FILE_NAME } from "../project/project.ts";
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
  const {
    headers,
    fileName = DEFAULT_FILE_NAME,
    defines,
    ...request
  } = checked(runArguments, { source, options }).options;
  const beside = Object.entries(headers).map(([path, text]) => [normalizePath(folderOf(fileName) + path), text]);
  const files = { ...Object.fromEntries(beside), [fileName]: source };
  const project = { files, units: [fileName], options: defineOptions(defines) };
  return jsonReport(runToEnd({ project, ...request }), render);
};
