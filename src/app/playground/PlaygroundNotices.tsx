import { Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { addCatalogues, useTexts } from "../i18n/texts.ts";
import { linkTexts } from "../link/texts.ts";
import { StorageNotices } from "../storage/StorageNotices.tsx";
import { Button, IconButton } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { goBack } from "./actions.ts";
import { type Playground, save } from "./playground.ts";
import { playgroundTexts } from "./texts.ts";

addCatalogues([linkTexts]);

export function PlaygroundNotices({ playground }: { readonly playground: Playground }): ReactNode {
  const t = useTexts(playgroundTexts);
  const { store, work } = playground;
  const { id, source, problem, notes, previous } = useStore(store);
  const [dismissedFor, setDismissedFor] = useState<string>();
  const dismiss = (onClick: () => void): ReactNode => <IconButton icon={X} label={t("dismiss")} onClick={onClick} />;
  const isLinked = source === "link";
  const actions = (
    <>
      {previous && (
        <Button icon={Undo2} onClick={() => goBack(playground)}>
          <span className="previous-name">{t("backTo", { name: previous.saved.name })}</span>
        </Button>
      )}
      {isLinked && <Button onClick={() => save(playground)}>{t("keep")}</Button>}
      {dismiss(() => setDismissedFor(id))}
    </>
  );
  return (
    <>
      {problem && (
        <Notice tone="error" role="alert" action={dismiss(() => store.setState({ problem: undefined }))}>
          <Prose text={problem} />
        </Notice>
      )}
      {notes.length > 0 && (
        <Notice tone="warning" role="alert" action={dismiss(() => store.setState({ notes: [] }))}>
          {notes.map((note, index) => (
            <p key={index}>
              <Prose text={note} />
            </p>
          ))}
        </Notice>
      )}
      <StorageNotices
        store={work}
        describe={({ reason, detail = "" }) => (reason === "open" ? t("added", { name: detail }) : undefined)}
      />
      {(isLinked || previous) && dismissedFor !== id && (
        <Notice role={isLinked ? undefined : "status"} action={actions}>
          {t(isLinked ? "linked" : source ? "example" : "ownProject")}
        </Notice>
      )}
    </>
  );
}
