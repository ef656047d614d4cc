import type { Finding } from "../../checks/finding.ts";
import type { MessageArgument } from "../../ir/message.ts";
import { filesOf, spellLine } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { type Outcome, SIGNAL } from "../../machine/halt.ts";
import type { Breakpoint } from "../control/breakpoints.ts";
import type { Stop } from "../control/inferior.ts";
import { LATE_FINDINGS } from "../control/motion.ts";
import { debuggerTexts as text } from "../messages.ts";
import type { UserFunction } from "../symbols.ts";
import { type Activation, sameThread, type ThreadId } from "../threads.ts";
import type { Console } from "./console.ts";
import { printDisplays } from "./data.ts";
import { frameText, printSourceLine, switchingText } from "./places.ts";

/** Where the focus was before a command, which decides how much gdb says about where it is now. */
export interface Origin {
  readonly focus: ThreadId;
  readonly function?: UserFunction;
  readonly depth?: number;
}

const SIGNAL_TEXTS: Readonly<Record<number, string>> = {
  [SIGNAL.abort]: "SIGABRT, Aborted",
  [SIGNAL.floatingPoint]: "SIGFPE, Arithmetic exception",
  [SIGNAL.segmentation]: "SIGSEGV, Segmentation fault",
};

const signalText = ({ exitCode }: Outcome): string =>
  SIGNAL_TEXTS[(exitCode ?? 0) - 128] ?? "SIGILL, Illegal instruction";

export function originOf({ inferior }: Console): Origin {
  const [top] = inferior.stack(1);
  return { focus: inferior.focus, function: top?.function, depth: top?.depth };
}

/** After going back, what was printed since will be printed again. */
export function passOnOutput({ inferior, passedOn, output }: Console): void {
  for (const stream of ["stderr", "stdout"] as const) {
    const printed = inferior.machine.output[stream].text();
    if (printed.length > passedOn[stream])
      output.push({ kind: "output", stream, text: printed.slice(passedOn[stream]) });
    passedOn[stream] = printed.length;
  }
}

function lineIn({ inferior }: Console, place: SourceLine): MessageArgument {
  return spellLine(place, filesOf(inferior.debuggee.program));
}

function sayFinding(cx: Console, { severity, range, title, explanation, fix }: Finding): void {
  cx.say(
    text.message(severity === "error" ? "errorFound" : "warningFound", {
      line: lineIn(cx, range),
      title,
      explanation,
      fix,
    }),
  );
}

function sayDiagnostic(cx: Console, { diagnostic }: Outcome): void {
  if (diagnostic) cx.say(text.message("cannotRun", { line: lineIn(cx, diagnostic.range), reason: diagnostic.message }));
}

function announceEnd(cx: Console, outcome: Outcome): void {
  const { ending, exitCode } = outcome;
  const how = exitCode === 0 ? "normally" : `with code ${exitCode?.toString(8).padStart(2, "0")}`;
  if (ending === "exited") cx.print(`[Inferior 1 (process ${cx.process}) exited ${how}]`);
  else if (ending === "faulted")
    cx.print("", `Program terminated with signal ${signalText(outcome)}.`, "The program no longer exists.");
  else {
    if (ending === "deadlock") cx.say(text.message("hung"));
    else sayDiagnostic(cx, outcome);
    cx.print(`[Inferior 1 (process ${cx.process}) killed]`);
  }
  for (const finding of cx.inferior.history.process.checks.findings())
    if (LATE_FINDINGS.includes(finding.kind)) sayFinding(cx, finding);
}

/** "Temporary breakpoint 2.2" */
function breakpointName({ number, temporary, locations, withStub }: Breakpoint, top: Activation): string {
  const place = locations.findIndex((each) => each.function === top.function) + (withStub ? 2 : 1);
  return `${temporary ? "Temporary breakpoint" : "Breakpoint"} ${number}${withStub || locations.length > 1 ? `.${place}` : ""}`;
}

function announceCause(cx: Console, { reason, fatal, remark }: Stop): void {
  if (remark) cx.print(remark);
  if (reason.kind === "history-start") cx.print("", "No more reverse-execution history.");
  if (reason.kind === "interrupted" && !fatal) {
    if (!cx.inferior.interrupted) cx.say(text.message("longRun"));
    cx.print("", "Program received signal SIGINT, Interrupt.");
  }
  if (fatal?.ending === "faulted") cx.print("", `Program received signal ${signalText(fatal)}.`);
  if (reason.kind === "finding") sayFinding(cx, reason.finding);
  if (reason.kind === "finding" && reason.leavesEarly) cx.say(text.message("leavesEarly"));
  if (fatal) sayDiagnostic(cx, fatal);
  if (fatal?.ending === "deadlock") cx.say(text.message("hangs"));
}

/** Tells where the program has stopped, and why. */
export function announce(cx: Console, origin: Origin): void {
  const { inferior } = cx;
  const stop = inferior.stop!;
  const { reason, focus, warning } = stop;
  passOnOutput(cx);
  if (inferior.machine.outcome) return announceEnd(cx, inferior.machine.outcome);
  if (warning) cx.print(warning);
  announceCause(cx, stop);
  const [top] = inferior.stack(1);
  if (!top) return;
  if (focus !== "host" && (reason.kind === "finding" || !sameThread(focus, origin.focus))) cx.print(switchingText(top));
  const frame = frameText(inferior, top, 0);
  const isSameCall = top.function === origin.function && top.depth === origin.depth;
  if (reason.kind === "breakpoint")
    cx.print("", `${focus === "host" ? "" : "CUDA thread hit "}${breakpointName(stop.breakpoints![0], top)}, ${frame}`);
  else if (reason.kind !== "step" || stop.remark !== undefined || !isSameCall) cx.print(frame);
  printSourceLine(cx, top);
  printDisplays(cx);
}
