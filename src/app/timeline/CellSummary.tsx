import type { ReactNode } from "react";
import type { Cell } from "../../timeline/cells.ts";
import { firstThread, type Row } from "../../timeline/rows.ts";
import { useTexts } from "../i18n/texts.ts";
import type { Scene } from "./scene.ts";
import { timelineTexts } from "./texts.ts";
import { describeCell, threadsName, warpsName } from "./wording.ts";

interface CellSummaryProps {
  readonly scene: Scene;
  readonly row: Row;
  readonly cell: Cell;
}

export function CellSummary({ scene: { block, codeAt }, row, cell }: CellSummaryProps): ReactNode {
  const t = useTexts(timelineTexts);
  const timed = cell.duration > 0 && cell.state !== "exited";
  const facts = [
    threadsName(t, block, row.threads),
    warpsName(t, row),
    ...(timed ? [t("instructions", { count: cell.duration })] : []),
  ];
  return (
    <>
      <strong>{describeCell(t, block, cell, firstThread(row))}</strong>{" "}
      {cell.place.line > 0 && <code>{codeAt(cell.place)}</code>}{" "}
      {cell.state === "running" && cell.share < 1 && (
        <span>{t("runningPart", { running: Math.round(cell.share * row.count), total: row.count })}</span>
      )}{" "}
      <span className="muted">{facts.join(" · ")}</span>
    </>
  );
}
