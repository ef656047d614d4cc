// Finds the answers among one learner's files, and lays each over its exercise's project.
import { extname } from "node:path";
import { layOver } from "../../course/program.ts";
import { isProjectPath, isWithinLimits, MOST_FILES, MOST_MEGABYTES } from "../../project/limits.ts";
import { baseName, folderOf, isCode } from "../../project/paths.ts";
import { textOf, type FileContent, type Project } from "../../project/project.ts";
import { assignmentOf, namedBy, narrowedByPath, type Assignment, type Assignments } from "./assignments.ts";
import type { HandedIn } from "./handed-in.ts";
import { say } from "./say.ts";

export interface FoundAnswer {
  /** The file by which it was found. The others in this file's folder and below it go with it. */
  readonly file: string;
  /** Absent if the file's name does not tell. */
  readonly assignment?: Assignment;
}

export interface LaidAnswer {
  readonly project: Project;
  /** The learner's other .cu, .cpp and .c files. They may be old attempts, so they are built only if it takes them. */
  readonly spareUnits: readonly string[];
  /** The learner's files that are in the project. */
  readonly used: readonly string[];
}

const hasMain = (text: unknown): boolean => typeof text === "string" && /\bmain\s*\([^()]*\)\s*\{/.test(text);

/** The file of the exercise's own that this one stands for. Upload forms drop folders, so a name alone will do. */
function givenPath(file: string, { program }: Assignment): string | undefined {
  const sameName = Object.keys(program.starter.files).filter((path) => baseName(path) === baseName(file));
  const byPath = sameName.filter((path) => file.endsWith(`/${path}`)).toSorted((a, b) => b.length - a.length);
  return byPath.at(0) ?? (sameName.length === 1 ? sameName[0] : undefined);
}

/** Whether it stands for one of the exercise's files other than `code`. A file that lies alone is named for a person. */
function isSupport(file: string, assignment: Assignment): boolean {
  return file.includes("/") && ![undefined, assignment.program.fileName].includes(givenPath(file, assignment));
}

export function couldAnswer(file: string, { all }: Assignments): boolean {
  return [".cu", ...all.map(({ program }) => extname(program.fileName))].includes(extname(file).toLowerCase());
}

function answersTo(assignment: Assignment, handed: HandedIn, assignments: Assignments): string[] {
  const { starter, fileName } = assignment.program;
  const isProgram = (file: string): boolean => hasMain(handed.content(file));
  const fitting = handed.files.filter(
    (file) =>
      [".cu", extname(fileName)].includes(extname(file).toLowerCase()) &&
      !isSupport(file, assignment) &&
      assignmentOf(file, assignments) === assignment,
  );
  const named = fitting.filter((file) => namedBy(file, assignments.all).length > 0);
  // A second whole program is a second answer. Any other file is a part of the first.
  const programs = hasMain(textOf(starter, fileName)) && named.every(isProgram) ? fitting.filter(isProgram) : [];
  if (named.length + programs.length > 0) return [...new Set([...named, ...programs])];

  const support = handed.files.find((file) => {
    const among = assignments.chosen.filter((each) => isCode(file) && isSupport(file, each));
    const [only, ...others] = narrowedByPath(file, among);
    return only === assignment && others.length === 0;
  });
  const replacesCode = !hasMain(textOf(starter, fileName)) && fitting.length > 0;
  return support && !replacesCode ? [support] : fitting;
}

/** Also those to exercises that are not to be graded, and programs that fit none. */
export function findAnswers(handed: HandedIn, assignments: Assignments): FoundAnswer[] {
  const found = assignments.all.flatMap((assignment) =>
    answersTo(assignment, handed, assignments).map((file) => ({ file, assignment })),
  );
  const unmatched = handed.files.filter(
    (file) =>
      couldAnswer(file, assignments) &&
      !assignmentOf(file, assignments) &&
      !found.some((each) => isSupport(file, each.assignment)) &&
      (found.length === 0 || hasMain(handed.content(file))),
  );
  return [...found, ...unmatched.map((file) => ({ file }))];
}

/** `others` are the learner's files that are no part of this answer. Throws a message for the row if it cannot be read. */
export function layAnswer(
  handed: HandedIn,
  file: string,
  assignment: Assignment,
  others: readonly string[],
): LaidAnswer {
  const { starter, fileName } = assignment.program;
  const path = isSupport(file, assignment) ? givenPath(file, assignment)! : fileName;
  // The learner's folder that is `within` of the project.
  const [root, within] = file.endsWith(`/${path}`)
    ? [file.slice(0, -path.length), ""]
    : [folderOf(file), folderOf(path)];
  const files = new Map<string, FileContent>([[path, handed.text(file)]]);
  const used = [file];
  const beside = handed.files.filter((each) => each !== file && each.startsWith(root) && !others.includes(each));
  const tooMuch = new Error(say("tooMuch", { files: MOST_FILES, megabytes: MOST_MEGABYTES }));
  if (beside.length > MOST_FILES) throw tooMuch;
  // A file at its proper path comes before one that only has the name.
  for (const each of beside.toSorted((a, b) => depthOf(b) - depthOf(a))) {
    const own = within + each.slice(root.length);
    const isLoose = folderOf(each) === folderOf(file) && !Object.hasOwn(starter.files, own);
    const target = (isLoose && givenPath(each, assignment)) || own;
    const content = isCode(each) ? handed.text(each) : handed.content(each);
    if (content instanceof Error || files.has(target) || !isProjectPath(target)) continue;
    files.set(target, content);
    used.push(each);
    if (!isWithinLimits({ files: Object.fromEntries(files) })) throw tooMuch;
  }
  const project = layOver(starter, Object.fromEntries(files));
  const included = [...files.values()].flatMap((content) => (typeof content === "string" ? includesOf(content) : []));
  const spareUnits = project.units.filter(
    (unit) => !starter.units.includes(unit) && !included.includes(baseName(unit)),
  );
  return { project: { ...project, units: starter.units }, spareUnits, used };
}

const depthOf = (path: string): number => path.split("/").length;

function includesOf(source: string): string[] {
  return [...source.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map(([, path]) => baseName(path));
}
