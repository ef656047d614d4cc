import type { RunRequest } from "../engine/result.ts";
import { defineOptions } from "../project/build-options.ts";
import { firstFile, textOf, withFile, type Project } from "../project/project.ts";
import type { TestCase } from "./schema.ts";

/** The unit at whose end a harness is put, so that it sees the learner's code. */
export function harnessUnit(project: Project, fileName: string): string {
  return project.units.includes(fileName) ? fileName : firstFile(project);
}

export function requestFor(answer: Project, fileName: string, testCase: TestCase): RunRequest {
  const { harness, args, stdin } = testCase;
  const options = [...answer.options, ...defineOptions(testCase.defines)];
  if (harness === undefined) return { project: { ...answer, options }, args, stdin };
  const unit = harnessUnit(answer, fileName);
  const withHarness = withFile(answer, unit, `${textOf(answer, unit)}\n\n#undef main\n${harness}`);
  return { project: { ...withHarness, options: [...options, "-Dmain=replaced_main"] }, args, stdin };
}
