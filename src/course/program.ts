// A step's code is a project. Solutions, wrong answers and submissions are all changes to it.
import { contentFromJson, type JsonContent } from "../project/json.ts";
import { languageOf } from "../project/paths.ts";
import { DEFAULT_FILE_NAME, fileIn, textOf, withFile, type FileContent, type Project } from "../project/project.ts";
import type { Changes, Edits, Lesson, Step } from "./schema.ts";

/** The code that a step works on. Steps that share it share the learner's draft, which is filed under `id`. */
export interface StepProgram {
  /** Of the step that brought the code. */
  readonly id: string;
  readonly starter: Project;
  /** The file that `code` stands for, which is the one that opens. */
  readonly fileName: string;
}

/** `null` removes a file. A new .cu, .cpp or .c file becomes a unit. */
export function layOver(base: Project, files: Readonly<Record<string, FileContent | null>>): Project {
  const entries = Object.entries({ ...base.files, ...files });
  const kept = Object.fromEntries(entries.filter((entry): entry is [string, FileContent] => entry[1] !== null));
  const added = Object.keys(files).filter((path) => languageOf(path) && fileIn(base, path) === undefined);
  return { ...base, files: kept, units: [...base.units, ...added].filter((path) => Object.hasOwn(kept, path)) };
}

export function applyEdits(project: Project, edits: Edits, fileName: string): Project {
  return edits.reduce(
    (edited, { file = fileName, find, replace }) =>
      withFile(
        edited,
        file,
        textOf(edited, file).replace(find, () => replace),
      ),
    project,
  );
}

export function applyChanges(base: Project, changes: Partial<Changes>, fileName: string): Project {
  const { code, files = {}, units, options, edits = [] } = changes;
  const decode = (content: JsonContent | null): FileContent | null => content && contentFromJson(content);
  const laid = layOver(base, {
    ...(code !== undefined && { [fileName]: code }),
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [path, decode(content)])),
  });
  return applyEdits({ ...laid, units: units ?? laid.units, options: options ?? laid.options }, edits, fileName);
}

/** The page asks for a step's program at every render, and its data files should be decoded only once. */
const programs = new WeakMap<Step, StepProgram>();

export function programOf(lesson: Lesson, step: Step): StepProgram | undefined {
  const origin = lesson.steps.slice(0, lesson.steps.indexOf(step) + 1).findLast(({ code }) => code !== undefined);
  if (origin && !programs.has(origin)) {
    const { id, fileName = DEFAULT_FILE_NAME } = origin;
    programs.set(origin, {
      id,
      fileName,
      starter: applyChanges({ files: {}, units: [], options: [] }, origin, fileName),
    });
  }
  return origin && programs.get(origin);
}
