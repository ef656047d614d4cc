// How to build a folder that a user opens. This runs on the page, so it looks at the text and does not compile it.
import { listItem } from "./nvcc-command.ts";
import { baseName, folderOf, languageOf, MAKEFILE_NAMES, normalizePath } from "./paths.ts";
import { type Project, textOf } from "./project.ts";
import { BUILD_SCRIPT, buildInMakefile, buildInText } from "./stated-build.ts";

type Files = Project["files"];

const SCRIPT = /^[^/]*\.sh$/;
const README = /^(readme|build|compile)[^/]*$/i;
/** CMake leaves test programs there. */
const GENERATED = /(^|\/)(CMakeFiles|__MACOSX|\.[^/]*)(\/|$)/;
const COMMENT_OR_STRING = /("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const INCLUDE = /^[ \t\uFEFF]*#[ \t]*include[ \t]*(["<])([^">\n]+)/gm;
const MAIN = /\b(?:int|void|auto)\s+main\s*\([^;{]{0,200}\{/;
/** The name, and then `;` for a declaration or `{` for a definition. */
const DEVICE_FUNCTION = /\b__device__\b[^;{}()=]{0,200}?(\w+|operator\W{1,3})\s*\([^;{}]{0,500}([;{])/g;
const SHARED_DEVICE_VARIABLE =
  /\bextern\s+__(device|constant|managed)__[^;({]{0,200};|\b__(device|constant|managed)__\s+extern\b/;
const DEVICE_LAMBDA = /\]\s*(__host__\s+)?__device__\s*(__host__\s*)?[({]/;

/** The sources of a folder, and which files they include. */
class Sources {
  /** Those that `-I` must name. */
  readonly includeFolders = new Set<string>();
  private readonly files: Files;
  private readonly codes = new Map<string, string>();

  constructor(files: Files) {
    this.files = files;
  }

  /** Without comments. A file that is not UTF-8 mostly differs in those alone. */
  code(path: string): string {
    if (!this.codes.has(path)) {
      const content = this.files[path];
      const source = typeof content === "string" ? content : new TextDecoder().decode(content);
      this.codes.set(path, source.replace(COMMENT_OR_STRING, "$1"));
    }
    return this.codes.get(path)!;
  }

  /** The unit and all that it includes. */
  reachedFrom(unit: string): string[] {
    const reached = new Set([unit]);
    for (const path of reached) {
      for (const [, mark, name] of this.code(path).matchAll(INCLUDE)) {
        const found = this.find(normalizePath(name), mark === '"' ? folderOf(path) : undefined, path);
        if (found) reached.add(found);
      }
    }
    return [...reached];
  }

  private find(name: string, ownFolder: string | undefined, includer: string): string | undefined {
    const folders = [...(ownFolder === undefined ? [] : [ownFolder]), ...this.includeFolders];
    const known = folders.map((folder) => normalizePath(folder + name)).find((path) => Object.hasOwn(this.files, path));
    // A name such as <vector> is the library's, even if the folder holds a built program of that name.
    if (known || !name.includes(".")) return known;
    const sharedStart = (path: string): number => [...path].findIndex((character, at) => character !== includer[at]);
    const [nearest] = Object.keys(this.files)
      .filter((path) => `/${path}`.endsWith(`/${name}`))
      .sort((a, b) => sharedStart(b) - sharedStart(a) || a.length - b.length);
    if (nearest) this.includeFolders.add(nearest.slice(0, -name.length));
    return nearest;
  }
}

/** Of several programs in one folder, the one that a user most likely came for. */
function likeliestMain(mains: readonly string[]): string | undefined {
  const distance = (path: string): number =>
    Number(/test|bench/i.test(path)) * 100 +
    Number(!baseName(path).startsWith("main.")) * 10 +
    path.split("/").length * 2 +
    Number(languageOf(path) !== "cuda");
  return mains.toSorted((a, b) => distance(a) - distance(b))[0];
}

function guessUnits(files: Files): string[] {
  const sources = new Sources(files);
  const candidates = Object.keys(files)
    .filter((path) => languageOf(path) && !GENERATED.test(path))
    .sort();
  const reached = new Map(candidates.map((path) => [path, sources.reachedFrom(path)]));
  const included = new Set([...reached.values()].flatMap((paths) => paths.slice(1)));
  const units = candidates.filter((path) => !included.has(path));
  const mains = units.filter((unit) => reached.get(unit)!.some((path) => MAIN.test(sources.code(path))));
  const main = likeliestMain(mains);
  if (!main) return units.length > 0 ? units : candidates.slice(0, 1);
  // What lies in the folder of another program belongs to that one, unless this program includes something from there.
  const otherFolders = mains
    .map(folderOf)
    .filter((folder) => !reached.get(main)!.some((path) => path.startsWith(folder)));
  return [
    main,
    ...units.filter((unit) => !mains.includes(unit) && !otherFolders.some((folder) => unit.startsWith(folder))),
  ];
}

/** Whether a unit uses a device function or variable that only another unit defines. */
function sharesDeviceCode(codes: readonly string[]): boolean {
  const namesIn = (code: string, ending: string): Set<string> =>
    new Set([...code.matchAll(DEVICE_FUNCTION)].filter((match) => match[2] === ending).map((match) => match[1]));
  const defined = codes.map((code) => namesIn(code, "{"));
  const needsAnother = (code: string, index: number): boolean =>
    SHARED_DEVICE_VARIABLE.test(code) ||
    [...namesIn(code, ";")].some((name) => !defined[index].has(name) && defined.some((names) => names.has(name)));
  return codes.length > 1 && codes.some(needsAnother);
}

function guessFromSources(files: Files): Project {
  const units = guessUnits(files);
  const sources = new Sources(files);
  const wholeCode = (unit: string): string =>
    sources
      .reachedFrom(unit)
      .map((path) => sources.code(path))
      .join("\n");
  const codes = new Map(units.map((unit) => [unit, wholeCode(unit)]));
  const misnamed = units.filter(
    (unit) => languageOf(unit) !== "cuda" && /<<<[^<>;"]+>>>\s*\(/.test(sources.code(unit)),
  );
  const cudaCodes = units
    .filter((unit) => languageOf(unit) === "cuda" || misnamed.includes(unit))
    .map((unit) => codes.get(unit)!);
  const options = [
    ...[...sources.includeFolders].map((folder) => `-I${listItem(folder.slice(0, -1)) || "."}`),
    ...(sharesDeviceCode(cudaCodes) ? ["-rdc=true"] : []),
    ...(cudaCodes.some((code) => DEVICE_LAMBDA.test(code)) ? ["--extended-lambda"] : []),
  ];
  const unitOptions = Object.fromEntries(misnamed.map((unit) => [unit, ["-x", "cu"]]));
  return { files, units, options, ...(misnamed.length > 0 && { unitOptions }) };
}

/** As the folder's Makefile, build script or README builds it, or else as its sources suggest. */
export function guessBuild(files: Files): Project {
  const paths = Object.keys(files).sort();
  // A file that is opened alone is meant as CUDA, whatever its name.
  if (paths.length === 1 && languageOf(paths[0]) !== "cuda") return { files, units: paths, options: ["-x", "cu"] };
  const makefile = MAKEFILE_NAMES.find((name) => textOf({ files }, name) !== "");
  let stated = buildInText(BUILD_SCRIPT, files);
  if (makefile !== undefined) stated ??= buildInMakefile(makefile, files);
  for (const path of [SCRIPT, README].flatMap((name) => paths.filter((each) => name.test(each))))
    stated ??= buildInText(path, files);
  if (stated) return stated;

  const guessed = guessFromSources(files);
  // A command in a comment is often older than the code, so it counts only if it names the same units.
  const inComment = guessed.units.length > 0 ? buildInText(guessed.units[0], files) : undefined;
  if (!inComment || `${inComment.units.toSorted()}` !== `${guessed.units.toSorted()}`) return guessed;
  return {
    ...guessed,
    options: [...inComment.options, ...guessed.options.filter((word) => !inComment.options.includes(word))],
  };
}
