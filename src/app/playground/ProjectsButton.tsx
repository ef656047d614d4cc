import { Library } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import type { Playground } from "./playground.ts";
import { playgroundTexts } from "./texts.ts";

const ProjectList = lazy(() => import("./ProjectList.tsx"));

/** Names the open project, and opens the list of all. */
export function ProjectsButton({ playground }: { readonly playground: Playground }): ReactNode {
  const t = useTexts(playgroundTexts);
  const name = useStore(playground.store, (state) => state.name);
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button icon={Library}>
      <span className="wide-label projects-label">{t("projects")}</span>{" "}
      <span className="project-name muted">{name}</span>
    </Button>
  );
  return (
    <Dialog title={t("projects")} trigger={trigger} open={open} onOpenChange={setOpen}>
      <LazyPart>
        <ProjectList playground={playground} close={() => setOpen(false)} />
      </LazyPart>
    </Dialog>
  );
}
