// The engine's entries for tests whose program is a single file.
import * as engine from "../src/engine/run.ts";
import { defineOptions } from "../src/project/option-words.ts";
import { projectOf } from "../src/project/project.ts";

export function requestOf({ source, fileName, defines, options = [], ...rest }) {
  return { project: projectOf(source, fileName, [...options, ...defineOptions(defines)]), ...rest };
}

export const checkSource = (request, options = {}) => engine.compileRequest(requestOf(request), options).diagnostics;
export const startRun = (request, options?) => engine.startRun(requestOf(request), options);
export const runToEnd = (request, options?) => engine.runToEnd(requestOf(request), options);
