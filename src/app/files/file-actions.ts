import { createStore, type StoreApi } from "zustand";
import type { Message } from "../../ir/message.ts";
import { fileIn, withFile } from "../../project/project.ts";
import { perWorkbench, type Workbench } from "../workbench/workbench.ts";
import { nameProblem, withNewFile, withoutFile, withRenamedFile, withUnit } from "./file-changes.ts";
import { fileTexts } from "./texts.ts";

/** What the last change to the files has to say. */
export interface FileNotice {
  readonly texts: readonly Message[];
  readonly isProblem?: boolean;
  readonly undo?: () => void;
}

export const noticeOf = perWorkbench(({ store }): StoreApi<{ readonly notice?: FileNotice }> => {
  const notices = createStore<{ readonly notice?: FileNotice }>(() => ({}));
  store.subscribe((now, before) => now.document !== before.document && notices.setState({ notice: undefined }));
  return notices;
});

export function createFile({ store }: Workbench, path: string): void {
  store.setState({ project: withNewFile(store.getState().project, path), openFile: path });
}

export function renameFile({ store }: Workbench, from: string, to: string): void {
  if (from === to) return;
  const { project, openFile } = store.getState();
  store.setState({
    project: withRenamedFile(project, from, to),
    openFile: openFile === from ? to : openFile,
    renamed: { from, to },
  });
}

export function deleteFile(workbench: Workbench, path: string): void {
  const { store } = workbench;
  const { project: before } = store.getState();
  const content = fileIn(before, path);
  if (content === undefined || Object.keys(before.files).length === 1) return;
  workbench.keepVersion({ kind: "delete-file", path });
  const after = withoutFile(before, path);
  store.setState({ project: after });

  function undo(): void {
    const { project } = store.getState();
    const problem = nameProblem(project, path);
    noticeOf(workbench).setState({ notice: problem && { texts: [problem], isProblem: true } });
    if (problem) return;
    const own = before.unitOptions?.[path];
    const withOptions = own ? { ...project, unitOptions: { ...project.unitOptions, [path]: own } } : project;
    const restored = withUnit(withFile(withOptions, path, content!), path, before.units.includes(path));
    store.setState({ project: project === after ? before : restored, openFile: path });
  }
  noticeOf(workbench).setState({ notice: { texts: [fileTexts.message("deleted", { path })], undo } });
}
