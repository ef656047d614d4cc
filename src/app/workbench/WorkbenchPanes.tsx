import { lazy, type ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { useTexts } from "../i18n/texts.ts";
import { RunControls } from "../run/RunControls.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { Editor } from "./Editor.tsx";
import { SidePane } from "./SidePane.tsx";
import { workbenchTexts } from "./texts.ts";
import "./workbench.css";

const TimelinePane = lazy(() => import("../timeline/TimelinePane.tsx"));

/** The full layout, for the workbench in context. `tools` stand beside Run. */
export function WorkbenchPanes({ tools }: { readonly tools?: ReactNode }): ReactNode {
  const t = useTexts(workbenchTexts);
  return (
    <Group orientation="vertical" className="workbench">
      <Panel defaultSize="59%" minSize={140}>
        <Group orientation="horizontal">
          <Panel defaultSize="56%" minSize={200}>
            <section className="pane" aria-label={t("editor")}>
              <div className="pane-bar">
                <RunControls />
                {tools}
              </div>
              <Editor />
            </section>
          </Panel>
          <Separator className="pane-separator" aria-label={t("resizeSide")} />
          <Panel minSize={200}>
            <SidePane />
          </Panel>
        </Group>
      </Panel>
      <Separator className="pane-separator" aria-label={t("resizeTimeline")} />
      <Panel minSize={44}>
        <section className="pane" aria-label={t("timeline")}>
          <LazyPart>
            <TimelinePane />
          </LazyPart>
        </section>
      </Panel>
    </Group>
  );
}
