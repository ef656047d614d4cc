import { createStore, type StoreApi } from "zustand";
import { shallow } from "zustand/shallow";
import type { Message } from "../../ir/message.ts";
import { firstFile, projectOf, sameProject, textOf } from "../../project/project.ts";
import { decodeLink, type Program, type Refusal, type Shared } from "../link/link.ts";
import { runProgram } from "../run/run.ts";
import { inputsOf, pointsIntoRun, programOf, showShared } from "../share/shared-state.ts";
import { openProject } from "../workbench/open-project.ts";
import { showView } from "../workbench/views.ts";
import { createWorkbench, type Workbench, isStale, openText } from "../workbench/workbench.ts";
import { exampleSource, isExample } from "./examples.ts";
import { fetchSource, type Opened } from "./fetch-source.ts";
import { readDraft, readVisit, writeDraft, writeVisit } from "./saving.ts";
import { playgroundTexts } from "./texts.ts";

export interface PlaygroundState {
  /** The program came by a link, so it is not saved as the draft. */
  readonly linked: boolean;
  readonly unsaved: boolean;
  readonly problem?: Message;
  /** The user's own work that something else has just replaced. */
  readonly replaced?: Program;
}

export interface Playground {
  readonly workbench: Workbench;
  readonly store: StoreApi<PlaygroundState>;
}

function save({ workbench, store }: Playground): void {
  const program = programOf(workbench.store.getState());
  const { linked } = store.getState();
  const saved = !linked && writeDraft(program);
  writeVisit(saved ? undefined : { program, linked });
  store.setState({ unsaved: !linked && !saved });
}

/** Puts back a whole program, with the defaults for what it leaves out. */
function restore({ workbench }: Playground, program: Program): void {
  openProject(workbench, program.project, inputsOf(program));
}

function create(program: Program, state: Omit<PlaygroundState, "unsaved">): Playground {
  const workbench = createWorkbench();
  const playground = { workbench, store: createStore<PlaygroundState>(() => ({ ...state, unsaved: false })) };
  workbench.store.setState({ manageFiles: true });
  restore(playground, program);
  let following = false;
  workbench.store.subscribe((now, before) => {
    if (!following && !shallow(programOf(now), programOf(before))) save(playground);
  });
  // Two tabs show the one draft, so that neither writes an old text over the other's work.
  function follow(): void {
    const { linked, unsaved } = playground.store.getState();
    const draft = readDraft();
    if (linked || unsaved || !draft || sameProject(draft.project, workbench.store.getState().project)) return;
    following = true;
    restore(playground, draft);
    following = false;
  }
  addEventListener("storage", follow);
  // A page that Back restores has missed those events.
  addEventListener("pageshow", follow);
  return playground;
}

async function linkedProgram(): Promise<{ readonly shared: Shared } | Refusal | undefined> {
  const link = await decodeLink(location.hash);
  const address = new URLSearchParams(location.search).get("src");
  if (link || !address) return link;
  const opened = await fetchSource(address);
  return "problem" in opened ? opened : { shared: { project: projectOf(opened.source, opened.fileName) } };
}

async function revisit({ workbench, store }: Playground, shared: Shared): Promise<void> {
  showView(workbench, "results");
  await runProgram(workbench);
  const { report } = workbench.store.getState();
  if (!report || isStale(workbench.store.getState()) || report.stopped) return;
  if (!(await showShared(workbench, shared))) store.setState({ problem: playgroundTexts.message("momentGone") });
}

/** Opens what the address names, or else the draft. */
export async function openPlayground(): Promise<Playground> {
  const visit = readVisit();
  if (visit) {
    const playground = create(visit.program, { linked: visit.linked });
    save(playground);
    return playground;
  }
  const link = await linkedProgram();
  if (link && "shared" in link) {
    const playground = create(link.shared, { linked: true });
    if (pointsIntoRun(link.shared)) void revisit(playground, link.shared);
    return playground;
  }
  const draft = readDraft();
  const program =
    draft && sourceOf(draft).trim() ? draft : { project: projectOf(exampleSource("welcome"), "welcome.cu") };
  return create(program, { linked: false, problem: link?.problem });
}

function sourceOf({ project }: Program): string {
  return textOf(project, firstFile(project));
}

function ownWork(program: Program | undefined, replacement: string): Program | undefined {
  const source = program ? sourceOf(program) : "";
  return source.trim() && source !== replacement && !isExample(source) ? program : undefined;
}

export function open({ workbench, store }: Playground, opened: Opened): void {
  if ("problem" in opened) return store.setState({ problem: opened.problem });
  const replaced = ownWork(programOf(workbench.store.getState()), opened.source) ?? store.getState().replaced;
  openProject(workbench, projectOf(opened.source, opened.fileName));
  showView(workbench, "code");
  store.setState({ problem: undefined, replaced });
}

export function bringBack(playground: Playground): void {
  restore(playground, playground.store.getState().replaced!);
  playground.store.setState({ replaced: undefined });
}

/** Makes the linked program the draft. */
export function adopt(playground: Playground): void {
  const address = new URL(location.href);
  address.hash = "";
  address.searchParams.delete("src");
  address.searchParams.set("playground", "");
  history.replaceState(null, "", address);
  playground.store.setState({
    linked: false,
    replaced: ownWork(readDraft(), openText(playground.workbench.store.getState())),
  });
  save(playground);
}
