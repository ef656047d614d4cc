import { FolderUp, Plus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { BackupButtons } from "../storage/BackupButtons.tsx";
import { readPicked } from "../storage/read-files.ts";
import { UndoNotice } from "../storage/StorageNotices.tsx";
import { Button } from "../widgets/Button.tsx";
import { FileButton } from "../widgets/FileButton.tsx";
import { chooseProject, newProject, openFiles } from "./actions.ts";
import type { Playground } from "./playground.ts";
import { DeletedRow, ProjectRow } from "./ProjectRow.tsx";
import { listProjects } from "./projects.ts";
import { playgroundTexts } from "./texts.ts";
import "./project-list.css";

interface ProjectListProps {
  readonly playground: Playground;
  readonly close: () => void;
}

export default function ProjectList({ playground, close }: ProjectListProps): ReactNode {
  const t = useTexts(playgroundTexts);
  const { work } = playground;
  const items = useStore(work.state, (state) => state.items);
  const { id: openId, name, source } = useStore(playground.store);
  // A row stays where it is while the list is open, though renaming makes it the last changed.
  const [order] = useState(() => listProjects({ items }).map(({ id }) => id));
  const all = listProjects({ items }).toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const [live, deleted] = [false, true].map((wanted) => all.filter(({ saved }) => Boolean(saved.deleted) === wanted));
  const [said, setSaid] = useState("");
  const status = useRef<HTMLParagraphElement>(null);

  /** The row that had the focus is gone. */
  function onGone(words: string): void {
    setSaid(words);
    status.current!.focus();
  }

  function leaveFor(action: () => unknown): void {
    close();
    action();
  }

  return (
    <>
      <div className="project-buttons">
        <Button icon={Plus} variant="primary" onClick={() => leaveFor(() => newProject(playground))}>
          {t("newProject")}
        </Button>
        <FileButton icon={FolderUp} folder onPick={(files) => leaveFor(() => openFiles(playground, readPicked(files)))}>
          {t("openFolder")}
        </FileButton>
      </div>
      {live.length > 0 && (
        <ul className="project-list" aria-label={t("projects")}>
          {live.map((listed) => (
            <ProjectRow
              key={listed.id}
              playground={playground}
              listed={listed}
              isOpen={listed.id === openId}
              onChoose={() => leaveFor(() => chooseProject(playground, listed.id))}
              onGone={onGone}
            />
          ))}
        </ul>
      )}
      <p ref={status} className="project-status muted" role="status" tabIndex={-1}>
        {said || (source && (source === "welcome" ? t("noProjects") : t("onlyLooking", { name })))}
      </p>
      {deleted.length > 0 && (
        <details className="deleted-projects">
          <summary>{t("deletedProjects", { count: deleted.length })}</summary>
          <ul className="project-list">
            {deleted.map((listed) => (
              <DeletedRow key={listed.id} playground={playground} listed={listed} onGone={onGone} />
            ))}
          </ul>
        </details>
      )}
      <div className="project-backup">
        <BackupButtons store={work} />
        <UndoNotice store={work} describe={({ reason }) => (reason === "open" ? false : undefined)} />
      </div>
    </>
  );
}
