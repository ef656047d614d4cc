import type { DebugState } from "../../debugger/state.ts";
import type { MessageArgument } from "../../ir/message.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { TextsOf } from "../i18n/texts.ts";
import { coordinates } from "./coordinates.ts";
import type { debugTexts } from "./texts.ts";

type DebugTexts = TextsOf<typeof debugTexts>;

type SpellLine = (place: SourceLine) => MessageArgument;

function reason(t: DebugTexts, { stop, stack }: DebugState, spellLine: SpellLine): string {
  const line = stack.length > 0 ? spellLine(stack[0]) : 0;
  switch (stop?.kind) {
    case undefined:
      return t("notStarted");
    case "breakpoint":
      return t("atBreakpoint", { number: stop.breakpoint, line });
    case "watchpoint":
      return t("atWatchpoint", { number: stop.breakpoint, before: stop.before, after: stop.after, line });
    case "ended":
      return stop.exitCode === null ? t("endedBadly") : t("ended", { code: stop.exitCode });
    case "history-start":
      return t("historyStart");
    case "finding":
      return t(stop.leavesEarly ? "leavesEarly" : "atFinding", { line });
    case "interrupted":
    case "moment":
    case "step":
      return t("paused", { line });
  }
}

/** Why the program has stopped, and in which thread. */
export function describeStop(t: DebugTexts, state: DebugState, spellLine: SpellLine): string {
  const { focus, block, phase } = state;
  if (phase !== "stopped") return reason(t, state, spellLine);
  if (!focus || !block) return `${reason(t, state, spellLine)} ${t("onHost")}`;
  const { grid, block: size } = block.launch;
  const who = t("inThread", { thread: coordinates(focus.thread, size), block: coordinates(focus.block, grid) });
  return `${reason(t, state, spellLine)} ${who}`;
}
