import type { Finding, Moment } from "../../checks/finding.ts";
import type { RunRequest } from "../../engine/result.ts";
import { hasPlace, placeOf, samePlace } from "../../ir/places.ts";
import type { SourceLine, SourceRange } from "../../ir/source.ts";
import type { BlockAddress, BlockTimeline } from "../../timeline/model.ts";
import { linesMoved } from "./staleness.ts";
import type { Selection, Workbench, WorkbenchState } from "./workbench.ts";

function isShown({ store }: Workbench, { launch, block }: BlockAddress): boolean {
  const { shownBlock } = store.getState();
  return shownBlock?.launch === launch && shownBlock.block === block;
}

/** Puts a block on the timeline, replaying the run if it was not kept. */
export async function showBlock(workbench: Workbench, { launch, block }: BlockAddress): Promise<void> {
  const { report } = workbench.store.getState();
  if (!report || isShown(workbench, { launch, block })) return;
  const { request, result, timeline } = report;
  const kept = timeline.blocks.find((each) => each.launch.index === launch && each.block === block);
  if (!kept) return showReplayedBlock(workbench, { launch, block }, request, result.steps);
  const shownBlock = { launch, block, project: request.project, timeline: kept, replaying: false };
  workbench.store.setState({ shownBlock });
}

/** Records a block by running the program up to its end. */
export async function showReplayedBlock(
  workbench: Workbench,
  { launch, block }: BlockAddress,
  request: RunRequest,
  steps?: number,
): Promise<void> {
  if (isShown(workbench, { launch, block })) return;
  const { store, engine } = workbench;
  const shown = { launch, block, project: request.project, timeline: undefined, replaying: true };
  store.setState({ shownBlock: shown });
  const settle = (timeline: BlockTimeline | undefined): void => {
    if (store.getState().shownBlock === shown) store.setState({ shownBlock: { ...shown, timeline, replaying: false } });
  };
  try {
    settle(await engine.call((service) => service.replayBlock(request, steps, { launch, block })));
  } catch (error) {
    settle(undefined);
    store.setState({ interruption: { cause: "failed", detail: String(error) } });
  }
}

/** A line of the run, and where it stands now: nowhere if it has been deleted. */
export interface FoundLine {
  readonly asRun: SourceLine;
  readonly now: SourceLine | undefined;
}

/** For a run that has only just ended. To follow a line through an edit, see `placeNow`. */
export function unlessMoved({ store }: Workbench, asRun: SourceLine): FoundLine {
  return { asRun, now: linesMoved(store.getState(), asRun.file) ? undefined : asRun };
}

function pointingAt(found: FoundLine | undefined): Selection {
  return { file: found?.now?.file, line: found?.now?.line, asRun: found && placeOf(found.asRun) };
}

export function selectFinding(
  workbench: Workbench,
  finding: Finding,
  found = unlessMoved(workbench, finding.range),
): void {
  const { moment } = finding;
  workbench.store.setState({ selection: { origin: "findings", finding, ...pointingAt(found), moment } });
  if (moment) void showBlock(workbench, moment);
}

/** Shows a place of the project as it is now, in the open file unless it names another. */
export function selectRange(
  { store }: Workbench,
  { file = store.getState().openFile, line, column }: Partial<SourceLine> & Pick<SourceRange, "line" | "column">,
  asRun: SourceLine = { file, line },
): void {
  store.setState({ selection: { ...store.getState().selection, origin: "findings", file, line, column, asRun } });
}

/** The selected finding stays unless the lines belong to another, so that it can be explored. */
function findingOn({ report, selection }: WorkbenchState, lines: readonly SourceLine[]): Finding | undefined {
  const concerns = (finding: Finding): boolean => lines.some((line) => hasPlace(finding.locations, line));
  if (selection.finding && concerns(selection.finding)) return selection.finding;
  return report?.result.findings.find(concerns) ?? selection.finding;
}

export function selectMoment({ store }: Workbench, moment: Moment, found?: FoundLine, barrier?: number): void {
  const state = store.getState();
  const meeting = barrier === undefined ? undefined : state.shownBlock?.timeline?.barriers[barrier];
  const finding = findingOn(state, meeting?.groups ?? (found ? [found.asRun] : []));
  store.setState({ selection: { origin: "timeline", finding, ...pointingAt(found), moment, barrier } });
}

/** Follows the editor's cursor in the open file. */
export function selectLine(workbench: Workbench, line: number): void {
  const state = workbench.store.getState();
  const place = { file: state.openFile, line };
  if (linesMoved(state, place.file) || samePlace(state.selection, place)) return;
  const finding = findingOn(state, [place]);
  const moment = finding && hasPlace(finding.locations, place) ? finding.moment : undefined;
  workbench.store.setState({ selection: { origin: "editor", finding, ...place, asRun: place, moment } });
  if (moment) void showBlock(workbench, moment);
}
