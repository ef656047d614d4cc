import { Plus, Trash2 } from "lucide-react";
import { lazy, useState, type ReactNode } from "react";
import type { Place } from "../../course/problem.ts";
import { useTexts } from "../i18n/texts.ts";
import { mainFileOf } from "../lesson/load-material.ts";
import { IconButton } from "../widgets/Button.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { useMedia } from "../widgets/media.ts";
import { setFile, useAuthorDraft } from "./draft.ts";
import { authorTexts } from "./texts.ts";

const FileEditor = lazy(async () => {
  await import("./json-features.ts");
  return import("./FileEditor.tsx");
});

interface FilesProps {
  readonly name: string;
  readonly place?: Place;
  readonly onChoose: (name: string) => void;
  readonly onDelete: () => void;
}

/** A tab for each of the lesson's files, and an editor for the chosen one. */
export function Files({ name, place, onChoose, onDelete }: FilesProps): ReactNode {
  const t = useTexts(authorTexts);
  const { files } = useAuthorDraft();
  const [isNaming, setNaming] = useState(false);
  const isPhone = useMedia("(width < 40rem)");
  const label = t("editorLabel", { name });
  const plain = (
    <textarea
      className="author-editor"
      aria-label={label}
      spellCheck={false}
      value={files[name]}
      onChange={({ target }) => setFile(name, target.value)}
    />
  );

  function add(typed: string): void {
    setNaming(false);
    if (typed === "") return;
    if (!Object.hasOwn(files, typed)) setFile(typed, "");
    onChoose(typed);
  }

  return (
    <>
      <div className="pane-bar author-files" role="group" aria-label={t("files")}>
        {Object.keys(files).map((each) => (
          <button
            key={each}
            type="button"
            className="button"
            data-variant="quiet"
            aria-pressed={each === name}
            onClick={() => onChoose(each)}
          >
            <code>{each}</code>
          </button>
        ))}
        {isNaming ? (
          <input
            autoFocus
            aria-label={t("newFileName")}
            placeholder="harness.cu"
            onBlur={({ target }) => add(target.value.trim())}
            onKeyDown={({ key, currentTarget }) =>
              key === "Enter" ? currentTarget.blur() : key === "Escape" && setNaming(false)
            }
          />
        ) : (
          <IconButton icon={Plus} label={t("addFile")} onClick={() => setNaming(true)} />
        )}
        <div className="pane-bar-end">
          <IconButton
            icon={Trash2}
            label={t("deleteFile", { name })}
            disabled={name === mainFileOf(Object.keys(files))}
            onClick={onDelete}
          />
        </div>
      </div>
      {isPhone ? (
        plain
      ) : (
        <LazyPart substitute={plain}>
          <FileEditor name={name} label={label} place={place} />
        </LazyPart>
      )}
    </>
  );
}
