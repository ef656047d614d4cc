import type { Diagnostic } from "../ir/message.ts";
import type { Program } from "../ir/program.ts";
import { startOfFile } from "../ir/source.ts";
import { languageOf } from "../project/paths.ts";
import { firstFile, type Project, textOf } from "../project/project.ts";
import { analyze, type CompileRequest, type ReadUnit, readUnit, seesExceptions } from "./analyze.ts";
import { findMain } from "./check/entry.ts";
import type { DebugInfo, DebugUnit, Origins } from "./debug-info.ts";
import { linkerMessages } from "./link/messages.ts";
import { multipleDefinitions } from "./link/problems.ts";
import { SymbolTable } from "./link/symbol-table.ts";
import { lowerProgram } from "./lower/program.ts";
import { runPasses } from "./passes/passes.ts";
import { blameLeftOut } from "./preprocess/left-out-headers.ts";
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

/** What the stages have said about one unit, or about the whole. */
interface Reports {
  readonly lists: Diagnostic[][];
  readonly read?: ReadUnit;
}

const MAX_DIAGNOSTICS = 100;

/** With `-w` and `-Werror` heeded. */
function diagnosticsOf({ lists, read }: Reports): Diagnostic[] {
  const all = lists.flat();
  const warnings = read?.settings.build.warnings;
  if (warnings === "hidden") return all.filter(({ severity }) => severity === "error");
  return warnings === "errors" ? all.map((each) => ({ ...each, severity: "error" })) : all;
}

class Compilation {
  readonly reports: Reports[] = [];
  readonly sources = new Map<string, string>();
  private readonly request: CompileRequest;

  constructor(request: CompileRequest) {
    this.request = request;
  }

  report(...diagnostics: Diagnostic[]): void {
    this.reports.push({ lists: [diagnostics] });
  }

  translate(): Pick<Compiled, "program" | "debugInfo"> | undefined {
    const { project } = this.request;
    const read = [...new Set(project.units)].map((path) => this.read(path, false));
    const withExceptions = seesExceptions(read);
    const units = read.flatMap((each) => this.check(each, withExceptions) ?? []);
    if (units.length < read.length || this.hasErrors() || this.request.compileOnly) return undefined;

    const table = new SymbolTable(units);
    const main = units.map(({ host }) => findMain(host)).find(Boolean);
    this.report(...multipleDefinitions(table));
    if (!main) {
      const kernel = units.flatMap(({ host }) => host.kernels).at(0);
      const range = kernel ? rangeOfTokens(kernel.at) : startOfFile(firstFile(project));
      this.report({ severity: "error", message: linkerMessages.message("noMain"), range, notes: [] });
    }
    if (!main || this.hasErrors()) return undefined;

    const origins: Origins = { functions: new Map(), locals: new WeakMap(), statics: new Map() };
    const lowered = lowerProgram(table, main, read[0].tokens[0], origins);
    if (!lowered || this.hasErrors()) return undefined;
    return { program: runPasses(lowered, origins), debugInfo: { ...origins, units, symbols: table } };
  }

  private hasErrors(): boolean {
    return this.reports.flatMap(diagnosticsOf).some(({ severity }) => severity === "error");
  }

  private read(path: string, device: boolean): ReadUnit {
    const read = readUnit(this.request, path, device);
    for (const { name, text } of read.userFiles) this.sources.set(name, text);
    return read;
  }

  private check(read: ReadUnit, withExceptions: boolean): DebugUnit | undefined {
    const { library } = this.request;
    const { path, language } = read.settings;
    const lists: Diagnostic[][] = [];
    this.reports.push({ lists, read });
    const { unit: host, frontEnd } = analyze(library, read, lists, withExceptions);
    const differs = host && language === "cuda" && read.mentionsCudaArch;
    const device = differs ? analyze(library, this.read(path, true), lists, withExceptions).unit : host;
    return host && device && frontEnd && { host, device, ...frontEnd };
  }
}

/**
 * Of one unit, in the order of its lines, with those of its headers first. What follows a construct that we lack may
 * only be its echo, and is left out.
 */
function ordered(reports: Reports): Diagnostic[] {
  const position = ({ range }: Diagnostic): number => (range.file === reports.read?.settings.path ? range.line : 0);
  const sorted = distinct(diagnosticsOf(reports)).toSorted((a, b) => position(a) - position(b));
  const all = blameLeftOut(reports.read?.leftOut ?? [], sorted);
  const lacked = all.findIndex(({ cause }) => cause === "unsupported");
  return all.filter(
    (each, index) => lacked < 0 || index <= lacked || (each.cause && each.range.line !== all[index - 1].range.line),
  );
}

function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const seen = new Set<string>();
  return diagnostics.filter(({ range, message }) => {
    const key = JSON.stringify([range.file, range.line, range.column, message]);
    return !seen.has(key) && seen.add(key);
  });
}

/** An undefined name is often in a file that was left out of the build. */
function withForgottenUnit(diagnostic: Diagnostic, project: Project, sources: Compiled["sources"]): Diagnostic {
  const { key, args } = diagnostic.message;
  const word = key === "linker:undefinedReference" ? /(\w+)(?:[<(]|$)/.exec(String(args?.name))?.[1] : undefined;
  const mentions = (path: string): boolean => new RegExp(`\\b${word}\\b`).test(textOf(project, path));
  const file =
    word && Object.keys(project.files).find((path) => languageOf(path) && !sources.has(path) && mentions(path));
  if (!file) return diagnostic;
  return { ...diagnostic, notes: [...diagnostic.notes, { message: linkerMessages.message("notAUnit", { file }) }] };
}

export function compile(request: CompileRequest): Compiled {
  const { project } = request;
  const compilation = new Compilation(request);
  let translation: Pick<Compiled, "program" | "debugInfo"> | undefined;
  try {
    if (project.units.length > 0) translation = compilation.translate();
    else compilation.report(errorAtStart(project, "noUnits"));
  } catch (thrown) {
    if (thrown instanceof Rejection && thrown.diagnostic) compilation.report(thrown.diagnostic);
    else if (isStackOverflow(thrown)) compilation.report({ ...errorAtStart(project, "tooComplex"), cause: "limit" });
    else throw thrown;
  }
  const { reports, sources } = compilation;
  const diagnostics = distinct(reports.flatMap(ordered))
    .slice(0, MAX_DIAGNOSTICS)
    .map((each) => withForgottenUnit(each, project, sources));
  return { ...translation, sources, diagnostics };
}

function errorAtStart(project: Project, key: "noUnits" | "tooComplex"): Diagnostic {
  return {
    severity: "error",
    message: compilerMessages.message(key),
    range: startOfFile(firstFile(project)),
    notes: [],
  };
}
