import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { jsonReport } from "../engine/json-report.ts";
import { ProgramRun } from "../engine/program-run.ts";
import type { RunResult, ToolChoice } from "../engine/result.ts";
import { compileRequest, finishRun } from "../engine/run.ts";
import { fullReport, plainText, sanitizerReport } from "../engine/toolchain/sanitizer-report.ts";
import { defineOptions } from "../project/build-options.ts";
import { projectOf } from "../project/project.ts";
import { addDefine, disk, readSource, wholeNumber } from "./program-input.ts";
import { optimiseEarly } from "./optimise-early.ts";
import { Report, summary } from "./report.ts";
import { render, say } from "./text.ts";

const TOOL_CHOICES: readonly ToolChoice[] = ["all", "none", "memcheck", "racecheck", "synccheck", "initcheck"];
const STDIN = 0;

interface Flags {
  readonly tool: ToolChoice;
  readonly json?: boolean;
  readonly seed?: number;
  readonly maxSteps?: number;
  readonly define?: Readonly<Record<string, string>>;
}

/** A file that cannot be read still gets its one object, as a source that does not compile would. */
function unreadable(file: string, { message: reason }: Error, json: boolean | undefined): void {
  const message = say("unreadable", { file, reason });
  const diagnostics = [{ severity: "error", file, line: 1, column: 1, message, notes: [] }];
  const report = { status: "compile-error", exitCode: null, stdout: "", stderr: "", diagnostics, findings: [] };
  if (json) process.stdout.write(`${JSON.stringify(report)}\n`);
  else process.stderr.write(`warpscope: ${message}\n`);
  process.exitCode = 2;
}

function printReport(result: RunResult, sources: ReadonlyMap<string, string>, tool: ToolChoice): void {
  const report = new Report(sources, process.stderr.isTTY && process.stderr.hasColors());
  const diagnostics = result.diagnostics.map((diagnostic) => report.diagnostic(diagnostic));
  if (tool !== "all" && tool !== "none" && result.steps > 0) {
    process.stderr.write(diagnostics.join("\n"));
    process.stdout.write(plainText(sanitizerReport(result, fullReport(tool, "app")), render));
    return;
  }
  const causes = result.findings.filter(({ consequenceOf }) => consequenceOf === undefined);
  const sections = [
    ...diagnostics,
    ...causes.map((finding) => report.finding(finding, result.findings)),
    summary(result, tool !== "none"),
  ];
  process.stdout.write(result.stdout);
  const unendedLine = /[^\n]$/.test(result.stderr || result.stdout);
  process.stderr.write(result.stderr + (unendedLine ? "\n" : "") + sections.join("\n"));
}

function run(file: string, args: string[], { tool, json, seed, maxSteps, define }: Flags): void {
  const source = readSource(file);
  if (source instanceof Error) return unreadable(file, source, json);
  const request = { project: projectOf(source, file, defineOptions(define)), tool, seed, maxSteps, args };
  const options = {
    observers: [optimiseEarly],
    readStdin: () => readFileSync(STDIN),
    disk,
    onInternalError: process.env.WARPSCOPE_DEBUG ? console.error : undefined,
  };
  const compiled = compileRequest(request, options);
  const result = finishRun(new ProgramRun(compiled, request, options));
  if (json) process.stdout.write(`${JSON.stringify(jsonReport(result, render))}\n`);
  else printReport(result, compiled.sources, tool);
  process.exitCode = result.exitCode || (result.status === "exited" && result.findings.length === 0 ? 0 : 1);
  // Left to end by itself, Node would first free the heap and wait for V8's optimiser.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

export function runCommand(): Command {
  return new Command("run")
    .description(say("runAbout"))
    .argument("<file>", say("fileAbout"))
    .argument("[args...]", say("argsAbout"))
    .addOption(new Option("--tool <tool>", say("toolAbout")).choices(TOOL_CHOICES).default("all"))
    .option("--json", say("jsonAbout"))
    .option("--seed <n>", say("seedAbout"), wholeNumber)
    .option("--max-steps <n>", say("maxStepsAbout"), wholeNumber)
    .option("-D, --define <name=value>", say("defineAbout"), addDefine)
    .action(run);
}
