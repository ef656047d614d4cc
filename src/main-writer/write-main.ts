import { analyze, readUnit } from "../compiler/analyze.ts";
import type { Unit } from "../compiler/check/context.ts";
import { findMain } from "../compiler/check/entry.ts";
import { isStackOverflow, Rejection } from "../compiler/rejection.ts";
import type { RunOptions, RunRequest } from "../engine/result.ts";
import type { Diagnostic } from "../ir/message.ts";
import { headerLibrary } from "../library/index.ts";
import { baseName, folderOf } from "../project/paths.ts";
import { fileIn, type Project, withFile } from "../project/project.ts";
import { includesText, mainLines, type Source, textOfLines } from "./main-text.ts";
import { chooseCall } from "./search.ts";
import { targetsOf } from "./targets.ts";
import { type Bench, Trials } from "./trial.ts";

export interface WrittenMain {
  /** With the new file, which takes the place among the units of the file that it includes. */
  readonly project: Project;
  readonly file: string;
}

/** For the search among guesses, over all calls, in steps of a warp. It takes a few seconds. */
const BUDGET = 12_000_000;

function freeName(project: Project, folder: string, { disk }: RunOptions): string {
  for (let number = 0; ; number++) {
    const path = folder + (["main.cu", "driver.cu"][number] ?? `driver${number}.cu`);
    const isTaken = Object.keys(project.files).some((other) => other.toLowerCase() === path.toLowerCase());
    if (!isTaken && !project.units.includes(path) && !disk?.readSource(path)) return path;
  }
}

/** The project with a file that only includes `path`, in that unit's place. */
function benchFor({ project }: RunRequest, options: RunOptions, path: string): Bench {
  const content = fileIn(project, path) ?? options.disk?.readSource(path) ?? "";
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  const source: Source = { included: baseName(path), usesTorch: /\b(torch|at)::Tensor\b/.test(text) };
  const file = freeName(project, folderOf(path), options);
  const renamed = (unit: string): string => (unit === path ? file : unit);
  const unitOptions = project.unitOptions && {
    unitOptions: Object.fromEntries(Object.entries(project.unitOptions).map(([unit, own]) => [renamed(unit), own])),
  };
  const including = {
    ...withFile(project, file, includesText(source)),
    units: project.units.map(renamed),
    ...unitOptions,
  };
  return { project: including, options, file, source };
}

/** Nothing where it has errors. */
function checked({ project, options, file }: Bench): Unit | undefined {
  const reports: Diagnostic[][] = [];
  const request = { project, library: headerLibrary, readSource: options.disk?.readSource };
  const { unit } = analyze(headerLibrary, readUnit(request, file, false), reports);
  return reports.flat().some(({ severity }) => severity === "error") ? undefined : unit;
}

function write(request: RunRequest, options: RunOptions): WrittenMain | undefined {
  const benches = request.project.units.map((path) => benchFor(request, options, path));
  const units = benches.map(checked);
  if (units.some((unit) => unit && findMain(unit))) return undefined;
  const offers = units.map((unit, index) => ({ bench: benches[index], targets: unit ? targetsOf(unit) : [] }));
  const { bench, targets = [] } =
    offers.find((offer) => offer.targets.some(({ isKernel }) => !isKernel)) ??
    offers.find((offer) => offer.targets.length > 0) ??
    {};
  if (!bench) return undefined;
  const calls = targets.map((target) => chooseCall(target, new Trials(bench, target), BUDGET / targets.length));
  const source = { ...bench.source, warningsAreErrors: units[benches.indexOf(bench)]?.build.warnings === "errors" };
  calls.sort((a, b) => Number(a.endsRun ?? false) - Number(b.endsRun ?? false));
  return {
    file: bench.file,
    project: withFile(bench.project, bench.file, textOfLines(mainLines(source, calls))),
  };
}

/** Nothing where the project has a `main()` already, has errors, or has no kernel. See docs/no-main.md. */
export function writeMain(request: RunRequest, options: RunOptions = {}): WrittenMain | undefined {
  try {
    return write(request, options);
  } catch (thrown) {
    if (thrown instanceof Rejection || isStackOverflow(thrown)) return undefined;
    throw thrown;
  }
}
