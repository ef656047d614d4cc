import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { engineCatalogues } from "../src/engine/catalogues.ts";
import { jsonReport } from "../src/engine/json-report.ts";
import { ProgramRun } from "../src/engine/program-run.ts";
import { createRenderer } from "../src/engine/render.ts";
import { compileRequest, finishRun } from "../src/engine/run.ts";
import { writeMain } from "../src/main-writer/write-main.ts";
import { splitNvccCommand, wordsOf } from "../src/project/nvcc-command.ts";
import { projectOf } from "../src/project/project.ts";
import { filesIn } from "./projects/project-folder.ts";

const CORPUS = join(import.meta.dirname, "../corpus");
const SEEDS = [0, 1, 2, 3];
// A defect has consequences, so a report may go this far beyond its label.
const SPARE_LINES = 4;
const SPARE_KINDS = 3;

const render = createRenderer(engineCatalogues);
const paths = readdirSync(CORPUS, { recursive: true, encoding: "utf8" });
const folders = paths.filter((path) => paths.includes(`${path}.json`));
const files = paths.filter((path) => path.endsWith(".cu") && !folders.some((folder) => path.startsWith(folder + sep)));
const names = [...files, ...folders];

function projectFor(name, { build, flags = [] }) {
  if (!build) {
    const options = flags.filter((flag) => flag !== "--write-main");
    const project = projectOf(readFileSync(join(CORPUS, name), "utf8"), name, options);
    return options.length < flags.length ? writeMain({ project }).project : project;
  }
  const { inputs, options } = splitNvccCommand(build);
  return { files: filesIn(join(CORPUS, name)), units: inputs, options: wordsOf(options) };
}

function expectRejection(got, { line, symbol }) {
  const error = got.diagnostics.find(({ severity }) => severity === "error");
  expect(got.status).toBe("compile-error");
  if (symbol) expect(error.message).toContain(symbol);
  if (line) expect(Math.abs(error.line - line), error.message).toBeLessThanOrEqual(1);
}

function expectDefects(findings, defects) {
  if (defects.length === 0) expect(findings).toEqual([]);
  for (const { kind, file, lines } of defects) {
    const named = new Set(
      findings
        .filter((finding) => finding.kind === kind)
        .flatMap((finding) =>
          finding.locations.filter((place) => !file || place.file === file).map(({ line }) => line),
        ),
    );
    const hits = lines.filter((line) => named.has(line));
    expect(hits, `${kind} on line ${lines.join(" or ")}`).not.toEqual([]);
    expect(named.size, `lines with ${kind}`).toBeLessThanOrEqual(lines.length + SPARE_LINES);
  }
  const others = findings.map(({ kind }) => kind).filter((kind) => !defects.some((defect) => defect.kind === kind));
  expect(new Set(others).size, others.join()).toBeLessThanOrEqual(SPARE_KINDS);
}

function expectRecord(got, record) {
  if (record.compileError) return expectRejection(got, record.compileError);
  expect(got.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(record.gpu.native?.lineinfo.hung ? ["deadlock"] : ["exited", "faulted", "deadlock"]).toContain(got.status);
  expectDefects(got.findings, record.defects);
  if (!record.output) return;
  const canonical = (text) => (record.output.order === "any" ? text.split("\n").sort().join("\n") : text);
  expect(got.status).toBe("exited");
  expect(canonical(got.stdout)).toBe(canonical(record.output.stdout));
  expect(got.exitCode).toBe(record.output.exitCode);
}

// A record tolerates further lines and kinds, so a snapshot holds the rest. corpus/README.md says how to renew it.
function summaryOf({ findings, notFullyChecked }) {
  const lines = findings.map(({ kind, severity, locations }) => {
    const places = locations.map(({ file, line }) => `${basename(file)}:${line}`);
    return `${kind} ${severity} ${places.join(" ")}`;
  });
  return [...lines, ...notFullyChecked];
}

describe.each(names.sort())("%s", (name) => {
  const record = JSON.parse(readFileSync(join(CORPUS, `${name.replace(/\.cu$/, "")}.json`), "utf8"));
  const project = projectFor(name, record);
  let compiled;
  afterAll(() => (compiled = undefined));

  function run(request) {
    compiled ??= compileRequest({ project }, {});
    return jsonReport(finishRun(new ProgramRun(compiled, { project, ...request }, {})), render);
  }

  test.each(record.compileError ? [0] : SEEDS)("matches its record under seed %i", (seed) => {
    const report = run({ seed });
    expectRecord(report, record);
    if (seed === 0 && record.defects?.length > 0) expect(summaryOf(report)).toMatchSnapshot();
  });

  if (!record.compileError)
    test("gives the same report whether interpreted or compiled", () => {
      expect(run({ tiering: "eager" })).toEqual(run({ tiering: "interpreter" }));
    });
});
