import type { Finding, Moment } from "../../checks/finding.ts";
import type { RunRequest } from "../../engine/result.ts";
import type { SourceRange } from "../../ir/source.ts";
import { linesOf } from "../../timeline/barriers.ts";
import type { BlockAddress, BlockTimeline } from "../../timeline/model.ts";
import { isStale, type Workbench, type WorkbenchState } from "./workbench.ts";

/** How far a replay goes that has no finished run to go by. */
const MOST_STEPS = 20_000_000;

function isShown({ store }: Workbench, { launch, block }: BlockAddress): boolean {
  const { shownBlock } = store.getState();
  return shownBlock?.launch === launch && shownBlock.block === block;
}

/** Puts a block on the timeline, replaying the run if it was not kept in full. */
export async function showBlock(workbench: Workbench, { launch, block }: BlockAddress): Promise<void> {
  const { report } = workbench.store.getState();
  if (!report || isShown(workbench, { launch, block })) return;
  const { request, result, timeline } = report;
  const kept = timeline.blocks.find((each) => each.launch.index === launch && each.block === block);
  if (!kept?.detailed) return showReplayedBlock(workbench, { launch, block }, request, result.steps, kept);
  const shownBlock = { launch, block, project: request.project, timeline: kept, replaying: false };
  workbench.store.setState({ shownBlock });
}

/** Records a block by running the program up to its end. What was `kept` of it stands in meanwhile. */
export async function showReplayedBlock(
  workbench: Workbench,
  { launch, block }: BlockAddress,
  request: RunRequest,
  steps = MOST_STEPS,
  kept?: BlockTimeline,
): Promise<void> {
  if (isShown(workbench, { launch, block })) return;
  const { store, engine } = workbench;
  const shown = { launch, block, project: request.project, timeline: kept, replaying: true };
  store.setState({ shownBlock: shown });
  const settle = (timeline: BlockTimeline | undefined): void => {
    if (store.getState().shownBlock === shown) store.setState({ shownBlock: { ...shown, timeline, replaying: false } });
  };
  try {
    settle((await engine.call((service) => service.replayBlock(request, steps, { launch, block }))) ?? kept);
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
  const concerns = (finding: Finding): boolean => finding.locations.some(({ line }) => lines.includes(line));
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
  const moment = finding?.locations.some((each) => each.line === line) ? finding.moment : undefined;
  workbench.store.setState({ selection: { origin: "editor", finding, line, moment } });
  if (moment) void showBlock(workbench, moment);
}
