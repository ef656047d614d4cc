// Rewrites the table in docs/checks.md by running the built command line on the corpus.
// Usage: node scripts/checks-table.mjs [path/to/warpscope.js]
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve, sep } from "node:path";

const PAGE = "docs/checks.md";
const cli = process.argv[2] ?? JSON.parse(readFileSync("package.json", "utf8")).bin.warpscope;

/** A file is run with its flags, and a project in its folder with its units and options. */
function run(path, { build, flags = [] }) {
  const args = [resolve(cli), "run", "--json", ...(build ?? [`${path}.cu`, ...flags])];
  return JSON.parse(spawnSync(process.execPath, args, { cwd: build && path, maxBuffer: 1 << 26 }).stdout);
}

const programs = readdirSync("corpus", { recursive: true })
  .filter((name) => /^[^/]+\/[^/]+\.json$/.test(name.replaceAll(sep, "/")))
  .map((name) => ({
    path: `corpus/${name.replace(/\.json$/, "")}`,
    ...JSON.parse(readFileSync(`corpus/${name}`, "utf8")),
  }))
  .filter(({ compileError }) => !compileError)
  .map((program) => ({ ...program, ...run(program.path, program) }));

/** A tool that cannot check a program counts its refusal as an error. */
const isRefusal = ({ report = [] }) => report.some((line) => line.includes("is not supported by the selected tool"));
const realRuns = ({ gpu }) =>
  Object.values(gpu?.sanitizer ?? {})
    .flatMap(Object.values)
    .filter((each) => !isRefusal(each));
const realToolFlags = (program) => realRuns(program).some(({ errors }) => errors > 0);
const findsEveryDefect = ({ defects, findings }) =>
  defects.every(({ kind, file, lines }) =>
    findings.some(
      (found) =>
        found.kind === kind && found.locations.some((at) => lines.includes(at.line) && (!file || at.file === file)),
    ),
  );

function row(label, group, warpscopeFlags) {
  const ran = group.filter((program) => realRuns(program).length > 0);
  const real = `${ran.filter(realToolFlags).length} of ${ran.length}`;
  return `| ${label} | ${real} | ${group.filter(warpscopeFlags).length} of ${group.length} |`;
}

const defective = programs.filter(({ defects }) => defects.length > 0);
const correct = programs.filter(({ defects, status }) => defects.length === 0 && status === "exited");
const kinds = [...new Set(defective.map(({ defects }) => defects[0].kind))].sort();
const table = [
  "| first labelled defect | flagged by compute-sanitizer | found by Warpscope |",
  "| --- | --- | --- |",
  ...kinds.map((kind) =>
    row(
      `\`${kind}\``,
      defective.filter(({ defects }) => defects[0].kind === kind),
      findsEveryDefect,
    ),
  ),
  row("**all defective programs**", defective, findsEveryDefect),
  row("correct programs (false alarms)", correct, ({ findings }) => findings.length > 0),
].join("\n");

writeFileSync(
  PAGE,
  readFileSync(PAGE, "utf8").replace(/(?<=<!-- table -->\n)[^]*(?=<!-- end of table -->)/, `\n${table}\n\n`),
);
spawnSync("npx", ["oxfmt", PAGE]);
console.log(table);
