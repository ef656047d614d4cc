// What a learner has made of a step's project is kept as the difference from it. The files that they have not touched
// then follow a revised lesson, and an instructor's copy with other data grades them on that data.
import { contentToJson } from "../project/json.ts";
import { fileIn, sameContent, type FileContent, type Project } from "../project/project.ts";
import { fingerprint } from "./fingerprint.ts";
import { layOver, type StepProgram } from "./program.ts";

export interface Answer extends Partial<Omit<Project, "files">> {
  /** In place of the step's `code`. */
  readonly code?: string;
  /** The other files that differ. `null` is one that was deleted. */
  readonly files?: Readonly<Record<string, FileContent | null>>;
}

export function projectFor({ starter, fileName }: StepProgram, answer: Answer): Project {
  const { code, files, units, options, unitOptions } = answer;
  const laid = layOver(starter, { ...(code !== undefined && { [fileName]: code }), ...files });
  return { ...laid, ...(units && { units }), ...(options && { options }), ...(unitOptions && { unitOptions }) };
}

export function answerFrom(program: StepProgram, project: Project): Answer {
  const { starter, fileName } = program;
  const changed = Object.keys({ ...starter.files, ...project.files })
    .filter((path) => !sameContent(fileIn(starter, path), fileIn(project, path)))
    .map((path) => [path, fileIn(project, path) ?? null] as const);
  const code = changed.find(([path]) => path === fileName)?.[1];
  const others = changed.filter(([path]) => path !== fileName || typeof code !== "string");
  const answer = {
    ...(typeof code === "string" && { code }),
    ...(others.length > 0 && { files: Object.fromEntries(others) }),
  };
  const implied = projectFor(program, answer);
  const build = (["units", "options", "unitOptions"] as const)
    .filter((field) => JSON.stringify(project[field]) !== JSON.stringify(implied[field]))
    .map((field) => [field, project[field]]);
  return { ...answer, ...Object.fromEntries(build) };
}

/** The fingerprint of those parts of the step's project that the answer replaces. */
export function baseFingerprint({ starter, fileName }: StepProgram, { code, files = {}, options }: Answer): string {
  const paths = [...(code === undefined ? [] : [fileName]), ...Object.keys(files).toSorted()];
  const texts = paths
    .map((path) => contentToJson(fileIn(starter, path) ?? ""))
    .map((content) => (typeof content === "string" ? content : content.base64));
  return fingerprint([...texts, ...(options ? starter.options : [])].join("\0"));
}

/** The files that the learner wrote or changed. */
export function ownFiles({ code, files = {} }: Answer, fileName: string): Record<string, FileContent> {
  const entries = Object.entries({ ...(code !== undefined && { [fileName]: code }), ...files });
  return Object.fromEntries(entries.filter((entry): entry is [string, FileContent] => entry[1] !== null));
}
