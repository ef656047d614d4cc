import type { Finding, Moment } from "../../checks/finding.ts";
import type { SourceRange } from "../../ir/source.ts";
import { linesOf } from "../../timeline/barriers.ts";
import type { BlockAddress, BlockTimeline } from "../../timeline/model.ts";
import { isStale, type Workbench, type WorkbenchState } from "./workbench.ts";

/** Puts a block on the timeline, replaying the run if it was not kept in full. */
export async function showBlock({ store, engine }: Workbench, { launch, block }: BlockAddress): Promise<void> {
  const { report, shownBlock } = store.getState();
  if (!report || (shownBlock?.launch === launch && shownBlock.block === block)) return;
  const kept = report.timeline.blocks.find((timeline) => timeline.launch.index === launch && timeline.block === block);
  const shown = { launch, block, timeline: kept, replaying: !kept?.detailed };
  store.setState({ shownBlock: shown });
  if (!shown.replaying) return;
  const settle = (timeline: BlockTimeline | undefined): void => {
    if (store.getState().shownBlock === shown) store.setState({ shownBlock: { ...shown, timeline, replaying: false } });
  };
  try {
    settle(
      (await engine.call((service) => service.replayBlock(report.request, report.result.steps, { launch, block }))) ??
        kept,
    );
  } catch (error) {
    settle(kept);
    store.setState({ interruption: { cause: "failed", detail: String(error) } });
  }
}

export function selectFinding(workbench: Workbench, finding: Finding): void {
  const { moment, range } = finding;
  workbench.store.setState({ selection: { origin: "findings", finding, line: range.line, moment } });
  if (moment) void showBlock(workbench, moment);
}

export function selectRange({ store }: Workbench, { line, column }: Pick<SourceRange, "line" | "column">): void {
  store.setState({ selection: { ...store.getState().selection, origin: "findings", line, column } });
}

/** The selected finding stays unless the lines belong to another, so that it can be explored. */
function findingOn({ report, selection }: WorkbenchState, lines: readonly number[]): Finding | undefined {
  const concerns = (finding: Finding): boolean => finding.lines.some((line) => lines.includes(line));
  if (selection.finding && concerns(selection.finding)) return selection.finding;
  return report?.result.findings.find(concerns) ?? selection.finding;
}

export function selectMoment({ store }: Workbench, moment: Moment, line?: number, barrier?: number): void {
  const state = store.getState();
  const meeting = barrier === undefined ? undefined : state.shownBlock?.timeline?.barriers[barrier];
  const finding = findingOn(state, meeting ? linesOf(meeting) : line ? [line] : []);
  store.setState({ selection: { origin: "timeline", finding, line, moment, barrier } });
}

/** Follows the editor's cursor. */
export function selectLine(workbench: Workbench, line: number): void {
  const state = workbench.store.getState();
  if (isStale(state) || state.selection.line === line) return;
  const finding = findingOn(state, [line]);
  const moment = finding?.lines.includes(line) ? finding.moment : undefined;
  workbench.store.setState({ selection: { origin: "editor", finding, line, moment } });
  if (moment) void showBlock(workbench, moment);
}
