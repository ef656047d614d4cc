import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import type { Change } from "../storage/history.ts";
import { StorageNotices } from "../storage/StorageNotices.tsx";
import type { WorkStore } from "../storage/store.ts";
import { workTexts } from "./work-texts.ts";

/** Says when work is not being saved, and offers to undo the last reset, import or solution. */
export function WorkNotices({ store }: { readonly store: WorkStore }): ReactNode {
  const t = useTexts(workTexts);
  function describe({ reason, detail: name }: Change): string | undefined {
    if (reason === "reset") return name ? t("workWasReset", { name }) : t("codeWasReset");
    if (reason === "import" && !name) return t("workWasCopied");
    if (reason === "delete" || reason === "deleteFile") return t(reason, { name: name ?? "" });
    return reason === "solution" ? t("solutionWasTaken") : undefined;
  }
  return <StorageNotices store={store} describe={describe} />;
}
