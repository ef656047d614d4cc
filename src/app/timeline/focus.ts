import type { Finding, Moment } from "../../checks/finding.ts";
import type { Message } from "../../ir/message.ts";
import { hasPlace, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { positionOf } from "../../timeline/axis.ts";
import { groupOf, worstOf } from "../../timeline/barriers.ts";
import type { Barrier, BlockTimeline } from "../../timeline/model.ts";
import { firstThread, type Row } from "../../timeline/rows.ts";
import type { Selection } from "../workbench/workbench.ts";
import type { Scene } from "./scene.ts";
import { timelineTexts } from "./texts.ts";

export function isIn(block: BlockTimeline, moment: Moment | undefined): moment is Moment {
  return moment?.launch === block.launch.index && moment.block === block.block;
}

export interface PinnedAccess {
  readonly moment: Moment;
  readonly label: Message;
}

/** What a finding has to show in this block. A divergent barrier is on the chart already. */
export function pinnedAccesses(block: BlockTimeline, finding: Finding | undefined): PinnedAccess[] {
  if (!finding || finding.kind === "divergent-barrier") return [];
  const { picture, moment, title } = finding;
  const sides =
    picture?.kind === "race"
      ? [picture.first, picture.second].map((side) => ({
          moment: side.moment,
          label: timelineTexts.message(`pin-${side.access}`, { location: picture.location }),
        }))
      : [{ moment, label: title }];
  return sides.flatMap((side) => (isIn(block, side.moment) ? [{ moment: side.moment, label: side.label }] : []));
}

/** The index of the barrier that the selection is about, if any. */
export function selectedBarrier(
  block: BlockTimeline,
  { barrier, moment, asRun, origin }: Selection,
): number | undefined {
  if (origin === "timeline") return isIn(block, moment) ? barrier : undefined;
  const onLine = block.barriers.filter(({ groups }) => hasPlace(groups, asRun));
  return onLine.length > 0 ? block.barriers.indexOf(worstOf(onLine) ?? onLine[0]) : undefined;
}

/** The divergent barrier that the caption tells of. */
export function captionedBarrier(block: BlockTimeline, selection: Selection): Barrier | undefined {
  const selected = block.barriers[selectedBarrier(block, selection) ?? -1];
  return selected?.divergent ? selected : worstOf(block.barriers);
}

/** The position that should be in sight for a selection. */
export function selectedPosition({ block, axis }: Scene, selection: Selection): number | undefined {
  const barrier = selectedBarrier(block, selection);
  if (barrier !== undefined) return (axis.gates[barrier].start + axis.gates[barrier].end) / 2;
  return isIn(block, selection.moment) ? positionOf(axis, selection.moment.clock) : undefined;
}

/** Where the threads of a divergent barrier parted, and the row at which the second party begins. */
export interface Parting {
  readonly row: number;
  readonly split?: { readonly place: SourceLine; readonly position: number };
}

export function partingOf(scene: Scene, rows: readonly Row[], finding: Finding | undefined): Parting | undefined {
  const own =
    finding?.picture?.kind === "barrier" ? { lines: finding.locations, split: finding.picture.split } : undefined;
  const featured = scene.axis.gates.filter((gate) => gate.featured);
  const ownGate = featured.find(({ barrier }) => own?.lines.some((line) => hasPlace(barrier.groups, line)));
  const gate = ownGate ?? featured.at(0);
  if (!gate) return undefined;
  const partyOf = (row: Row): unknown => groupOf(gate.barrier, firstThread(row));
  const row = rows.findIndex((other) => other.exists && partyOf(other) !== partyOf(rows[0]));
  if (row < 0) return undefined;
  if (!ownGate || !own?.split) return { row };

  // In a loop, the party that leaves is the one that last runs the line sooner.
  const place = own.split.range;
  const lastRuns = [rows[0], rows[row]].flatMap(
    (party) =>
      scene
        .cells(party)
        .findLast((cell) => cell.state === "running" && samePlace(cell.place, place) && cell.start < gate.start)?.end ??
      [],
  );
  return { row, split: lastRuns.length > 0 ? { place, position: Math.min(...lastRuns) } : undefined };
}
