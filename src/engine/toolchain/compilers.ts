// nvcc, gcc, g++ and ar. An object holds its sources as they were, and linking makes a project of them.
import { type BadOptions, type BuildOptions, readBuildOptions } from "../../project/build-options.ts";
import { type BuildStep, buildStep, type BuildTool, faultInStep, projectFromUnits } from "../../project/build-step.ts";
import type { Output, Unit } from "../../project/build-step.ts";
import { allValues, hasOption, wordsOf } from "../../project/nvcc-command.ts";
import { type Language, languageOf } from "../../project/paths.ts";
import { fileIn, sameContent } from "../../project/project.ts";
import { compileRequest } from "../run.ts";
import { say, stderr, stdout } from "./command.ts";
import type { Command, Execution, Printed, Session, ShellEvent, Workspace } from "./command.ts";
import { compilerOutput, isError, isFromLinker, linkerOutput } from "./compiler-output.ts";
import type { CompiledUnit, Folder } from "./folder.ts";
import { toolchainText as text } from "./messages.ts";
import { runPlainly } from "./program.ts";

const USAGES: Readonly<Record<BuildTool, string>> = {
  nvcc: "nvcc [-o NAME] [-c] [-lineinfo] [-g -G] [-I FOLDER] [-D NAME=VALUE] [-rdc=true] FILE...",
  gcc: "gcc -c FILE.c",
  "g++": "g++ -c FILE.cpp",
  ar: "ar rcs libNAME.a FILE.o...",
};

/** Its options have been checked. */
const buildOf = ({ options }: Unit): BuildOptions => readBuildOptions(wordsOf(options)) as BuildOptions;
const languageIn = (unit: Unit): Language | undefined => buildOf(unit).language ?? languageOf(unit.path);

function fatal(tool: BuildTool, reason: string): Printed {
  return stderr(tool === "nvcc" ? `nvcc fatal   : ${reason}\n` : `${tool}: fatal error: ${reason}\n`);
}

function refusedOptions(tool: BuildTool, bad: BadOptions): Printed[] {
  return [...(bad.fatal ? [fatal(tool, bad.fatal)] : []), say(bad.problem)];
}

function refusedFiles(tool: BuildTool, { inputs, outputs }: BuildStep, folder: Folder): Printed[] {
  const known = say(text.message("knownFiles", { names: folder.paths().filter(languageOf).slice(0, 40).join(" ") }));
  if (inputs.length === 0)
    return [fatal(tool, "No input files specified; use option --help for more information"), known];
  for (const unit of outputs.flatMap(({ sources }) => sources)) {
    const { path } = unit;
    if (folder.contentAt(path) === undefined)
      return [stderr(`cc1plus: fatal error: ${path}: No such file or directory\ncompilation terminated.\n`), known];
    if (!languageIn(unit)) return [fatal(tool, `Don't know what to do with '${path}'`), say(text.message("notSource"))];
    if (tool !== "nvcc" && languageIn(unit) === "cuda")
      return [
        stderr(`${path}: file not recognized: file format not recognized\n`),
        say(text.message("useNvcc", { file: path })),
      ];
  }
  for (const { path, objects } of outputs) {
    const missing = objects.find((object) => folder.at(object)?.kind !== "object");
    const obstacle = folder.obstacleTo(path);
    if (missing !== undefined)
      return [
        stderr(`/usr/bin/ld: cannot find ${missing}: No such file or directory\n`),
        say(text.message("compileFirst")),
      ];
    if (obstacle) return [stderr(`${tool}: cannot open output file ${path}: ${obstacle}\n`)];
    if (folder.isInProject(path)) return [say(text.message("overwritesSource", { name: path }))];
  }
  return [];
}

/** Gives the exit status if it fails. What only a linker can object to is left for the link. */
function* compileUnit(unit: Unit, folder: Folder): Generator<ShellEvent, CompiledUnit | number, void> {
  const files = folder.files();
  const language = languageIn(unit)!;
  const compiled = compileRequest({ project: projectFromUnits(files, [unit]) }, {});
  const diagnostics = compiled.diagnostics.filter((each) => !isFromLinker(each));
  yield* compilerOutput(diagnostics, compiled.sources, unit.path, language);
  if (diagnostics.some(isError)) return language === "cuda" ? 2 : 1;
  const sources = Object.fromEntries(Object.entries(files).filter(([path]) => compiled.sources.has(path)));
  return { ...unit, sources, isWhole: !compiled.diagnostics.some(isFromLinker) };
}

/** A program here has one text for each file, and one unit for each source. */
function refusedUnits(units: readonly CompiledUnit[]): Printed | undefined {
  for (const [index, unit] of units.entries()) {
    for (const earlier of units.slice(0, index)) {
      if (earlier.path === unit.path) return say(text.message("linkedTwice", { file: unit.path }));
      const file = Object.keys(unit.sources).find(
        (path) => !sameContent(unit.sources[path], fileIn({ files: earlier.sources }, path) ?? unit.sources[path]),
      );
      if (file) return say(text.message("mixedVersions", { file, first: earlier.path, second: unit.path }));
    }
  }
  return undefined;
}

function* link(name: string, units: readonly CompiledUnit[], folder: Folder): Execution {
  const refused = refusedUnits(units);
  if (refused) {
    yield refused;
    return 1;
  }
  const project = projectFromUnits(Object.assign({}, ...units.map(({ sources }) => sources)), units);
  if (units.length !== 1 || !units[0].isWhole) {
    // With the other files in sight, an error can name the one that was left out.
    const { diagnostics, sources } = compileRequest(
      { project: { ...project, files: { ...folder.files(), ...project.files } } },
      {},
    );
    yield* linkerOutput(
      diagnostics.filter((each) => isError(each) || isFromLinker(each)),
      [...sources.keys()],
    );
    if (diagnostics.some(isError)) return 1;
  }
  const some = (...fields: (keyof BuildOptions)[]): boolean =>
    units.map(buildOf).some((each) => fields.some((field) => each[field]));
  const build = {
    deviceLines: some("lineInfo", "deviceDebug"),
    deviceDebug: some("deviceDebug"),
    hostDebug: some("hostDebug"),
  };
  folder.put(name, { kind: "program", binary: { name, project, build } });
  return 0;
}

function* make({ path, kind, sources, objects, libraries }: Output, session: Session): Execution {
  const { folder } = session;
  const units: CompiledUnit[] = [];
  for (const source of sources) {
    const unit = yield* compileUnit(source, folder);
    if (typeof unit === "number") return unit;
    units.push(unit);
    yield { kind: "pause" };
    if (session.interrupted) return 1;
  }
  for (const entry of [...objects, ...new Set(libraries)].map((each) => folder.at(each)))
    if (entry?.kind === "object") units.push(...entry.units);
  if (kind === "program") return yield* link(path, units, folder);
  folder.put(path, { kind: "object", units });
  return 0;
}

function* run(tool: BuildTool, args: readonly string[], session: Session, workspace: Workspace): Execution {
  const step = buildStep(tool, args);
  if ("problem" in step) {
    yield* refusedOptions(tool, step);
    return 1;
  }
  const { options, outputs } = step;
  if (hasOption(options, "-h")) {
    yield stdout(`Usage: ${USAGES[tool]}\n`);
    return 0;
  }
  if (hasOption(options, "-V")) {
    yield stdout(`${tool}: Warpscope's stand-in for Cuda compilation tools, release 13.0\n`);
    return 0;
  }
  const fault = faultInStep(step);
  const refused = fault ? refusedOptions(tool, fault) : refusedFiles(tool, step, session.folder);
  if (refused.length > 0) {
    yield* refused;
    return 1;
  }

  if (hasOption(options, "-G") && hasOption(options, "-lineinfo"))
    yield stderr("nvcc warning : '--device-debug (-G)' overrides '--generate-line-info (-lineinfo)'\n");
  if (hasOption(options, "-res-usage") || allValues(options, "-Xptxas").includes("-v"))
    yield say(text.message("noRegisters"));
  for (const output of outputs) {
    const status = yield* make(output, session);
    if (status !== 0) return status;
  }
  const binary = hasOption(options, "-run") ? session.folder.binaryAt(outputs[0]?.path ?? "") : undefined;
  return binary ? yield* runPlainly(binary, allValues(options, "-run-args"), session, workspace) : 0;
}

export function compilerCommand(tool: BuildTool): Command {
  const about = ({ nvcc: "aboutNvcc", gcc: "aboutGcc", "g++": "aboutGxx", ar: "aboutAr" } as const)[tool];
  return { usage: USAGES[tool], about: text.message(about), run: (...given) => run(tool, ...given) };
}
