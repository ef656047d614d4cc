// Decides what the playground shows when the page opens.
import { firstFile } from "../../project/project.ts";
import { renderMessage, addCatalogues } from "../i18n/texts.ts";
import { decodeLink, type Shared } from "../link/link.ts";
import { runProgram } from "../run/run.ts";
import { pointsIntoRun, showShared } from "../share/shared-state.ts";
import { openWorkStore } from "../storage/browser-store.ts";
import { readPreference } from "../storage/preferences.ts";
import type { WorkStore } from "../storage/store.ts";
import { showView } from "../workbench/views.ts";
import { isStale } from "../workbench/workbench.ts";
import { exampleProject } from "./examples.ts";
import { type Fetched, fetchSource } from "./fetch-source.ts";
import { readOldVisit } from "./old-draft.ts";
import { createPlayground, LAST_PROJECT, lookAt, type Playground, type Shown } from "./playground.ts";
import { addProject, findTwin, liveProjects, projects } from "./projects.ts";
import { playgroundTexts } from "./texts.ts";
import { leaveLink, readVisit } from "./visit.ts";

addCatalogues([playgroundTexts]);

/** The project that was last open in any tab, or else the one that last changed. */
function lastProject(work: WorkStore): Shown | undefined {
  const live = liveProjects(work);
  return live.find(({ id }) => id === readPreference(LAST_PROJECT)) ?? live.at(0);
}

export function usualProgram(work: WorkStore): Shown {
  const name = renderMessage(playgroundTexts.message("untitled"));
  return lastProject(work) ?? lookAt({ name, project: exampleProject("welcome") }, "welcome");
}

/** What this tab showed before a reload. */
async function resumed(work: WorkStore): Promise<Shown | undefined> {
  const old = readOldVisit(history.state);
  if (old) {
    const id = findTwin(work, old) ?? addProject(work, old);
    await work.settled();
    leaveLink(false);
    return { id, saved: projects.get(work.state.getState(), id)! };
  }
  const visit = readVisit();
  if (!visit || (visit.source === "welcome" && lastProject(work))) return undefined;
  const { id, source, copy, openFile, time } = visit;
  const stored = projects.get(work.state.getState(), id);
  if (source && !stored) return copy && { id, source, saved: copy };
  if (copy && !source && time >= projects.timeOf(work.state.getState(), id)) work.edit(projects.key(id), copy);
  const saved = projects.get(work.state.getState(), id);
  return saved && !saved.deleted ? { id, saved: { ...saved, openFile } } : undefined;
}

async function linkedProgram(): Promise<Fetched | undefined> {
  const link = await decodeLink(location.hash);
  if (link) return "shared" in link ? { ...link, name: firstFile(link.shared.project), notes: [] } : link;
  const address = new URLSearchParams(location.search).get("src");
  return address ? fetchSource(address) : undefined;
}

async function revisit({ workbench, store }: Playground, shared: Shared): Promise<void> {
  showView(workbench, "results");
  await runProgram(workbench);
  const { report } = workbench.store.getState();
  if (!report || isStale(workbench.store.getState()) || report.stopped) return;
  if (!(await showShared(workbench, shared))) store.setState({ problem: playgroundTexts.message("momentGone") });
}

async function open(): Promise<Playground> {
  const work = await openWorkStore();
  const previous = lastProject(work);
  const shown = await resumed(work);
  if (shown) return createPlayground(work, shown, { previous: shown.source && previous });
  const link = await linkedProgram();
  if (!link || "problem" in link) return createPlayground(work, usualProgram(work), link);
  const { shared, name, notes } = link;
  const playground = createPlayground(work, lookAt({ ...shared, name }, "link"), { previous, notes });
  if (pointsIntoRun(shared)) void revisit(playground, shared);
  return playground;
}

/** Opens what this tab showed before a reload, or what the address names, or else the last project. */
export async function openPlayground(): Promise<Playground> {
  const playground = await open();
  // Back and Forward between a link and what was opened after it load no new page by themselves.
  addEventListener("popstate", () => {
    const visit = readVisit();
    const isLink = location.hash.startsWith("#share=") || new URLSearchParams(location.search).has("src");
    if (visit ? visit.id !== playground.store.getState().id : isLink) location.reload();
  });
  return playground;
}
