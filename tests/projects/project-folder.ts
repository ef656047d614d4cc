import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../../src/engine/run.ts";
import { contentOf } from "../../src/project/project.ts";

const render = createRenderer(engineCatalogues);

export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), contentOf(readFileSync(path))]),
  );
}

export const reportOf = (request) => jsonReport(runToEnd(request), render);
