import type { Severity } from "../ir/message.ts";
import type { Renderer } from "./render.ts";
import type { RunResult, RunStatus } from "./result.ts";

/** What `warpscope run --json` prints. Fields may be added, but none changed. */
export interface JsonReport {
  readonly status: RunStatus;
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly diagnostics: readonly {
    readonly severity: Severity;
    readonly file: string;
    readonly line: number;
    readonly column: number;
    readonly message: string;
    readonly notes: readonly JsonNote[];
  }[];
  readonly findings: readonly {
    readonly tool: string;
    readonly kind: string;
    readonly severity: Severity;
    readonly lines: readonly number[];
    readonly message: string;
    readonly fix: string;
    readonly notes: readonly JsonNote[];
  }[];
  readonly steps: number;
}

interface JsonNote {
  readonly line?: number;
  readonly message: string;
}

export function jsonReport(result: RunResult, render: Renderer): JsonReport {
  const { status, exitCode, stdout, stderr, steps } = result;
  const notesOf = ({ notes }: Pick<RunResult["diagnostics"][number], "notes">): JsonNote[] =>
    notes.map(({ range, message }) => ({ line: range?.library ? undefined : range?.line, message: render(message) }));
  return {
    status,
    exitCode,
    stdout,
    stderr,
    diagnostics: result.diagnostics.map((diagnostic) => {
      const { file, line, column } = diagnostic.range;
      const message = render(diagnostic.message);
      return { severity: diagnostic.severity, file, line, column, message, notes: notesOf(diagnostic) };
    }),
    findings: result.findings.map((finding) => {
      const { tool, kind, severity, lines } = finding;
      const [message, fix] = [render(finding.explanation), render(finding.fix)];
      return { tool, kind, severity, lines, message, fix, notes: notesOf(finding) };
    }),
    steps,
  };
}
