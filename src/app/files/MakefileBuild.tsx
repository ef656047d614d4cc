import { type ReactNode, useDeferredValue, useEffect, useMemo } from "react";
import { fileIn, type Project, sameBuild } from "../../project/project.ts";
import { buildInMakefile } from "../../project/stated-build.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import type { Workbench } from "../workbench/workbench.ts";
import { fileTexts } from "./texts.ts";

/** While Run builds as the Makefile does, an edit of the Makefile changes both. */
function followMakefile({ store }: Workbench, path: string): () => void {
  // A Makefile that is half typed states no build, so the last one that it stated is remembered.
  let stated: Project | undefined = buildInMakefile(path, store.getState().project.files);
  return store.subscribe(({ project, document }, before) => {
    if (project.files === before.project.files || fileIn(project, path) === undefined) return;
    const follows = stated && document === before.document && sameBuild(stated, project);
    const wasEdited = fileIn(project, path) !== fileIn(before.project, path);
    stated = buildInMakefile(path, project.files) ?? stated;
    if (follows && wasEdited && !sameBuild(stated!, project)) store.setState({ project: stated });
  });
}

/** Stands above the project's Makefile while that is open, and says if Run builds in another way. */
export default function MakefileBuild({ path }: { readonly path: string }): ReactNode {
  const t = useTexts(fileTexts);
  const workbench = useWorkbench();
  const project = useDeferredValue(useWorkbenchState((state) => state.project));
  const stated = useMemo(() => buildInMakefile(path, project.files), [path, project.files]);
  useEffect(() => followMakefile(workbench, path), [workbench, path]);
  if (!stated) return <Notice>{t("makefileUnread")}</Notice>;
  if (sameBuild(stated, project)) return null;

  function adopt(): void {
    workbench.store.setState((now) => ({ project: buildInMakefile(path, now.project.files) ?? now.project }));
  }
  return <Notice action={<Button onClick={adopt}>{t("useMakefile")}</Button>}>{t("makefileDiffers")}</Notice>;
}
