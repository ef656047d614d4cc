import type { Compiled } from "../compiler/compile.ts";
import type { RunRequest } from "../engine/result.ts";
import { compileRequest } from "../engine/run.ts";
import { type Project, sameProject } from "../project/project.ts";

let latest: { readonly project: Project; readonly compiled: Compiled } | undefined;

/** The editor has the project compiled as the user types, so Run mostly finds that work done. */
export function compilationOf(request: RunRequest): Compiled {
  const { project } = request;
  if (!latest || !sameProject(latest.project, project)) latest = { project, compiled: compileRequest(request, {}) };
  return latest.compiled;
}
