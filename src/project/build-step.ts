// What one command of nvcc, gcc or ar makes from what, and the project that a linked program amounts to.
import { readBuildOptions } from "./build-options.ts";
import { splitHostCommand } from "./host-command.ts";
import { buildTexts as text } from "./messages.ts";
import { allValues, hasOption, lastValue, splitNvccCommand, wordsOf } from "./nvcc-command.ts";
import type { BadOptions, CompilerCommand, GivenOption } from "./nvcc-command.ts";
import { baseName, languageOf, normalizePath } from "./paths.ts";
import type { Project } from "./project.ts";

export type BuildTool = "nvcc" | "gcc" | "g++" | "ar";

/** A source with the options that it is compiled with. */
export interface Unit {
  readonly path: string;
  readonly options: readonly GivenOption[];
}

export interface Output {
  readonly path: string;
  /** A library is an object here, and all of its units are linked. */
  readonly kind: "object" | "program";
  readonly sources: readonly Unit[];
  /** The objects and libraries that go into it. */
  readonly objects: readonly string[];
  /** Where `-L` and `-l` may find a library of the project's own. */
  readonly libraries: readonly string[];
}

export interface BuildStep extends CompilerCommand {
  readonly outputs: readonly Output[];
}

/** They say what a command makes and links, and not how a unit is compiled. */
const OF_THE_COMMAND = [
  "-o",
  "-c",
  "-dw",
  "-dlink",
  "-lib",
  "-run",
  "-run-args",
  "-l",
  "-L",
  "-MD",
  "-MMD",
  "-MP",
  "-MF",
  "-MT",
];
const RELOCATABLE: GivenOption = { name: "-rdc", values: ["true"], words: ["-rdc=true"] };
const AS_CXX: GivenOption = { name: "-x", values: ["c++"], words: ["-x", "c++"] };

const TOOL_NAMES: readonly (readonly [RegExp, BuildTool])[] = [
  [/^nvcc(\.exe)?$/, "nvcc"],
  [/^(gcc|cc|clang)(-\d+)?$/, "gcc"],
  [/^(g|c|clang)\+\+(-\d+)?$/, "g++"],
  [/^ar$/, "ar"],
];

/** Makefiles often name a compiler by its whole path. */
export function buildToolNamed(name: string): BuildTool | undefined {
  return TOOL_NAMES.find(([pattern]) => pattern.test(name.startsWith("/") ? baseName(name) : name))?.[1];
}

const SPLITTERS: Readonly<Record<BuildTool, (args: readonly string[]) => CompilerCommand | BadOptions>> = {
  nvcc: splitNvccCommand,
  gcc: splitHostCommand,
  "g++": splitHostCommand,
  ar: ([_mode, library = "", ...objects]) => splitNvccCommand(["-lib", "-o", library, ...objects]),
};

export function buildStep(tool: BuildTool, args: readonly string[]): BuildStep | BadOptions {
  const command = SPLITTERS[tool](args);
  if ("problem" in command) return command;
  const { options } = command;
  const inputs = command.inputs.map(normalizePath);
  const objects = inputs.filter((path) => /\.(o|obj|a)$/.test(path));
  const compiling = options
    .filter(({ name }) => !OF_THE_COMMAND.includes(name))
    .map((each) => (each.name === "-dc" ? RELOCATABLE : each));
  const sources = inputs
    .filter((path) => !objects.includes(path))
    .map((path) => ({
      path,
      options: tool === "g++" && languageOf(path) === "c" ? [AS_CXX, ...compiling] : compiling,
    }));
  const named = lastValue(options, "-o");
  const output = (usualName: string, rest: Partial<Output>): Output => {
    return {
      path: normalizePath(named ?? usualName),
      kind: "object",
      sources: [],
      objects: [],
      libraries: [],
      ...rest,
    };
  };
  const step = (...outputs: Output[]): BuildStep => ({ inputs, options, outputs });

  if (hasOption(options, "-c", "-dc", "-dw")) {
    if (named !== undefined && sources.length > 1) {
      const fatal = "A single input file is required for a non-link phase when an outputfile is specified";
      return { problem: text.message("oneObjectEach"), fatal };
    }
    return step(...sources.map((unit) => output(baseName(unit.path).replace(/(\.\w+)?$/, ".o"), { sources: [unit] })));
  }
  // Device code is linked with the program here, so the object of `-dlink` holds nothing.
  if (hasOption(options, "-dlink")) return step(output("a_dlink.o", {}));
  if (hasOption(options, "-lib")) return step(output("a.a", { sources, objects }));
  const libraries = allValues(options, "-L").flatMap((folder) =>
    allValues(options, "-l").map((name) => normalizePath(`${folder}/lib${name}.a`)),
  );
  return step(output("a.out", { kind: "program", sources, objects, libraries }));
}

/** What nvcc or Warpscope has against the step's options. */
export function faultInStep({ options }: BuildStep): BadOptions | undefined {
  const build = readBuildOptions(wordsOf(options));
  return "problem" in build ? build : undefined;
}

/** The order matters only within a kind. */
const kindOf = ({ name }: GivenOption): string => ({ "-U": "-D", "-code": "-arch", "-gencode": "-arch" })[name] ?? name;

/** The kinds of option in which all units agree become the project's, and the others stay with each unit. */
export function projectFromUnits(files: Project["files"], units: readonly Unit[]): Project {
  const ofKind = ({ options }: Unit, kind: string): string =>
    JSON.stringify(wordsOf(options.filter((each) => kindOf(each) === kind)));
  const isShared = (option: GivenOption): boolean =>
    new Set(units.map((unit) => ofKind(unit, kindOf(option)))).size === 1;
  const own = units
    .map(({ path, options }) => [path, wordsOf(options.filter((option) => !isShared(option)))] as const)
    .filter(([, words]) => words.length > 0);
  return {
    files,
    units: units.map(({ path }) => path),
    options: wordsOf(units[0]?.options.filter(isShared) ?? []),
    ...(own.length > 0 && { unitOptions: Object.fromEntries(own) }),
  };
}
