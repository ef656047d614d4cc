import type { Incident } from "../../checks/evidence.ts";
import type { Finding, Tool } from "../../checks/finding.ts";
import { phrases } from "../../checks/phrases.ts";
import { spellLine } from "../../ir/places.ts";
import { printable } from "../../ir/printable.ts";
import type { Renderer } from "../render.ts";
import type { RunResult } from "../result.ts";
import { say, stdout } from "./command.ts";
import type { Printed } from "./command.ts";
import { programOutput, unfinished } from "./ending.ts";
import { layOut, raceSide } from "./incident-layout.ts";
import type { IncidentOf, LayoutSettings } from "./incident-layout.ts";
import { toolchainText as text } from "./messages.ts";

const PREFIX = "========= ";
export const DEFAULT_PRINT_LIMIT = 100;

export interface ReportSettings extends LayoutSettings {
  readonly tool: Tool;
  readonly leakCheck: boolean;
  readonly racecheckReport: "analysis" | "hazard" | "all";
  /** 0 is no limit. */
  readonly printLimit: number;
}

export interface SanitizerReport {
  /** With the program's own output. */
  readonly printed: readonly Printed[];
  /** As the real tool counts them. */
  readonly errors: number;
}

/** As for a program built with `-g -G`, and with `--leak-check full`. */
export function fullReport(tool: Tool, program: string): ReportSettings {
  const build = { deviceLines: true, deviceDebug: true, hostDebug: true };
  return {
    tool,
    program,
    build,
    backtrace: "yes",
    leakCheck: true,
    racecheckReport: "analysis",
    printLimit: DEFAULT_PRINT_LIMIT,
  };
}

interface Body {
  readonly entries: readonly (readonly string[])[];
  readonly summary: readonly string[];
  readonly errors: number;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function withinLimit<Entry>(entries: readonly Entry[], { printLimit }: ReportSettings): readonly Entry[] {
  return printLimit === 0 ? entries : entries.slice(0, printLimit);
}

function errorsBody(findings: readonly Finding[], incidents: readonly Incident[], settings: ReportSettings): Body {
  const unfreed = settings.leakCheck ? findings.flatMap(({ evidence }) => evidence?.failedFrees ?? []) : [];
  const errors = sum(findings.map(({ evidence }) => evidence?.count ?? 0)) + unfreed.length;
  const shown = withinLimit([...incidents, ...unfreed], settings);
  const summary = [`ERROR SUMMARY: ${counted(errors, "error")}`];
  if (settings.tool === "memcheck" && settings.leakCheck) {
    const leaks = findings.filter(({ kind }) => kind === "leak");
    const sizes = [
      ...leaks.map(({ evidence }) => evidence?.leakedBytes ?? 0),
      ...unfreed.map(({ at }) => at.allocationBytes),
    ];
    const allocations = sum(leaks.map(({ occurrences }) => occurrences)) + unfreed.length;
    summary.unshift(`LEAK SUMMARY: ${sum(sizes)} bytes leaked in ${allocations} allocations`);
  }
  if (shown.length < errors) {
    const advice = "Use --print-limit option to adjust the number of printed errors";
    summary.push(`ERROR SUMMARY: ${errors - shown.length} errors were not printed. ${advice}`);
  }
  return { entries: shown.map((incident) => layOut(incident, settings)), summary, errors };
}

interface RaceEntry {
  readonly lines: readonly string[];
  readonly withinWarp: boolean;
  /** What it adds to the summary's errors or warnings. */
  readonly weight: number;
}

/** One entry for each write, listing the accesses that it races with. */
function analyse(races: readonly IncidentOf<"race">[], settings: ReportSettings): RaceEntry[] {
  const byWrite = new Map<string, { withinWarp: boolean; readonly hazards: Map<string, number> }>();
  for (const { first, second, withinWarp, hazards } of races) {
    const [write, other] = (first.writes ? [first, second] : [second, first]).map((side) => raceSide(side, settings));
    const entry = byWrite.get(write) ?? { withinWarp, hazards: new Map<string, number>() };
    byWrite.set(write, entry);
    entry.withinWarp &&= withinWarp;
    entry.hazards.set(other, (entry.hazards.get(other) ?? 0) + hazards);
  }
  return [...byWrite].map(([write, { withinWarp, hazards }]) => ({
    lines: [
      `${withinWarp ? "Warning" : "Error"}: Race reported between ${write}`,
      ...[...hazards].map(([other, count]) => `    and ${other} [${count} hazards]`),
    ],
    withinWarp,
    weight: 1,
  }));
}

function racesBody(incidents: readonly Incident[], settings: ReportSettings): Body {
  const races = incidents.filter((incident) => incident.kind === "race");
  const hazards = races.map((race) => ({
    lines: layOut(race, settings),
    withinWarp: race.withinWarp,
    weight: race.hazards,
  }));
  const entries: RaceEntry[] = [
    ...(settings.racecheckReport === "analysis" ? [] : hazards),
    ...(settings.racecheckReport === "hazard" ? [] : analyse(races, settings)),
  ];
  const shown = withinLimit(entries, settings);
  const [errors, warnings] = [false, true].map((mild) =>
    sum(entries.map(({ withinWarp, weight }) => (withinWarp === mild ? weight : 0))),
  );
  const totals = `${counted(errors, "error")}, ${counted(warnings, "warning")}`;
  return {
    entries: shown.map(({ lines }) => lines),
    summary: [`RACECHECK SUMMARY: ${counted(shown.length, "hazard")} displayed (${totals})`],
    errors: errors + warnings,
  };
}

function isSeenByRealTool({ evidence }: Finding, { build }: ReportSettings): boolean {
  return evidence !== undefined && (build.deviceDebug || !evidence.incidents[0].needsDebugBuild);
}

function ownFindings(missed: readonly Finding[], tool: Tool, files: readonly string[]): Printed[] {
  if (missed.length === 0) return [];
  const entries = missed.map(({ severity, range, title, explanation, fix, consequenceOf }) => {
    const line = spellLine(range, files);
    return missed.some(({ id }) => id === consequenceOf)
      ? phrases.message("ledTo", { line, title })
      : text.message(severity === "error" ? "missedError" : "missedWarning", { line, title, explanation, fix });
  });
  return [text.message("missed", { count: missed.length, tool }), ...entries].map(say);
}

function prefixed(lines: readonly string[]): Printed {
  return stdout(lines.map((line) => `${PREFIX}${printable(line)}\n`).join(""));
}

/** What compute-sanitizer would print for a run, and after its summary what only Warpscope finds. */
export function sanitizerReport(result: RunResult, settings: ReportSettings): SanitizerReport {
  const { tool, leakCheck, build } = settings;
  const findings = result.findings.filter((finding) => finding.tool === tool && (leakCheck || finding.kind !== "leak"));
  const seen = findings.filter((finding) => isSeenByRealTool(finding, settings));
  const incidents = seen.flatMap(({ evidence }) => evidence?.incidents ?? []).sort((a, b) => a.order - b.order);
  const { entries, summary, errors } =
    tool === "racecheck" ? racesBody(incidents, settings) : errorsBody(seen, incidents, settings);

  const ended = result.status === "exited" || result.status === "faulted";
  const closing = [
    ...(result.status === "faulted" ? ["Error: process didn't terminate successfully"] : []),
    ...(result.exitCode === 0 ? [] : ["Target application returned an error"]),
    ...summary,
  ];
  const lacksLines = !build.deviceLines && incidents.some((incident) => "by" in incident || incident.kind === "race");
  const printed = [
    prefixed(["COMPUTE-SANITIZER", ...entries.flatMap((lines) => [...lines, ""])]),
    ...programOutput(result),
    ...(result.stdout === "" || result.stdout.endsWith("\n") ? [] : [stdout("\n")]),
    // A summary of no errors must not stand under a run that was cut short.
    ...(ended ? [prefixed(closing)] : unfinished(result)),
    ...(ended || result.status === "deadlock" ? [] : [say(text.message("stoppedEarly"))]),
    ...result.notFullyChecked.map(say),
    ...(lacksLines ? [say(text.message("noLineInfo"))] : []),
    ...ownFindings(
      findings.filter((finding) => !seen.includes(finding)),
      tool,
      result.sourceFiles,
    ),
  ];
  return { printed, errors };
}

/** For a terminal that has no other way to set Warpscope's own lines apart. */
export function plainText({ printed }: Pick<SanitizerReport, "printed">, render: Renderer): string {
  const marked = (lines: string): string => `${lines.replace(/^/gm, "[warpscope] ")}\n`;
  return printed.map((part) => (part.kind === "output" ? part.text : marked(render(part.message)))).join("");
}
