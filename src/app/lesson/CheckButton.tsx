import { ListChecks, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { check } from "./actions.ts";
import { useRecord, useSession, useSessionState, useStep } from "./context.tsx";
import { lessonTexts } from "./texts.ts";

/** Nothing unless the step is an exercise. */
export function CheckButton(): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const step = useStep();
  const done = useRecord(step)?.done;
  const checking = useSessionState((state) => state.checking);
  if (step?.task?.type !== "exercise") return null;
  return (
    <Button
      className="check-button"
      variant={done ? "outlined" : "primary"}
      icon={checking ? LoaderCircle : ListChecks}
      aria-busy={checking}
      aria-keyshortcuts="Alt+Enter"
      title={t("checkShortcut")}
      onClick={() => void check(session)}
    >
      <span>{t("check")}</span>
    </Button>
  );
}
