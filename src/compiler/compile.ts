import type { HeaderLibrary } from "../ir/library.ts";
import type { Diagnostic } from "../ir/message.ts";
import type { Program } from "../ir/program.ts";
import type { SourceRange } from "../ir/source.ts";
import { readBuildOptions } from "../project/build-options.ts";
import { folderOf, normalizePath } from "../project/paths.ts";
import { fileIn, firstFile, type Project } from "../project/project.ts";
import { analyze, type CompileOptions } from "./analyze.ts";
import { findMain } from "./check/entry.ts";
import type { DebugInfo, Origins } from "./debug-info.ts";
import { lowerProgram } from "./lower/program.ts";
import { compilerMessages, isStackOverflow, Rejection } from "./rejection.ts";
import { rangeOfTokens } from "./token.ts";

export interface Compiled {
  readonly program?: Program;
  /** Present with `program`. */
  readonly debugInfo?: DebugInfo;
  readonly diagnostics: readonly Diagnostic[];
  /** The text of each of the user's files that was read, by the name that ranges give it. */
  readonly sources: ReadonlyMap<string, string>;
}

export interface CompileRequest {
  readonly project: Project;
  readonly library: HeaderLibrary;
  /** For a header that the project does not hold. */
  readonly readSource?: (path: string) => Uint8Array | undefined;
}

const MAX_DIAGNOSTICS = 100;

const isError = ({ severity }: Diagnostic): boolean => severity === "error";

const startOf = ({ fileName }: CompileOptions): SourceRange => ({
  file: fileName,
  library: false,
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
});

type Translation = Pick<Compiled, "program" | "debugInfo">;

function translate(options: CompileOptions, reports: Diagnostic[][]): Translation | undefined {
  const hasErrors = (): boolean => reports.flat().some(isError);
  const { unit: host, tokens, frontEnd, mentionsCudaArch } = analyze({ ...options, device: false }, reports);
  const device = host && mentionsCudaArch ? analyze({ ...options, device: true }, reports).unit : host;
  if (!host || !device || !frontEnd || hasErrors()) return undefined;
  const main = findMain(host);
  if (!main) {
    const range = host.kernels.length > 0 ? rangeOfTokens(host.kernels[0].at) : startOf(options);
    reports.push([{ severity: "error", message: compilerMessages.message("noMain"), range, notes: [] }]);
    return undefined;
  }
  const units = { host, device };
  const origins: Origins = { functions: new Map(), locals: new WeakMap() };
  const program = lowerProgram(units, main, tokens[0], origins);
  return hasErrors() ? undefined : { program, debugInfo: { ...origins, ...frontEnd, units } };
}

/** In source order and without repeats. What follows a construct that we lack may only be its echo, and is left out. */
function tidied(diagnostics: readonly Diagnostic[], fileName: string): Diagnostic[] {
  const distinct = new Map(
    diagnostics
      .toReversed()
      .map((each) => [JSON.stringify([each.range.file, each.range.line, each.range.column, each.message]), each]),
  );
  const position = ({ range }: Diagnostic): number => (range.file === fileName ? range.line : 0);
  const ordered = [...distinct.values()].toReversed().toSorted((a, b) => position(a) - position(b));
  const lacked = ordered.findIndex(({ cause }) => cause === "unsupported");
  return ordered
    .filter(
      (each, index) =>
        lacked < 0 || index <= lacked || (each.cause && each.range.line !== ordered[index - 1].range.line),
    )
    .slice(0, MAX_DIAGNOSTICS);
}

export function compile({ project, library, readSource }: CompileRequest): Compiled {
  const fileName = firstFile(project);
  const sources = new Map<string, string>();
  function read(path: string, name = path): string | undefined {
    const content = fileIn(project, path) ?? readSource?.(path);
    const text = typeof content === "object" ? new TextDecoder().decode(content) : content;
    if (text !== undefined) sources.set(name, text);
    return text;
  }
  const build = readBuildOptions(project.options);
  const defines = Object.fromEntries(
    ("macros" in build ? build.macros : []).map(({ name, value = "" }) => [name, value]),
  );
  const readUserFile = (path: string): string | undefined => read(normalizePath(folderOf(fileName) + path), path);
  const options = { source: read(fileName) ?? "", fileName, defines, library, readUserFile };
  const reports: Diagnostic[][] = [];
  let translation: Translation | undefined;
  try {
    translation = translate(options, reports);
  } catch (thrown) {
    if (thrown instanceof Rejection && thrown.diagnostic) reports.push([thrown.diagnostic]);
    else if (isStackOverflow(thrown))
      reports.push([
        {
          severity: "error",
          cause: "limit",
          message: compilerMessages.message("tooComplex"),
          range: startOf(options),
          notes: [],
        },
      ]);
    else throw thrown;
  }
  return { ...translation, sources, diagnostics: tidied(reports.flat(), options.fileName) };
}
