import { FolderOpen, PencilRuler, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Problem } from "../../course/problem.ts";
import type { NotOpened } from "../../project/gather-files.ts";
import type { Project } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { FileButton } from "../widgets/FileButton.tsx";
import { ProblemList } from "../lesson/ProblemList.tsx";
import { useLessonText } from "../lesson/use-lesson-text.ts";
import { HistoryButton } from "../storage/HistoryButton.tsx";
import type { WorkStore } from "../storage/store.ts";
import { IconButton } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { keepOpenedFile, openedFiles } from "./opened.ts";
import { goTo } from "./place.ts";
import { PlaceLink } from "./PlaceLink.tsx";
import { homeTexts } from "./texts.ts";

function filesOf(value: unknown): Project["files"] | undefined {
  const file = openedFiles.parse(value);
  return file && { "lesson.json": file.json };
}

export function OtherLessons({ store }: { readonly store: WorkStore }): ReactNode {
  const t = useTexts(homeTexts);
  const text = useLessonText();
  const state = useStore(store.state);
  const timeOf = (id: string): number => openedFiles.timeOf(state, id);
  const files = Object.entries(openedFiles.all(state)).toSorted(([a], [b]) => timeOf(b) - timeOf(a));
  const [refusal, setRefusal] = useState<{ readonly problems: readonly Problem[] } | NotOpened>();

  async function open(picked: File[]): Promise<void> {
    const [{ readPicked }, { loadFiles }] = await Promise.all([
      import("../storage/read-files.ts"),
      import("../lesson/load-material.ts"),
    ]);
    const opened = await readPicked(picked);
    if ("problem" in opened) return setRefusal(opened);
    const loaded = await loadFiles(opened.files);
    if ("problems" in loaded) return setRefusal(loaded);
    goTo({ opened: keepOpenedFile(store, loaded.material, loaded.locate([]).file) });
  }

  const forget = (id: string, title: string): void =>
    store.replace({ [openedFiles.key(id)]: undefined }, "delete", title);

  return (
    <section aria-labelledby="home-others">
      <h2 id="home-others">{t("otherLessons")}</h2>
      <p>{t("otherLessonsAbout")}</p>
      <div className="home-buttons">
        <FileButton icon={FolderOpen} multiple onPick={open}>
          {t("openLesson")}
        </FileButton>
        <a href="?author" className="button" data-variant="outlined">
          <PencilRuler aria-hidden />
          {t("writeLesson")}
        </a>
      </div>
      {refusal && (
        <div role="alert">
          {"problems" in refusal ? (
            <ProblemList problems={refusal.problems} />
          ) : (
            <Notice tone="error">
              <Prose text={refusal.problem} />
            </Notice>
          )}
        </div>
      )}
      {files.map(([id, { title }]) => (
        <div key={id} className="opened-file">
          <PlaceLink to={{ opened: id }}>{text(title)}</PlaceLink>
          <HistoryButton store={store} itemKey={openedFiles.key(id)} filesOf={filesOf} name={text(title)} />
          <IconButton
            icon={X}
            label={t("forget", { title: text(title) })}
            // The next lesson's button moves under the pointer.
            onClick={({ detail }) => detail < 2 && forget(id, text(title))}
          />
        </div>
      ))}
    </section>
  );
}
