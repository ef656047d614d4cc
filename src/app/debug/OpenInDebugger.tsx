import { Bug } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding } from "../../checks/finding.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { canDebugResults, debugFinding, showDebugPane } from "./commands.ts";
import { debugTexts } from "./texts.ts";

export function OpenInDebugger({ finding }: { readonly finding: Finding }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  if (!useWorkbenchState(canDebugResults)) return null;

  function open(): void {
    showDebugPane(workbench);
    void debugFinding(workbench, finding);
  }

  return (
    <div>
      <Button icon={Bug} onClick={open}>
        {t("openFinding")}
      </Button>
    </div>
  );
}
