import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse, sep } from "node:path";
import { workKey, type ExerciseStep } from "../../course/lesson.ts";
import { readProgressFile } from "../../course/progress.ts";
import { say } from "./say.ts";

const LARGEST_MEGABYTES = 8;

export interface Assignment extends ExerciseStep {
  readonly lesson: string;
}

export type Submission = {
  readonly learner: string;
  /** Within the folder of submissions. */
  readonly file: string;
  readonly assignment?: Assignment;
} & ({ readonly source: string } | { readonly status: "missing" | "error"; readonly feedback: string });

function read(path: string): string {
  const found = statSync(path);
  if (found.size > LARGEST_MEGABYTES * 2 ** 20) throw new Error(say("tooLarge", { megabytes: LARGEST_MEGABYTES }));
  const text = found.isFile() ? readFileSync(path, "utf8") : "\0";
  if (text.includes("\0")) throw new Error(say("notText"));
  return text;
}

const slug = (text: string): string => `-${text.toLowerCase().replace(/[^a-z0-9]+/g, "-")}`;

/** By a name that ends in the step's id, or else is the program's. The lesson's id in the path decides among several. */
function assignmentOf(file: string, all: readonly Assignment[], chosen: readonly Assignment[]): Assignment | undefined {
  const { name, base } = parse(file);
  const byId = all.filter(({ step }) => slug(name).endsWith(`-${step.id}`));
  const longest = Math.max(...byId.map(({ step }) => step.id.length));
  const named =
    byId.length > 0
      ? byId.filter(({ step }) => step.id.length === longest)
      : all.filter(({ program }) => program.fileName === base);
  const inLesson = named.filter(({ lesson }) => slug(file).includes(`-${lesson}-`));
  const fitting = inLesson.length > 0 ? inLesson : named;
  if (chosen.length > 1) return fitting.length === 1 ? fitting[0] : undefined;
  return fitting.length === 0 || fitting.includes(chosen[0]) ? chosen[0] : fitting[0];
}

function fromProgressFile(json: string, learner: string, file: string, chosen: readonly Assignment[]): Submission[] {
  const work = readProgressFile(json);
  if (typeof work === "string") throw new Error(say(work));
  return chosen.map((assignment) => {
    const { lesson, step, program } = assignment;
    const source = work.steps[workKey(lesson, step.id)]?.accepted ?? work.drafts[workKey(lesson, program.id)]?.source;
    const content = source === undefined ? ({ status: "missing", feedback: say("missing") } as const) : { source };
    return { learner, file, assignment, ...content };
  });
}

function submissionsIn(
  folder: string,
  file: string,
  all: readonly Assignment[],
  chosen: readonly Assignment[],
): Submission[] {
  const learner = file.includes(sep) ? file.split(sep)[0] : parse(file).name;
  const isProgress = /\.json$/i.test(file);
  const assignment = isProgress ? undefined : assignmentOf(file, all, chosen);
  if (assignment && !chosen.includes(assignment)) return [];
  try {
    const text = read(join(folder, file));
    if (isProgress) return fromProgressFile(text, learner, file, chosen);
    if (!assignment) throw new Error(say("unmatched"));
    return [{ learner, file, assignment, source: text }];
  } catch (error) {
    return [{ learner, file, assignment, status: "error", feedback: (error as Error).message }];
  }
}

function entriesBelow(folder: string, within = ""): { readonly path: string; readonly isFolder: boolean }[] {
  return readdirSync(join(folder, within), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "__MACOSX")
    .flatMap((entry) => {
      const path = join(within, entry.name);
      return [{ path, isFolder: entry.isDirectory() }, ...(entry.isDirectory() ? entriesBelow(folder, path) : [])];
    });
}

/** In the order of the learners' names. A learner with a folder gets an entry for every chosen exercise. */
export function findSubmissions(
  folder: string,
  all: readonly Assignment[],
  chosen: readonly Assignment[],
): { readonly submissions: Submission[]; readonly skipped: string[] } {
  const entries = entriesBelow(folder);
  const files = entries.filter(({ isFolder }) => !isFolder).map(({ path }) => path);
  const isSubmission = (file: string): boolean => /\.(cu|json)$/i.test(file);
  if (!files.some(isSubmission)) throw new Error(say("noSubmissions", { folder }));
  const submissions = files.filter(isSubmission).flatMap((file) => submissionsIn(folder, file, all, chosen));
  if (chosen.length > 1 && submissions.every(({ file, assignment }) => !assignment && /\.cu$/i.test(file))) {
    throw new Error(say("whichExercise", { exercises: namesOf(chosen) }));
  }
  for (const { path: learner } of entries.filter(({ path, isFolder }) => isFolder && !path.includes(sep))) {
    for (const assignment of chosen) {
      if (submissions.some((each) => each.learner === learner && each.assignment === assignment)) continue;
      submissions.push({ learner, file: "", assignment, status: "missing", feedback: say("missing") });
    }
  }
  const rank = ({ assignment }: Submission): number => all.indexOf(assignment!);
  submissions.sort((a, b) => a.learner.localeCompare(b.learner, "en", { numeric: true }) || rank(a) - rank(b));
  const used = new Set(submissions.map(({ file }) => file));
  return { submissions, skipped: files.filter((file) => !used.has(file)) };
}

export function namesOf(assignments: readonly Assignment[]): string {
  return assignments.map(({ lesson, step }) => workKey(lesson, step.id)).join(", ");
}
