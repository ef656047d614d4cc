import { ImageDown } from "lucide-react";
import type { ReactNode } from "react";
import { addCatalogues, useMessage, useTexts } from "../i18n/texts.ts";
import { timelineTexts } from "../timeline/texts.ts";
import { blockName } from "../timeline/wording.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { timelinePicture } from "./picture.ts";
import { shareTexts } from "./texts.ts";

addCatalogues([timelineTexts]);

/** Saves the block that the timeline shows. */
export function SavePicture({ iconOnly = false }: { readonly iconOnly?: boolean }): ReactNode {
  const t = useTexts(shareTexts);
  const render = useMessage();
  const { store } = useWorkbench();
  const block = useWorkbenchState((state) => state.shownBlock?.timeline);

  async function save(): Promise<void> {
    const { shownBlock, selection } = store.getState();
    const name = `${block!.launch.kernel.replace(/\W+/g, "_")}-block-${blockName(block!).match(/\d+/g)!.join("-")}.png`;
    download(name, await timelinePicture(block!, shownBlock!.project, selection, render));
  }

  const props = { icon: ImageDown, disabled: !block, onClick: () => void save() };
  return iconOnly ? <IconButton label={t("savePicture")} {...props} /> : <Button {...props}>{t("savePicture")}</Button>;
}
