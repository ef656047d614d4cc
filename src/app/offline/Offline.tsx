import { CloudCheck, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { useOffline } from "./service-worker.ts";
import { offlineTexts } from "./texts.ts";

export function OfflineMark(): ReactNode {
  const t = useTexts(offlineTexts);
  return (
    useOffline((state) => state.ready) && (
      <span className="top-bar-note">
        <CloudCheck aria-hidden />
        {t("ready")}
      </span>
    )
  );
}

export function UpdatePrompt(): ReactNode {
  const t = useTexts(offlineTexts);
  const update = useOffline((state) => state.update);
  const [putOff, setPutOff] = useState(false);
  if (!update || putOff) return null;
  const actions = (
    <>
      <Button variant="primary" icon={RefreshCw} onClick={update}>
        {t("update")}
      </Button>
      <Button onClick={() => setPutOff(true)}>{t("later")}</Button>
    </>
  );
  return (
    <Notice role="alert" action={actions}>
      {t("newVersion")}
    </Notice>
  );
}
