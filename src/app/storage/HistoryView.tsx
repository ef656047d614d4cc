import { ArchiveRestore, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { type FileContent, fileIn, type Project, sameContent } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import type { Version } from "./history.ts";
import type { WorkStore } from "./store.ts";
import { storageTexts } from "./texts.ts";
import { Time } from "./Time.tsx";
import "./storage.css";

const LONGEST_PREVIEW = 50_000;

export interface HistoryProps {
  readonly store: WorkStore;
  readonly itemKey: string;
  /** What to show of a value. Absent if the value is not one of the item's kind: such a version is not listed. */
  readonly filesOf: (value: unknown) => Project["files"] | undefined;
  /** In the place of `store.restore`. */
  readonly restore?: (version: Version) => void;
}

export default function HistoryView(props: HistoryProps & { readonly onRestored: () => void }): ReactNode {
  const { store, itemKey, filesOf, restore = (version) => store.restore(version), onRestored } = props;
  const t = useTexts(storageTexts);
  const [loaded, setLoaded] = useState<readonly Version[]>();
  const [chosenId, setChosenId] = useState<string>();
  useEffect(() => void store.versions(itemKey).then(setLoaded), [store, itemKey]);
  if (!loaded) return null;
  const versions = loaded.filter(({ value }) => filesOf(value));
  const chosen = versions.find(({ id }) => id === chosenId) ?? versions.at(0);
  if (!chosen) return <p className="muted">{t("noHistory")}</p>;
  const present = store.get(itemKey);

  function finish(action: () => unknown): void {
    action();
    onRestored();
  }

  return (
    <>
      <div className="history">
        <div className="history-versions" role="radiogroup" aria-label={t("versions")}>
          {versions.map(({ id, change }) => (
            <label key={id}>
              <input type="radio" name="version" checked={id === chosen.id} onChange={() => setChosenId(id)} />
              <span>
                {t(`before-${change.reason}`)}
                {change.detail && `: ${change.detail}`}
                <span className="muted">
                  <Time time={change.time} />
                </span>
              </span>
            </label>
          ))}
        </div>
        <Preview
          key={chosen.id}
          files={filesOf(chosen.value)!}
          now={(present !== undefined && filesOf(present)) || {}}
        />
      </div>
      <div className="history-actions">
        <p className="muted">{t("restoreAbout")}</p>
        {chosen.change.size > 1 && (
          <Button icon={Undo2} onClick={() => finish(() => store.undo(chosen.change.id))}>
            {t("undoWhole")}
          </Button>
        )}
        <Button icon={ArchiveRestore} variant="primary" onClick={() => finish(() => restore(chosen))}>
          {t("restore")}
        </Button>
      </div>
    </>
  );
}

/** The files that differ from the present ones come first, and are unfolded. */
function Preview({ files, now }: { readonly files: Project["files"]; readonly now: Project["files"] }): ReactNode {
  const t = useTexts(storageTexts);
  const entries = Object.entries(files).map(([path, content]) => {
    const present = fileIn({ files: now }, path);
    return { path, content, isMissing: present === undefined, isSame: sameContent(content, present) };
  });
  return (
    <section className="history-preview" aria-label={t("preview")} tabIndex={0}>
      {entries
        .toSorted((a, b) => Number(a.isSame) - Number(b.isSame))
        .map(({ path, content, isMissing, isSame }, index) => (
          <details key={path} open={index === 0 || (!isSame && index < 10)}>
            <summary>
              <code>{path}</code>{" "}
              <span className="muted">{t(isSame ? "sameAsNow" : isMissing ? "missingNow" : "differs")}</span>
            </summary>
            <Content content={content} />
          </details>
        ))}
    </section>
  );
}

function Content({ content }: { readonly content: FileContent }): ReactNode {
  const t = useTexts(storageTexts);
  if (typeof content !== "string") return <p className="muted">{t("bytes", { size: content.length })}</p>;
  return (
    <>
      <pre>{content.slice(0, LONGEST_PREVIEW)}</pre>
      {content.length > LONGEST_PREVIEW && <p className="muted">{t("cutShort")}</p>}
    </>
  );
}
