import { Share2 } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { InTopBar } from "../shell/InTopBar.tsx";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import type { ShareProps } from "./ShareTabs.tsx";
import { shareTexts } from "./texts.ts";

const ShareTabs = lazy(() => import("./ShareTabs.tsx"));

/** Shares the workbench in context. It stands in the top bar, wherever it is rendered. */
export function ShareButton(props: ShareProps): ReactNode {
  const t = useTexts(shareTexts);
  const trigger = (
    <Button icon={Share2}>
      <span className="wide-label">{t("share")}</span>
    </Button>
  );
  return (
    <InTopBar>
      <Dialog title={t("share")} trigger={trigger}>
        <LazyPart>
          <ShareTabs {...props} />
        </LazyPart>
      </Dialog>
    </InTopBar>
  );
}
