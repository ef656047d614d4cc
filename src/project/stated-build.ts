// The build that a folder's own Makefile, script or README states. Nothing is run: the commands are only read.
import { chooseArchitecture } from "./architecture.ts";
import { buildStep, buildToolNamed, projectFromUnits, type Unit } from "./build-step.ts";
import { makeSteps } from "./make/make.ts";
import { type GivenOption, wordsOf } from "./nvcc-command.ts";
import { nvccOptions } from "./nvcc-options.ts";
import { fileIn, type Project, textOf } from "./project.ts";
import { assignmentsOf, expandWords, readShellLine } from "./shell-line.ts";
import { foldersOf } from "./wildcards.ts";

type Files = Project["files"];

/** The script that the page puts in a zip, to say how the project was built there. */
export const BUILD_SCRIPT = "warpscope-build.sh";

/** Without those that only suit the author's machine: its folders, its tools, and a GPU other than ours. */
function portable(options: readonly GivenOption[]): GivenOption[] {
  const runsHere = typeof chooseArchitecture(options) === "number";
  return options.filter(({ name, values: [value = ""] }) => {
    if (["-arch", "-code", "-gencode"].includes(name)) return runsHere && value !== "native";
    if (["-I", "-isystem"].includes(name)) return !value.startsWith("/");
    return name !== "-lineinfo" && nvccOptions().get(name)?.effect !== "harmless";
  });
}

/** The first program that these lines link, if the project has all of its sources. */
function programOf(lines: Iterable<string>, files: Files): Project | undefined {
  const objects = new Map<string, readonly Unit[]>();
  const variables = new Map<string, string>();
  const commands = function* (): Generator<string[]> {
    for (const line of lines) {
      const read = readShellLine(line);
      for (const command of "commands" in read ? read.commands : []) {
        for (const [name, value] of assignmentsOf(command, variables)) variables.set(name, value);
        yield expandWords(command.words, variables, [...Object.keys(files), ...objects.keys()]);
      }
    }
  };
  for (const [name = "", ...args] of commands()) {
    const tool = buildToolNamed(name);
    const step = tool && buildStep(tool, args);
    if (!step || "problem" in step) continue;
    for (const { path, kind, sources, objects: needed, libraries } of step.outputs) {
      const units = [...sources, ...[...needed, ...libraries].flatMap((each) => objects.get(each) ?? [])];
      const isWhole =
        needed.every((each) => objects.has(each)) && units.every((unit) => fileIn({ files }, unit.path) !== undefined);
      if (isWhole && kind === "object") objects.set(path, units);
      else if (isWhole && units.length > 0) {
        const project = projectFromUnits(
          files,
          units.map((unit) => ({ ...unit, options: portable(unit.options) })),
        );
        return {
          ...project,
          options: [...project.options, ...wordsOf(step.options.filter((each) => each.name === "-l"))],
        };
      }
    }
  }
  return undefined;
}

export function buildInMakefile(makefile: string, files: Files): Project | undefined {
  const paths = Object.keys(files);
  const present = new Set([...paths, ...foldersOf(paths)]);
  const steps = (goals: string[]): ReturnType<typeof makeSteps> =>
    makeSteps(
      { makefile, operands: goals, always: true },
      {
        paths: () => paths,
        textOf: (path) => (present.has(path) ? textOf({ files }, path) : undefined),
        timeOf: (path) => (present.has(path) ? 0 : undefined),
      },
    );
  const lines = function* (): Generator<string> {
    // The first target may only print some help.
    for (const goals of [[], ["all"], ["build"]])
      for (const step of steps(goals)) if (step.kind === "run") yield step.line;
  };
  return programOf(lines(), files);
}

/** In a script, or among prose: after a prompt, a comment's mark or a label, or between backticks. */
export function buildInText(path: string, files: Files): Project | undefined {
  const lines = textOf({ files }, path)
    .replace(/\\\r?\n/g, " ")
    .split(/\r\n?|\n/);
  const commandIn = (line: string): string =>
    /^\s*\w+=/.test(line)
      ? line
      : (/(?:^|[\s`!])((?:\$\{?[A-Z]+\}?|[\w/.-]{0,40}nvcc|gcc|g\+\+) [^`]*)/.exec(line)?.[1] ?? "");
  return programOf(
    lines.map((line) => commandIn(line.replace(/\*\/\s*$/, ""))),
    files,
  );
}
