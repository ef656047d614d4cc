import { type ReactNode, useMemo, useState } from "react";
import { axesOf } from "../../ir/coordinates.ts";
import { spellLine } from "../../ir/places.ts";
import { absentees, exitOf } from "../../timeline/barriers.ts";
import type { CellState } from "../../timeline/cells.ts";
import { threadRanges } from "../../timeline/lanes.ts";
import { exactRows, firstThread, type Row } from "../../timeline/rows.ts";
import { formatRanges, formatThreads } from "../i18n/ranges.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import type { Scene } from "./scene.ts";
import { timelineTexts } from "./texts.ts";
import { placeName, tailName, type TimelineTexts, warpsName } from "./wording.ts";

const PAGE = 50;

interface Entry {
  readonly cells: readonly (string | number)[];
  readonly divergent?: boolean;
}

function barrierEntries(t: TimelineTexts, { block }: Scene, index: number): Entry[] {
  const barrier = block.barriers[index];
  const { divergent } = barrier;
  const exited = absentees(block, barrier);
  const parties = [
    ...barrier.groups.map((group) => ({
      threads: threadRanges(group.lanes),
      state: t("tableWaiting", { place: placeName(t, block, barrier, group) }),
    })),
    ...(exited.length > 0 ? [{ threads: exited, state: t("legendExited") }] : []),
  ];
  const meeting = divergent ? t("tableDivergent") : t("gateMet", { total: block.threads });
  return parties.map(({ threads, state }) => ({
    divergent,
    cells: [index + 1, formatThreads(threads, block.launch.block, 64), state, meeting],
  }));
}

function threadEntry(t: TimelineTexts, scene: Scene, row: Row): Entry {
  const { block } = scene;
  if (!row.exists) {
    // Past the end of a block there are no coordinates.
    const lanes = t("lanes", { lanes: formatRanges(threadRanges([row.lanes])) });
    return {
      cells: [
        axesOf(block.launch.block) > 1 ? lanes : formatRanges(row.threads),
        warpsName(t, row),
        0,
        0,
        0,
        t("absent"),
      ],
    };
  }
  const threads = formatThreads(row.threads, block.launch.block, 64);
  const timeSpent = (state: CellState): number =>
    scene.cells(row).reduce((sum, cell) => sum + (cell.state === state ? cell.duration : 0), 0);
  const exit = exitOf(block, firstThread(row));
  const end = exit.line > 0 ? t("tableFinished", { line: spellLine(exit, block.files) }) : tailName(t, block);
  return { cells: [threads, warpsName(t, row), timeSpent("running"), timeSpent("masked"), timeSpent("waiting"), end] };
}

interface PagedTableProps {
  readonly caption: string;
  readonly columns: readonly string[];
  readonly count: number;
  readonly entriesAt: (index: number) => readonly Entry[];
}

function PagedTable({ caption, columns, count, entriesAt }: PagedTableProps): ReactNode {
  const t = useTexts(timelineTexts);
  const [shown, setShown] = useState(PAGE);
  const entries = Array.from({ length: Math.min(count, shown) }, (_, index) => entriesAt(index)).flat();
  if (count === 0) return null;
  return (
    <div>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ cells, divergent }, index) => (
            <tr key={index} data-divergent={divergent}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown < count && <Button onClick={() => setShown(2 * shown)}>{t("showMore")}</Button>}
    </div>
  );
}

/** The chart's facts as text. */
export function TimelineTable({ scene }: { readonly scene: Scene }): ReactNode {
  const t = useTexts(timelineTexts);
  const rows = useMemo(() => exactRows(scene.block), [scene]);
  return (
    <div className="timeline-tables" role="group" tabIndex={0} aria-label={t("table")}>
      <PagedTable
        caption={t("barrierTable")}
        columns={[t("columnNumber"), t("columnThreads"), t("columnState"), t("columnMeeting")]}
        count={scene.block.barriers.length}
        entriesAt={(index) => barrierEntries(t, scene, index)}
      />
      <PagedTable
        caption={t("threadTable")}
        columns={[
          t("columnThreads"),
          t("columnWarps"),
          t("legendRunning"),
          t("legendMasked"),
          t("legendWaiting"),
          t("columnEnd"),
        ]}
        count={rows.length}
        entriesAt={(index) => [threadEntry(t, scene, rows[index])]}
      />
    </div>
  );
}
