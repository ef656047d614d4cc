import type { ReactNode } from "react";
import type { Cell } from "../../timeline/cells.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import { firstThread, type Row } from "../../timeline/rows.ts";
import { useTexts } from "../i18n/texts.ts";
import { timelineTexts } from "./texts.ts";
import { describeCell, threadsName, warpsName } from "./wording.ts";

interface CellSummaryProps {
  readonly block: BlockTimeline;
  readonly row: Row;
  readonly cell: Cell;
  readonly sourceLines: readonly string[];
}

export function CellSummary({ block, row, cell, sourceLines }: CellSummaryProps): ReactNode {
  const t = useTexts(timelineTexts);
  const timed = cell.duration > 0 && cell.state !== "exited";
  const facts = [
    threadsName(t, row.threads),
    warpsName(t, row),
    ...(timed ? [t("instructions", { count: cell.duration })] : []),
  ];
  return (
    <>
      <strong>{describeCell(t, block, cell, firstThread(row))}</strong>{" "}
      {cell.line > 0 && <code>{sourceLines[cell.line - 1]?.trim()}</code>}{" "}
      {cell.state === "running" && cell.share < 1 && (
        <span>{t("runningPart", { running: Math.round(cell.share * row.count), total: row.count })}</span>
      )}{" "}
      <span className="muted">{facts.join(" · ")}</span>
    </>
  );
}
