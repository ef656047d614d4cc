import type { Finding, Moment } from "../../checks/finding.ts";
import type { Message } from "../../ir/message.ts";
import { positionOf } from "../../timeline/axis.ts";
import { linesOf } from "../../timeline/barriers.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import type { Selection } from "../workbench/workbench.ts";
import type { Scene } from "./scene.ts";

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
  const sides = picture?.kind === "race" ? [picture.first, picture.second] : [{ moment, label: title }];
  return sides.flatMap((side) => (isIn(block, side.moment) ? [{ moment: side.moment, label: side.label }] : []));
}

/** The index of the barrier that the selection is about, if any. */
export function selectedBarrier(
  block: BlockTimeline,
  { barrier, moment, line, origin }: Selection,
): number | undefined {
  if (origin === "timeline") return isIn(block, moment) ? barrier : undefined;
  const onLine = block.barriers.flatMap((meeting, index) => (linesOf(meeting).includes(line ?? 0) ? [index] : []));
  return onLine.find((index) => block.barriers[index].divergent) ?? onLine.at(0);
}

/** The position that should be in sight for a selection. */
export function selectedPosition({ block, axis }: Scene, selection: Selection): number | undefined {
  const barrier = selectedBarrier(block, selection);
  if (barrier !== undefined) return (axis.gates[barrier].start + axis.gates[barrier].end) / 2;
  return isIn(block, selection.moment) ? positionOf(axis, selection.moment.clock) : undefined;
}
