import { ArchiveRestore, Copy, Pencil, Trash2 } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Time } from "../storage/Time.tsx";
import { Button, IconButton } from "../widgets/Button.tsx";
import { deleteProject, duplicateProject } from "./actions.ts";
import type { Playground } from "./playground.ts";
import { changeProject, freeName, type ListedProject, projects } from "./projects.ts";
import { playgroundTexts } from "./texts.ts";

const LONGEST_NAME = 100;

interface RowProps {
  readonly playground: Playground;
  readonly listed: ListedProject;
  /** The row leaves its list. It gets the words that say so. */
  readonly onGone: (words: string) => void;
}

/** Rows move after a click, so the second click of a double click would act on another project. */
const once = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

function Summary({ listed: { saved, time } }: Pick<RowProps, "listed">): ReactNode {
  const t = useTexts(playgroundTexts);
  return (
    <>
      <span className="project-title">{saved.name}</span>{" "}
      <span className="muted">
        {t("files", { count: Object.keys(saved.project.files).length })} · <Time time={time} />
      </span>
    </>
  );
}

export function ProjectRow(props: RowProps & { readonly isOpen: boolean; readonly onChoose: () => void }): ReactNode {
  const { playground, listed, isOpen, onChoose, onGone } = props;
  const { id, saved } = listed;
  const { name } = saved;
  const t = useTexts(playgroundTexts);
  const [isRenaming, setRenaming] = useState(false);
  const pencil = useRef<HTMLButtonElement>(null);

  function rename(typed: string): void {
    const wanted = typed.trim();
    if (wanted && wanted !== name) changeProject(playground.work, id, { name: freeName(playground.work, wanted) });
    setRenaming(false);
  }

  function remove(): void {
    deleteProject(playground, id);
    onGone(t("wasDeleted", { name }));
  }

  return (
    <li data-open={isOpen}>
      {isRenaming ? (
        <input
          ref={selectOnce}
          aria-label={t("name")}
          data-takes-escape
          defaultValue={name}
          maxLength={LONGEST_NAME}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || !["Enter", "Escape"].includes(event.key)) return;
            event.preventDefault();
            if (event.key === "Escape") event.currentTarget.value = name;
            pencil.current!.focus();
          }}
        />
      ) : (
        <button type="button" className="project-summary" aria-current={isOpen} onClick={onChoose}>
          <Summary listed={listed} />
        </button>
      )}
      <IconButton ref={pencil} icon={Pencil} label={t("rename", { name })} onClick={() => setRenaming(true)} />
      <IconButton
        icon={Copy}
        label={t("duplicate", { name })}
        onClick={once(() => duplicateProject(playground, saved))}
      />
      <IconButton icon={Trash2} label={t("delete", { name })} onClick={once(remove)} />
    </li>
  );
}

function selectOnce(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

export function DeletedRow({ playground: { work }, listed, onGone }: RowProps): ReactNode {
  const t = useTexts(playgroundTexts);
  const { name } = listed.saved;

  function restore(): void {
    changeProject(work, listed.id, { deleted: undefined, name: freeName(work, name) });
    onGone(t("wasRestored", { name }));
  }

  function erase(): void {
    if (!confirm(t("reallyErase", { name }))) return;
    work.erase(projects.key(listed.id));
    onGone(t("wasErased", { name }));
  }

  return (
    <li>
      <div className="project-summary">
        <Summary listed={listed} />
      </div>
      <Button icon={ArchiveRestore} aria-label={t("restoreNamed", { name })} onClick={once(restore)}>
        {t("restore")}
      </Button>
      <IconButton icon={Trash2} label={t("erase", { name })} onClick={once(erase)} />
    </li>
  );
}
