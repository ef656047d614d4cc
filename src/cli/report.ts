import { styleText } from "node:util";
import type { Finding } from "../checks/finding.ts";
import { phrases } from "../checks/phrases.ts";
import { describeMissingFile } from "../engine/missing-files.ts";
import type { RunResult } from "../engine/result.ts";
import type { Diagnostic, Fix, Note, Severity } from "../ir/message.ts";
import { spellLine } from "../ir/places.ts";
import { printable } from "../ir/printable.ts";
import type { SourceRange } from "../ir/source.ts";
import { render, say } from "./text.ts";

const EXCERPT_COLUMNS = 160;
const COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;

/** The report for a person, in the manner of a compiler's. */
export class Report {
  private readonly sources: ReadonlyMap<string, string>;
  private readonly coloured: boolean;

  /** `sources` has the text of the user's files, by name. */
  constructor(sources: ReadonlyMap<string, string>, coloured: boolean) {
    this.sources = sources;
    this.coloured = coloured;
  }

  diagnostic({ severity, message, range, notes, fix }: Diagnostic): string {
    const rest = [...notes.map((note) => this.note(note)), fix ? this.fix(fix) : ""];
    return this.located(severity, render(message), range) + rest.join("");
  }

  /** With the new text, where the title does not hold all of it. */
  private fix({ title, edits: [{ text }] }: Fix): string {
    const lines = text.trim().split("\n");
    const isNew = text.includes("\n") && !render(title).includes(text.trim());
    const shown = isNew ? lines.map((line) => `      | ${printable(line)}\n`) : [];
    return `  ${this.paint("bold", `${say("fix")}:`)} ${render(title)}\n${shown.join("")}`;
  }

  /** The findings that follow from it are listed under it, a line each. */
  finding(finding: Finding, { findings, sourceFiles }: RunResult): string {
    const { severity, range } = finding;
    const titleOf = ({ title, tool, kind }: Finding): string => `${render(title)} [${tool}: ${kind}]`;
    const consequences = findings
      .filter(({ consequenceOf }) => consequenceOf === finding.id)
      .map((effect) =>
        render(phrases.message("ledTo", { line: spellLine(effect.range, sourceFiles), title: titleOf(effect) })),
      );
    const advice = (["fix", "onRealGpu", "inRealTool"] as const).flatMap((name) => {
      const message = finding[name];
      return message ? `${this.paint("bold", `${say(name)}:`)} ${render(message)}` : [];
    });
    const indented = (lines: readonly string[]): string => lines.map((line) => `  ${line}\n`).join("");
    return [
      this.located(severity, titleOf(finding), range),
      indented([render(finding.explanation)]),
      ...finding.notes.map((note) => this.note(note)),
      indented([...advice, ...consequences]),
    ].join("");
  }

  private note({ message, range }: Note): string {
    return range && !range.library ? this.located("note", render(message), range) : `  ${render(message)}\n`;
  }

  private located(level: Severity | "note", text: string, range: SourceRange): string {
    const place = this.paint("bold", `${printable(range.file)}:${range.line}:${range.column}:`);
    return `${place} ${this.paint(COLOURS[level], `${say(level)}:`)} ${text}\n${this.excerpt(range, level)}`;
  }

  private excerpt({ file, line, column, endLine, endColumn }: SourceRange, level: Severity | "note"): string {
    const whole = this.sources
      .get(file)
      ?.replace(/^\uFEFF/, "")
      .split(/\r\n?|\n/, line)[line - 1];
    if (whole === undefined) return "";
    const skipped = Math.max(column - EXCERPT_COLUMNS / 2, 0);
    const text = printable(whole.slice(skipped, skipped + EXCERPT_COLUMNS));
    const start = column - 1 - skipped;
    const end = Math.min(endLine === line ? endColumn - 1 - skipped : Infinity, text.length);
    const indent = text.slice(0, start).replace(/[^\t]/g, " ");
    const carets = this.paint(COLOURS[level], "^".padEnd(end - start, "~"));
    return `${String(line).padStart(5)} | ${text}\n      | ${indent}${carets}\n`;
  }

  private paint(style: Parameters<typeof styleText>[0], text: string): string {
    return this.coloured ? styleText(style, text, { validateStream: false }) : text;
  }
}

function verdict({ status, findings, notFullyChecked }: RunResult, checked: boolean): string {
  if (findings.length > 0) return say("findings", { count: findings.length });
  if (!checked) return say("unchecked");
  if (notFullyChecked.length > 0) return say("notFullyChecked");
  return say(status === "exited" ? "noFindings" : "incomplete");
}

/** Lines on the files that the program did not find, and on those that it wrote. */
export function fileNotes(result: RunResult, areSaved: boolean): string {
  const files = areSaved ? "" : Object.keys(result.files).join(", ");
  const missing = result.missingFiles.map((file) => `warpscope: ${render(describeMissingFile(file))}`);
  return [...missing, ...(files ? [say("filesInMemory", { files })] : [])].map((line) => `${line}\n`).join("");
}

/** The last lines of a report. */
export function summary(result: RunResult, checked: boolean): string {
  if (result.internalError) return `${say("internalError")}\n`;
  const status = say(result.status, { code: result.exitCode ?? 0 });
  return [
    ...result.notFullyChecked.map((message) => `warpscope: ${render(message)}`),
    ...(result.usedClock ? [say("simulatedClock")] : []),
    say("summary", { status, findings: verdict(result, checked) }),
    "",
  ].join("\n");
}
