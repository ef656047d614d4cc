// What is downloaded for a machine with a GPU: the project, and the commands that do there what Run does here.
import type { RunRequest, Tool } from "../../engine/result.ts";
import { quoteWords } from "../../project/arguments.ts";
import { buildCommands } from "../../project/build-commands.ts";
import { baseName, folderOf, MAKEFILE_NAMES } from "../../project/paths.ts";
import { fileIn, type FileContent, firstFile, type Project, sameBuild, textOf } from "../../project/project.ts";
import { BUILD_SCRIPT, buildInMakefile } from "../../project/stated-build.ts";
import { savedText, shownText } from "../editor/line-ends.ts";
import { clashWith } from "../files/file-changes.ts";

const TOOLS: readonly Tool[] = ["memcheck", "racecheck", "synccheck", "initcheck"];
const HEADING = "// To build and check this program on a machine with an NVIDIA GPU:";
const SCRIPT_HEADING = "#!/bin/sh\n# Written by Warpscope. Builds this project on a machine with an NVIDIA GPU.\n";

/** nvcc hands the names of units and folders to a shell between double quotes, where these two would run a command. */
const withoutExpansion = (name: string): string => name.replaceAll("$", "%24").replaceAll("`", "%60");

/** A lone file leaves its folder behind. */
export function projectToDownload({ files, units, options, unitOptions }: Project): Project {
  const isAlone = Object.keys(files).length === 1;
  const safe = (path: string): string => {
    const name = units.includes(path) ? withoutExpansion(baseName(path)) : baseName(path);
    return isAlone ? name : withoutExpansion(folderOf(path)) + name;
  };
  const safeOptions = (words: readonly string[]): string[] =>
    words.map((word) => (word.startsWith("-I") ? withoutExpansion(word) : word));
  const own = Object.entries(unitOptions ?? {}).map(([path, words]) => [safe(path), safeOptions(words)]);
  return {
    files: Object.fromEntries(Object.entries(files).map(([path, content]) => [safe(path), content])),
    units: units.map(safe),
    options: safeOptions(options),
    ...(unitOptions && { unitOptions: Object.fromEntries(own) }),
  };
}

function freeName({ files }: Project, name: string): string {
  let free = name;
  for (let number = 2; clashWith(Object.keys(files), free); number++) free = name.replace(/(?=\.|$)/, `-${number}`);
  return free;
}

/** The file that holds what the program reads from standard input. */
export function inputFileOf({ project, stdin }: RunRequest): string {
  return fileIn(project, "input.txt") === stdin ? "input.txt" : freeName(project, "input.txt");
}

function buildLines(project: Project): string[] {
  const words = [project.options, ...Object.values(project.unitOptions ?? {})].flat();
  const hasTarget = words.some((word) => /^--?(arch|gencode|gpu-architecture|generate-code)\b/.test(word));
  // -G brings line numbers with it, and nvcc warns if both are given.
  const hasLines = words.some((word) => /^(-G|--device-debug)$/.test(word));
  const extra = [...(hasTarget ? [] : ["-arch=native"]), ...(hasLines ? [] : ["-lineinfo"])];
  return buildCommands(project, freeName(project, "app"), extra);
}

/** compute-sanitizer takes one tool at a time. */
function runLines(request: RunRequest): string[] {
  const { project, tool = "all", args = [], stdin } = request;
  const program = `${quoteWords([`./${freeName(project, "app")}`, ...args])}${stdin ? ` < ${inputFileOf(request)}` : ""}`;
  const checks = TOOLS.filter((name) => tool === "all" || tool === name).map(
    (name) => `compute-sanitizer --tool ${name}${name === "memcheck" ? " --leak-check full" : ""} ${program}`,
  );
  return [program, ...checks];
}

export function realCommands(request: RunRequest): string[] {
  return [...buildLines(request.project), ...runLines(request)];
}

/** An argument may hold a line end, and what follows it must stay in the comment. */
function asComment(mark: string, commands: readonly string[]): string {
  const lines = commands.flatMap((command) => command.split(/[\r\n]/));
  return lines.map((line) => `${mark}   ${line}\n`).join("");
}

/** A project's only file. The commands go at its end, so that line numbers stay, and replace those of an earlier download. */
export function withCommands(request: RunRequest): FileContent {
  const content = request.project.files[firstFile(request.project)];
  if (typeof content !== "string") return content;
  const source = shownText(content).replace(new RegExp(`\\n${HEADING}\\n(//   .*\\n)+$`), "");
  return savedText(content, `${source.replace(/\n?$/, "\n")}\n${HEADING}\n${asComment("//", realCommands(request))}`);
}

function isBuiltByMakefile(project: Project): boolean {
  const makefile = MAKEFILE_NAMES.find((name) => textOf(project, name) !== "");
  const stated = makefile && buildInMakefile(makefile, project.files);
  return Boolean(stated && sameBuild(stated, project));
}

/** The files of a project's zip. It gets a script unless its own Makefile builds it as Run does. */
export function zipContents(request: RunRequest): { readonly files: Project["files"]; readonly script?: string } {
  const isOurs = textOf(request.project, BUILD_SCRIPT).startsWith(SCRIPT_HEADING);
  const own = Object.entries(request.project.files).filter(([path]) => !(isOurs && path === BUILD_SCRIPT));
  const project = { ...request.project, files: Object.fromEntries(own) };
  const files = { ...project.files, ...(request.stdin && { [inputFileOf(request)]: request.stdin }) };
  if (isBuiltByMakefile(project)) return { files };
  const script = freeName(project, BUILD_SCRIPT);
  const build = ["set -e", 'cd "$(dirname "$0")"', ...buildLines(project)].join("\n");
  const text = `${SCRIPT_HEADING}${build}\n\n# To run and check it:\n${asComment("#", runLines(request))}`;
  return { files: { ...files, [script]: text }, script };
}
