import { Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { addCatalogues, useTexts } from "../i18n/texts.ts";
import { linkTexts } from "../link/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { adopt, bringBack, type Playground } from "./playground.ts";
import { playgroundTexts } from "./texts.ts";

addCatalogues([linkTexts]);

export function PlaygroundNotices({ playground }: { readonly playground: Playground }): ReactNode {
  const t = useTexts(playgroundTexts);
  const { store } = playground;
  const { linked, unsaved, problem, replaced } = useStore(store);
  const [known, setKnown] = useState<"linked" | "unsaved">();
  const dismiss = (onClick: () => void): ReactNode => <IconButton icon={X} label={t("dismiss")} onClick={onClick} />;
  const onLinked = (
    <>
      <a className="button" data-variant="outlined" href="?playground">
        {t("toDraft")}
      </a>
      <Button onClick={() => adopt(playground)}>{t("adopt")}</Button>
      {dismiss(() => setKnown("linked"))}
    </>
  );
  const onReplaced = (
    <>
      <Button icon={Undo2} onClick={() => bringBack(playground)}>
        {t("bringBack")}
      </Button>
      {dismiss(() => store.setState({ replaced: undefined }))}
    </>
  );
  return (
    <>
      {problem && (
        <Notice tone="error" role="alert" action={dismiss(() => store.setState({ problem: undefined }))}>
          <Prose text={problem} />
        </Notice>
      )}
      {unsaved && known !== "unsaved" && (
        <Notice tone="warning" role="alert" action={dismiss(() => setKnown("unsaved"))}>
          {t("unsaved")}
        </Notice>
      )}
      {linked && known !== "linked" && <Notice action={onLinked}>{t("linked")}</Notice>}
      {replaced && (
        <Notice role="status" action={onReplaced}>
          {t("replaced")}
        </Notice>
      )}
    </>
  );
}
