import type { DebugSession } from "../../debugger/session.ts";
import type { Message } from "../../ir/message.ts";
import type { Observer } from "../../machine/observer.ts";
import { type Project, textOf } from "../../project/project.ts";
import type { Run, RunProgress, RunRequest, RunResult } from "../result.ts";

/** Plain data. `output` is what a real terminal would show, with its line ends; a `message` is Warpscope's own line. */
export type Printed =
  | { readonly kind: "output"; readonly stream: "stdout" | "stderr"; readonly text: string }
  | { readonly kind: "message"; readonly message: Message };

export type ShellEvent =
  | Printed
  | { readonly kind: "clear" }
  | { readonly kind: "started"; readonly request: RunRequest; readonly run: Run }
  /** Comes after each slice of a run, which is the time to give way. */
  | { readonly kind: "progress"; readonly progress: RunProgress }
  /** The same for the debugger. */
  | { readonly kind: "pause" }
  | { readonly kind: "finished"; readonly request: RunRequest; readonly result: RunResult };

/** A command under way. It returns its exit status. */
export type Execution = Generator<ShellEvent, number, void>;

/** What surrounds the shell at the time of a command. */
export interface Workspace {
  /** The editor's files, by name. */
  readonly files: Project["files"];
  readonly stdin?: string;
  readonly seed?: number;
  readonly maxSteps?: number;
  /** Asked once for each run. */
  readonly observers?: () => readonly Observer[];
}

/** What `nvcc` makes. It keeps the sources as they were then. */
export interface Binary {
  readonly name: string;
  readonly fileName: string;
  readonly sources: Project["files"];
  readonly defines: Readonly<Record<string, string>>;
  readonly build: Build;
}

export interface Build {
  /** `-lineinfo` or `-G` */
  readonly deviceLines: boolean;
  /** `-G` */
  readonly deviceDebug: boolean;
  /** `-g` */
  readonly hostDebug: boolean;
}

/** It takes the lines that are typed, until `quit`. */
export interface OpenDebugger {
  readonly session: DebugSession;
  readonly request: RunRequest;
}

/** What lasts from one command to the next. */
export interface Session {
  readonly binaries: Map<string, Binary>;
  /** What programs have written. */
  readonly outputs: Map<string, Uint8Array>;
  interrupted: boolean;
  debug?: OpenDebugger;
}

export interface Command {
  readonly usage: string;
  readonly about: Message;
  run(args: readonly string[], session: Session, workspace: Workspace): Execution;
}

export function stdout(text: string): Printed {
  return { kind: "output", stream: "stdout", text };
}

export function stderr(text: string): Printed {
  return { kind: "output", stream: "stderr", text };
}

export function say(message: Message): Printed {
  return { kind: "message", message };
}

/** The folder is flat, so `./app` and `app` are one file. */
export function fileName(path: string): string {
  return path.replace(/^(\.\/)+/, "");
}

export function sourceOf({ files }: Workspace, path: string): string | undefined {
  return Object.hasOwn(files, fileName(path)) ? textOf({ files }, fileName(path)) : undefined;
}

/** The file to name in an example. */
export function mainFile({ files }: Workspace): string {
  return Object.keys(files).find((name) => name.endsWith(".cu")) ?? "main.cu";
}
