import { createStore, type StoreApi } from "zustand";
import type { Finding, Moment, ToolChoice } from "../../checks/finding.ts";
import type { RunRequest } from "../../engine/result.ts";
import type { Diagnostic } from "../../ir/message.ts";
import type { SourceLine } from "../../ir/source.ts";
import { firstFile, type Project, projectOf, sameProject, textOf, withFile } from "../../project/project.ts";
import type { BlockAddress, BlockTimeline } from "../../timeline/model.ts";
import type { Progress, RunReport } from "../../worker/report.ts";
import { EngineClient } from "./engine-client.ts";

/** A dot in the editor's margin. It outlasts a debugging session, and moves with its line. */
export interface LineBreakpoint extends SourceLine {
  readonly enabled: boolean;
  readonly condition?: string;
}

/** What the user writes and chooses. */
export interface Inputs {
  readonly project: Project;
  readonly tool: ToolChoice;
  readonly seed: number;
  /** The engine's own default where absent. */
  readonly maxSteps?: number;
  /** As typed after the program's name in a shell. */
  readonly args: string;
  readonly stdin: string;
  /** They follow their lines when `project` changes, unless the same update also sets a new array here. */
  readonly breakpoints: readonly LineBreakpoint[];
}

/** What the findings, the timeline and the editor all point at. Each leaves alone a change that came from itself. */
export interface Selection {
  readonly origin?: "findings" | "timeline" | "editor";
  readonly finding?: Finding;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly moment?: Moment;
  /** The moment is at this one of its block's barriers. */
  readonly barrier?: number;
}

export interface ShownBlock extends BlockAddress {
  /** As it was run. */
  readonly project: Project;
  readonly timeline?: BlockTimeline;
  readonly replaying: boolean;
}

/** Something that the worker is doing and Stop can end: a run, a terminal command, several schedules. */
export interface Job {
  readonly progress?: Progress;
}

export interface WorkbenchState extends Inputs {
  /** The path of the file that the editor shows. */
  readonly openFile: string;
  /** Of the project as it was when last compiled, which is a moment after each edit. */
  readonly diagnostics: readonly Diagnostic[];
  readonly job?: Job;
  readonly report?: RunReport;
  /** The last job left no report: Stop came first, or the engine itself failed. */
  readonly interruption?: { readonly cause: "stopped" } | { readonly cause: "failed"; readonly detail: string };
  readonly selection: Selection;
  readonly shownBlock?: ShownBlock;
  /** A change of it begins a new document, in which Undo cannot bring the last one back. */
  readonly document?: string;
  readonly sideTab: string;
  /** False in a layout that has no Debug pane, where a click must not open the debugger. */
  readonly debuggable: boolean;
}

/** One program being worked on. Actions are plain functions that take it. */
export interface Workbench {
  readonly store: StoreApi<WorkbenchState>;
  readonly engine: EngineClient;
}

export function createWorkbench(inputs: Partial<Inputs> = {}): Workbench {
  const { project = projectOf("") } = inputs;
  const store = createStore<WorkbenchState>(() => ({
    tool: "all",
    seed: 0,
    args: "",
    stdin: "",
    breakpoints: [],
    ...inputs,
    project,
    openFile: firstFile(project),
    diagnostics: [],
    selection: {},
    sideTab: "findings",
    debuggable: true,
  }));
  return { store, engine: new EngineClient() };
}

/** The text that the editor shows. */
export function openText({ project, openFile }: WorkbenchState): string {
  return textOf(project, openFile);
}

export function setOpenText({ store }: Workbench, text: string): void {
  const { project, openFile } = store.getState();
  if (text !== textOf(project, openFile)) store.setState({ project: withFile(project, openFile, text) });
}

export function isStale({ report, project }: WorkbenchState): boolean {
  return report !== undefined && !sameProject(report.request.project, project);
}

/** A fresh run knows all that the compiler does, and also about limits that it met. */
export function currentDiagnostics(state: WorkbenchState): readonly Diagnostic[] {
  return state.report && !isStale(state) ? state.report.result.diagnostics : state.diagnostics;
}

export function compileRequestOf({ project }: Inputs): RunRequest {
  return { project };
}

/** Gives a feature something of its own, such as a store, for each workbench. */
export function perWorkbench<Value extends object>(
  create: (workbench: Workbench) => Value,
): (workbench: Workbench) => Value {
  const values = new WeakMap<Workbench, Value>();
  return (workbench) => {
    if (!values.has(workbench)) values.set(workbench, create(workbench));
    return values.get(workbench)!;
  };
}
