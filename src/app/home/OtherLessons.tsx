import { FolderOpen, PencilRuler, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { packed } from "../../course/pack.ts";
import type { Problem } from "../../course/problem.ts";
import { useTexts } from "../i18n/texts.ts";
import { FileButton } from "../widgets/FileButton.tsx";
import { ProblemList } from "../lesson/ProblemList.tsx";
import { useLessonText } from "../lesson/use-lesson-text.ts";
import { IconButton } from "../widgets/Button.tsx";
import { rememberFile, useOpenedFiles } from "./opened.ts";
import { goTo } from "./place.ts";
import { PlaceLink } from "./PlaceLink.tsx";
import { homeTexts } from "./texts.ts";

export function OtherLessons(): ReactNode {
  const t = useTexts(homeTexts);
  const text = useLessonText();
  const { files } = useOpenedFiles();
  const [problems, setProblems] = useState<readonly Problem[]>();

  async function open(picked: File[]): Promise<void> {
    const loaded = await (await import("../lesson/load-material.ts")).loadPicked(picked);
    if ("problems" in loaded) return setProblems(loaded.problems);
    const { id, title } = loaded.material;
    rememberFile(id, { id, title, json: packed(loaded.material) });
    goTo({ opened: id });
  }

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
      {problems && (
        <div role="alert">
          <ProblemList problems={problems} />
        </div>
      )}
      {files.map(({ id, title }) => (
        <div key={id} className="opened-file">
          <PlaceLink to={{ opened: id }}>{text(title)}</PlaceLink>
          <IconButton icon={X} label={t("forget", { title: text(title) })} onClick={() => rememberFile(id)} />
        </div>
      ))}
    </section>
  );
}
