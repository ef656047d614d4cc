import { ArrowLeft, Download, FilePlus2, FlaskConical, FolderOpen, Maximize2, Undo2 } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { LARGEST_MEGABYTES } from "../../course/inline-files.ts";
import { lessonsOf } from "../../course/lesson.ts";
import type { LoadedMaterial } from "../../course/load.ts";
import { packed } from "../../course/pack.ts";
import type { Place } from "../../course/problem.ts";
import { TEMPLATE_FILES } from "../../course/template.ts";
import { useTexts } from "../i18n/texts.ts";
import { LessonProvider } from "../lesson/context.tsx";
import { FileButton } from "../widgets/FileButton.tsx";
import { LessonPane } from "../lesson/LessonPane.tsx";
import { LessonWorkbench } from "../lesson/LessonWorkbench.tsx";
import { mainFileOf, type Files as FileTexts } from "../lesson/load-material.ts";
import { ProblemList } from "../lesson/ProblemList.tsx";
import { Button, IconButton } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { Menu, MenuChoices } from "../widgets/Menu.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { setFiles, useAuthorDraft } from "./draft.ts";
import { Files } from "./Files.tsx";
import { testLesson, type LessonTest } from "./test-lesson.ts";
import { TestResults } from "./TestResults.tsx";
import { authorTexts } from "./texts.ts";
import { usePreview } from "./use-preview.ts";
import "./author.css";

/** The test of `loaded`, once `start` has been called. An edit ends it. */
function useTest(loaded: LoadedMaterial | undefined): readonly [LessonTest | undefined, () => void] {
  const [asked, setAsked] = useState<{ readonly of: LoadedMaterial | undefined }>();
  const [test, setTest] = useState<LessonTest>();
  const isAsked = loaded !== undefined && asked?.of === loaded;
  useEffect(() => {
    const testing = new AbortController();
    if (isAsked) void testLesson(asked.of!, testing.signal, setTest);
    return () => testing.abort();
  }, [asked, isAsked]);
  return [isAsked ? test : undefined, () => setAsked({ of: loaded })];
}

export default function AuthorPage(): ReactNode {
  const t = useTexts(authorTexts);
  const { files, unsaved } = useAuthorDraft();
  const [chosen, setChosen] = useState<{ readonly name: string; readonly place?: Place }>();
  const [lessonId, setLessonId] = useState<string>();
  const [replaced, setReplaced] = useState<FileTexts>();
  const [tooLarge, setTooLarge] = useState<string>();
  const [asLearner, setAsLearner] = useState(false);
  const { loaded, session, files: previewed } = usePreview(files, lessonId);
  const valid = loaded && "material" in loaded && previewed === files ? loaded : undefined;
  const [test, startTest] = useTest(valid);
  const name = chosen && Object.hasOwn(files, chosen.name) ? chosen.name : mainFileOf(Object.keys(files));
  const lessons = loaded && "material" in loaded ? lessonsOf(loaded.material) : [];
  const pick = (place: Place): void => setChosen({ name: place.file, place: { ...place } });

  function replaceFiles(others: FileTexts): void {
    setReplaced(files);
    setFiles(others);
    setChosen(undefined);
  }

  /** Files without a JSON among them are added to the lesson. */
  async function open(picked: File[]): Promise<void> {
    const large = picked.find(({ size }) => size > LARGEST_MEGABYTES * 2 ** 20);
    setTooLarge(large?.name);
    if (large) return;
    const wanted = picked.filter((file) => file.name !== "lesson.schema.json");
    const texts = await Promise.all(
      wanted.map(async (file) => [file.name, (await file.text()).replace(/\r\n?/g, "\n")] as const),
    );
    replaceFiles({ ...(!wanted.some((file) => /\.json$/i.test(file.name)) && files), ...Object.fromEntries(texts) });
  }

  if (asLearner && session) {
    return (
      <LessonProvider session={session}>
        <LessonWorkbench
          before={
            <IconButton autoFocus icon={ArrowLeft} label={t("backToEditing")} onClick={() => setAsLearner(false)} />
          }
        />
      </LessonProvider>
    );
  }
  return (
    <div className="author">
      <div className="author-bar">
        <h2>{t("title")}</h2>
        <Button icon={FilePlus2} variant="quiet" onClick={() => replaceFiles(TEMPLATE_FILES)}>
          {t("new")}
        </Button>
        <FileButton icon={FolderOpen} variant="quiet" multiple onPick={open}>
          {t("open")}
        </FileButton>
        <Button
          icon={Download}
          title={t("downloadAbout")}
          disabled={!valid}
          onClick={() => download(`${valid!.material.id}.json`, packed(valid!.material))}
        >
          {t("download")}
        </Button>
        <Button icon={FlaskConical} variant="primary" disabled={!valid} onClick={startTest}>
          {t("test")}
        </Button>
      </div>
      <section className="pane author-source" aria-label={t("files")}>
        <Files
          name={name}
          place={chosen?.place}
          onChoose={(each) => setChosen({ name: each })}
          onDelete={() => replaceFiles(Object.fromEntries(Object.entries(files).filter(([each]) => each !== name)))}
        />
        <div className="author-results" role="group" aria-label={t("results")} tabIndex={0}>
          {unsaved && (
            <Notice tone="warning" role="alert">
              {t("notSaving")}
            </Notice>
          )}
          {tooLarge && (
            <Notice tone="error" role="alert">
              {t("tooLarge", { name: tooLarge, megabytes: LARGEST_MEGABYTES })}
            </Notice>
          )}
          {replaced && (
            <Notice
              action={
                <Button icon={Undo2} onClick={() => replaceFiles(replaced)}>
                  {t("undo")}
                </Button>
              }
            >
              {t("replaced")}
            </Notice>
          )}
          <div aria-live="polite">
            {loaded && "problems" in loaded && <ProblemList problems={loaded.problems} onPick={pick} />}
          </div>
          {test ? (
            <TestResults test={test} onPick={pick} />
          ) : (
            lessons.length > 0 && <p className="muted">{t("valid")}</p>
          )}
        </div>
      </section>
      <section className="pane" aria-label={t("preview")}>
        <div className="pane-bar">
          <strong className="author-preview-label">
            {t(session && lessons.length === 0 ? "lastValid" : "preview")}
          </strong>
          <div className="pane-bar-end">
            {session && lessons.length > 1 && (
              <Menu label={session.lesson.id}>
                <MenuChoices
                  value={session.lesson.id}
                  choices={lessons.map(({ id }) => ({ value: id, label: id }))}
                  onChange={setLessonId}
                />
              </Menu>
            )}
            <Button icon={Maximize2} disabled={!session} onClick={() => setAsLearner(true)}>
              {t("tryIt")}
            </Button>
          </div>
        </div>
        {session && (
          <LessonProvider session={session}>
            <LessonPane />
          </LessonProvider>
        )}
      </section>
    </div>
  );
}
