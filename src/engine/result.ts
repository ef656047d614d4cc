import type { Finding } from "../checks/finding.ts";
import type { Diagnostic } from "../ir/message.ts";

export type Tool = "memcheck" | "racecheck" | "synccheck" | "initcheck";
export type ToolChoice = Tool | "all" | "none";

export type RunStatus = "exited" | "faulted" | "deadlock" | "compile-error" | "unsupported" | "limit";

/** Everything that a run depends on. Plain data. */
export interface RunRequest {
  readonly source: string;
  /** "main.cu" unless given. */
  readonly fileName?: string;
  readonly tool?: ToolChoice;
  readonly seed?: number;
  readonly maxSteps?: number;
  readonly defines?: Readonly<Record<string, string>>;
  readonly args?: readonly string[];
  readonly stdin?: string;
}

/** Plain data. */
export interface RunResult {
  readonly status: RunStatus;
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly findings: readonly Finding[];
  /** What the program wrote, by path. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** The program read a clock or timed an event, so its output may hold simulated times. */
  readonly usedClock: boolean;
  readonly steps: number;
}
