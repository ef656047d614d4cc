import { projectFor } from "../../course/answer.ts";
import { answerIn, workInExport } from "../../course/progress-file.ts";
import { findAnswers, couldAnswer, layAnswer, type FoundAnswer, type LaidAnswer } from "./answers.ts";
import { namesOf, type Assignment, type Assignments } from "./assignments.ts";
import { entriesBelow, HandedIn } from "./handed-in.ts";
import { say } from "./say.ts";

export type Submission = {
  readonly learner: string;
  /** Within the folder of submissions. */
  readonly file: string;
  readonly assignment?: Assignment;
} & (LaidAnswer | { readonly status: "missing" | "error"; readonly feedback: string });

const isJson = (file: string): boolean => /\.json$/i.test(file);
const learnerOf = (file: string): string => (file.includes("/") ? file.split("/")[0] : file.replace(/\.[^.]*$/, ""));

function fromProgressFile(json: string, file: string, chosen: readonly Assignment[]): Submission[] {
  const work = workInExport(json);
  if (typeof work === "string") throw new Error(say(work));
  return chosen.map((assignment) => {
    const heading = { learner: learnerOf(file), file, assignment };
    const answer = answerIn(work, { id: assignment.lesson, title: assignment.lessonTitle }, assignment);
    if (answer === undefined) return { ...heading, status: "missing", feedback: say("missing") };
    return { ...heading, project: projectFor(assignment.program, answer), spareUnits: [], used: [file] };
  });
}

function submissionsOf(handed: HandedIn, assignments: Assignments): Submission[] {
  const answers = findAnswers(handed, assignments);
  // Beside a program, a JSON file is its data unless it says that it is an export.
  const exports = handed.files.filter(
    (file) => isJson(file) && (answers.length === 0 || /"warpscope-(progress|work)"/.test(`${handed.content(file)}`)),
  );
  const separate = [...answers.map(({ file }) => file), ...exports];

  function read({ file, assignment }: FoundAnswer): Submission[] {
    const heading = { learner: learnerOf(file), file, assignment };
    try {
      if (isJson(file)) return fromProgressFile(handed.text(file), file, assignments.chosen);
      if (!assignment) throw new Error(say("unmatched"));
      return [{ ...heading, ...layAnswer(handed, file, assignment, separate) }];
    } catch (error) {
      return [{ ...heading, status: "error", feedback: (error as Error).message }];
    }
  }

  const wanted = answers.filter(({ assignment }) => !assignment || assignments.chosen.includes(assignment));
  return [...wanted, ...exports.map((file) => ({ file }))].flatMap(read);
}

/** In the order of the learners' names. A learner with a folder gets an entry for every chosen exercise. */
export function findSubmissions(
  folder: string,
  assignments: Assignments,
): { readonly submissions: Submission[]; readonly skipped: string[] } {
  const { all, chosen } = assignments;
  const entries = entriesBelow(folder);
  const files = entries.filter(({ isFolder }) => !isFolder).map(({ path }) => path);
  const tops = entries.filter(({ path }) => !path.includes("/"));
  const submissions = tops.flatMap(({ path, isFolder }) => {
    const own = isFolder ? files.filter((file) => file.startsWith(`${path}/`)) : [path];
    return submissionsOf(new HandedIn(folder, own), assignments);
  });
  if (submissions.length === 0 && !files.some((file) => couldAnswer(file, assignments))) {
    throw new Error(say("noSubmissions", { folder }));
  }
  if (chosen.length > 1 && submissions.every(({ file, assignment }) => !assignment && !isJson(file))) {
    throw new Error(say("whichExercise", { exercises: namesOf(chosen) }));
  }
  for (const { path: learner } of tops.filter(({ isFolder }) => isFolder)) {
    for (const assignment of chosen) {
      if (submissions.some((each) => each.learner === learner && each.assignment === assignment)) continue;
      submissions.push({ learner, file: "", assignment, status: "missing", feedback: say("missing") });
    }
  }
  const rank = ({ assignment }: Submission): number => all.indexOf(assignment!);
  submissions.sort((a, b) => a.learner.localeCompare(b.learner, "en", { numeric: true }) || rank(a) - rank(b));
  const used = new Set(submissions.flatMap((each) => ("used" in each ? each.used : [each.file])));
  return { submissions, skipped: files.filter((file) => !used.has(file)) };
}
