import { hasPlace } from "../../ir/places.ts";
import { fileIn, sameFiles, textOf } from "../../project/project.ts";
import { type LineBreakpoint, perWorkbench, type WorkbenchState } from "../workbench/workbench.ts";
import { codeOf, followLines, splitLines } from "../workbench/follow-lines.ts";
import { setMargin } from "./margin.ts";

const MOST_REMEMBERED = 50;

/** A breakpoint whose line was deleted, with its file's text at that time. Undo or a paste may bring the line back. */
interface Removed {
  readonly breakpoint: LineBreakpoint;
  readonly text: string;
}

/** The breakpoints as they were before an edit. Undo restores them exactly, where a comparison of texts could not. */
type Earlier = Pick<WorkbenchState, "project" | "breakpoints">;

/** The breakpoint on its line again, if this edit has put a line with the same code there. */
function broughtBack({ breakpoint, text }: Removed, before: string, after: string): LineBreakpoint | undefined {
  const code = codeOf(splitLines(text)[breakpoint.line - 1] ?? "");
  const countIn = (other: string): number => splitLines(other).filter((line) => codeOf(line) === code).length;
  if (before === after || code === "" || countIn(after) <= countIn(before)) return undefined;
  const line = followLines(text, after)(breakpoint.line);
  return line && codeOf(splitLines(after)[line - 1]) === code ? { ...breakpoint, line } : undefined;
}

/** From the first call on, the workbench's breakpoints stay on their lines through every change of its project. */
export const keepBreakpointsOnLines = perWorkbench((workbench) => {
  const memory = { removed: [] as Removed[], earlier: [] as Earlier[] };
  let isFollowing = false;

  function follow(state: WorkbenchState, before: WorkbenchState): void {
    const renamed = state.renamed === before.renamed ? undefined : state.renamed;
    const followers = new Map<string, ReturnType<typeof followLines>>();
    const kept: LineBreakpoint[] = [];
    const removed: Removed[] = [];
    for (const breakpoint of state.breakpoints) {
      const file = breakpoint.file === renamed?.from ? renamed.to : breakpoint.file;
      const [text, newText] = [textOf(before.project, breakpoint.file), textOf(state.project, file)];
      if (!followers.has(file)) followers.set(file, followLines(text, newText));
      const line = fileIn(state.project, file) === undefined ? undefined : followers.get(file)!(breakpoint.line);
      if (line === undefined) removed.push({ breakpoint, text });
      else if (!hasPlace(kept, { file, line })) kept.push({ ...breakpoint, file, line });
    }
    for (const each of memory.removed) {
      const { file } = each.breakpoint;
      const back = broughtBack(each, textOf(before.project, file), textOf(state.project, file));
      if (!back) removed.push(each);
      else if (!hasPlace(kept, back)) kept.push(back);
    }
    memory.removed = removed.slice(0, MOST_REMEMBERED);
    const undone = memory.earlier.findLast(({ project }) => sameFiles(project, state.project));
    memory.earlier = [
      ...memory.earlier.slice(-MOST_REMEMBERED),
      { project: before.project, breakpoints: state.breakpoints },
    ];
    isFollowing = true;
    setMargin(workbench, undone?.breakpoints ?? kept);
    isFollowing = false;
  }

  workbench.store.subscribe((state, before) => {
    const isSet = state.breakpoints !== before.breakpoints;
    if (isSet && !isFollowing) memory.earlier = [];
    if (state.project === before.project) return;
    if (isSet) memory.removed = [];
    else follow(state, before);
  });
  return memory;
});
