// What the playground's buttons do.
import type { Gathered } from "../../project/gather-files.ts";
import { isWithinLimits, MOST_FILES, MOST_MEGABYTES } from "../../project/limits.ts";
import { isCode } from "../../project/paths.ts";
import { projectOf } from "../../project/project.ts";
import { renderMessage } from "../i18n/texts.ts";
import { importBackup, readBackup } from "../storage/backup.ts";
import type { Version } from "../storage/history.ts";
import type { Opened } from "../storage/read-files.ts";
import { exampleProject, type ExampleName } from "./examples.ts";
import { usualProgram } from "./first-program.ts";
import { projectFrom } from "./opened-project.ts";
import { lookAt, type Playground, save, show, showProject } from "./playground.ts";
import { addProject, changeProject, findTwin, projects, type SavedProject } from "./projects.ts";
import starter from "./starter.cu?raw";
import { playgroundTexts } from "./texts.ts";

export function showExample(playground: Playground, example: ExampleName): void {
  const name = renderMessage(playgroundTexts.message(example));
  show(playground, lookAt({ name, project: exampleProject(example) }, "example"));
}

/** Shows a project that the user chose from the list, where no offer to go back is needed. */
export function chooseProject(playground: Playground, id: string): void {
  if (id !== playground.store.getState().id) showProject(playground, id);
  playground.store.setState({ previous: undefined });
}

export function goBack(playground: Playground): void {
  const { previous } = playground.store.getState();
  if (previous?.source) show(playground, previous);
  else if (previous) showProject(playground, previous.id);
  playground.store.setState({ previous: undefined });
}

export function newProject(playground: Playground): void {
  const saved = { name: renderMessage(playgroundTexts.message("untitled")), project: projectOf(starter) };
  chooseProject(playground, findTwin(playground.work, saved) ?? addProject(playground.work, saved));
}

export function duplicateProject({ work }: Playground, saved: SavedProject): void {
  addProject(work, { ...saved, name: renderMessage(playgroundTexts.message("copyName", { name: saved.name })) });
}

export function deleteProject(playground: Playground, id: string): void {
  const { work, store } = playground;
  changeProject(work, id, { deleted: true });
  if (id === store.getState().id) show(playground, usualProgram(work));
  if (id === store.getState().previous?.id) store.setState({ previous: undefined });
}

/** The project keeps its present name. */
export function restoreVersion({ work, store }: Playground, { key, value }: Version): void {
  work.replace({ [key]: { ...projects.parse(value), name: store.getState().name, deleted: undefined } }, "restore");
}

/** Code is also saved as `.txt`, as mail and forums want it. */
function hasCode({ files }: Gathered): boolean {
  return Object.entries(files).some(
    ([path, content]) =>
      isCode(path) || (typeof content === "string" && /^\s*#\s*include\b|__global__|\bmain\s*\(/m.test(content)),
  );
}

/** Data files alone make no project, so they join the one that is open. */
function addData(playground: Playground, { files, folder, name }: Gathered): void {
  const { workbench, work, store } = playground;
  const { project } = workbench.store.getState();
  const added = Object.entries(files).map(([path, content]) => [folder + path, content] as const);
  const larger = { ...project, files: { ...project.files, ...Object.fromEntries(added) } };
  if (!isWithinLimits(larger)) {
    const limits = { name, files: MOST_FILES, megabytes: MOST_MEGABYTES };
    return store.setState({ problem: playgroundTexts.message("noRoom", limits) });
  }
  save(playground);
  const { id } = store.getState();
  work.replace({ [projects.key(id)]: { ...projects.get(work.state.getState(), id), project: larger } }, "open", name);
  store.setState({ problem: undefined });
}

/** Code becomes a project of its own, data joins the open project, and an export of everything is imported. */
export async function openFiles(playground: Playground, reading: Promise<Opened>): Promise<void> {
  const { work, store } = playground;
  const opened = await reading;
  if ("problem" in opened) return store.setState(opened);
  const { files, name, notes } = opened;
  const [first, ...others] = Object.values(files);
  const backup = others.length === 0 && typeof first === "string" && readBackup(first);
  if (typeof backup === "object") return importBackup(work, backup, name);
  if (!hasCode(opened)) return addData(playground, opened);
  const project = await projectFrom(files);
  if ("problem" in project) return store.setState(project);
  showProject(playground, findTwin(work, { name, project }) ?? addProject(work, { name, project }), notes);
}
