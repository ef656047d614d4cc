import { Maximize2, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Project } from "../../project/project.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import { canDebugResults } from "../debug/commands.ts";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { TONE_ICONS } from "../widgets/Notice.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { isStale } from "../workbench/workbench.ts";
import { Chart } from "./Chart.tsx";
import { captionedBarrier } from "./focus.ts";
import { Legend } from "./Legend.tsx";
import { createScene } from "./scene.ts";
import { timelineTexts } from "./texts.ts";
import { TimelineTable } from "./TimelineTable.tsx";
import { useViewport } from "./use-viewport.ts";
import { describeBlock } from "./wording.ts";

interface BlockViewProps {
  readonly block: BlockTimeline;
  /** As it was run. */
  readonly project: Project;
  readonly asTable: boolean;
}

export function BlockView({ block, project, asTable }: BlockViewProps): ReactNode {
  const t = useTexts(timelineTexts);
  const selection = useWorkbenchState((state) => state.selection);
  const stale = useWorkbenchState(isStale);
  const debuggable = useWorkbenchState(canDebugResults);
  const scene = useMemo(() => createScene(block, project), [block, project]);
  const view = useViewport(scene, selection);

  const divergent = useMemo(() => captionedBarrier(block, selection), [block, selection]);
  const tone = divergent || block.ending === "stuck" ? "error" : "neutral";
  const Icon = TONE_ICONS[tone];

  return (
    <div className="block-view" data-stale={stale}>
      <p className="timeline-caption" data-tone={tone}>
        <Icon aria-hidden />
        <span>
          {describeBlock(t, block, divergent)} {divergent && <span className="timeline-rule">{t("captionRule")}</span>}
        </span>
      </p>
      {asTable ? (
        <TimelineTable scene={scene} />
      ) : (
        <>
          <Chart scene={scene} view={view} project={project} />
          <div className="timeline-footer">
            <Legend />
            <span className="timeline-hint">
              {debuggable && `${t("debugHint")} · `}
              {t("hint")}
            </span>
            <IconButton icon={ZoomOut} label={t("zoomOut")} disabled={!view.zoomed} onClick={() => view.zoomOut()} />
            <IconButton icon={ZoomIn} label={t("zoomIn")} onClick={() => view.zoomIn()} />
            <IconButton icon={Maximize2} label={t("zoomToFit")} disabled={!view.zoomed} onClick={view.fit} />
          </div>
        </>
      )}
    </div>
  );
}
