import { storedType } from "../../compiler/check/model/nodes.ts";
import { isCompound } from "../../compiler/check/model/types.ts";
import { NOTHING } from "../../machine/debug-control.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { splitArguments } from "../../project/arguments.ts";
import type { Slices } from "../control/history.ts";
import type { Arrival } from "../control/inferior.ts";
import { type Goal, Motion, NO_GOAL, untilStopped } from "../control/motion.ts";
import { gather, resume } from "../control/resuming.ts";
import { retrying } from "../control/retrying.ts";
import { type BackStep, continueBack, stepBack } from "../control/reversing.ts";
import { callerOf, type LineStep, locationOrReturn, nextLine, stepThread } from "../control/stepping.ts";
import { objectAt } from "../expressions/evaluator.ts";
import type { Value } from "../expressions/values.ts";
import { callerPoint, pointBefore } from "../points.ts";
import { attempt, Refusal, refuse } from "../refusal.ts";
import { type Activation, idOf, leadingLane, sameThread } from "../threads.ts";
import { probeOf } from "../variables.ts";
import { announce, originOf } from "./announcing.ts";
import { setBreakpoint } from "./breaking.ts";
import { type Command, type Console, integerArgument } from "./console.ts";
import { printedValue } from "./data.ts";
import { locationsOf } from "./locations.ts";
import { numberedFrameText } from "./places.ts";

const NOT_RUNNING = "The program is not being run.";

function requireLive({ inferior }: Console): void {
  if (!inferior.isLive) refuse(NOT_RUNNING);
}

/** Runs forwards, and tells where that ends. */
function* runAndAnnounce(cx: Console, work: (motion: Motion) => Slices<Arrival>, via?: string): Slices<void> {
  const { inferior } = cx;
  const origin = originOf(cx);
  inferior.leave();
  const arrival = yield* retrying(inferior, () => untilStopped(work(new Motion(inferior))));
  inferior.arrive(arrival, via);
  inferior.breakpoints.remove(arrival.breakpoints?.filter(({ temporary }) => temporary) ?? []);
  announce(cx, origin);
}

function* runOn(cx: Console, motion: Motion): Slices<Arrival> {
  const { machine, symbols } = cx.inferior;
  const running = machine.queue.running?.index;
  let first = undefined as MachineWarp | undefined;
  const inNewKernel: Goal = (warp) =>
    warp.block !== undefined &&
    warp.block.launch.index !== running &&
    symbols.statementAt(pointBefore(warp)) !== undefined;
  const stopped = yield* cx.breaksOnLaunch
    ? resume(motion, (warp) => inNewKernel((first = warp)))
    : resume(motion, NO_GOAL, NOTHING);
  if (stopped) return stopped;
  const focus = idOf(leadingLane(first!));
  yield* gather(motion, first!.block!, inNewKernel);
  return { reason: { kind: "step" }, focus };
}

export function programArguments(text: string): string[] {
  // The real gdb hands the line to a shell, which would not pass these on as arguments.
  const redirects = /[<>|]/.test(text.replaceAll(/\\.|"[^"]*"|'[^']*'/g, ""));
  return redirects ? refuse("Redirections and pipes are not available here.") : splitArguments(text);
}

/** Forgets the run before, if there was one. */
export function forgetRun(cx: Console): void {
  cx.inferior.reset();
  cx.passedOn.stdout = cx.passedOn.stderr = 0;
  cx.process++;
}

function* run(cx: Console, argument: string): Slices<void> {
  const { inferior } = cx;
  if (argument !== "") inferior.args = programArguments(argument);
  forgetRun(cx);
  inferior.breakpoints.remove(inferior.breakpoints.all.filter(({ watch }) => watch?.owner));
  if (cx.interactive) cx.print(`Starting program: ${[inferior.debuggee.name, ...inferior.args].join(" ")}`);
  yield* runAndAnnounce(cx, (motion) => runOn(cx, motion));
}

/** Repeats a step while nothing else stops the program. */
function* repeated(cx: Console, argument: string, once: () => Slices<void>): Slices<void> {
  const { inferior } = cx;
  for (let left = integerArgument(cx, argument, 1); left > 0 && !inferior.interrupted; left--) {
    yield* once();
    if (inferior.stop?.reason.kind !== "step") return;
    yield;
  }
}

function* stepLines(cx: Console, argument: string, how: LineStep): Slices<void> {
  const { inferior } = cx;
  requireLive(cx);
  yield* repeated(cx, argument, () => {
    const [top] = inferior.stack(1);
    const calls = how === "step" || inferior.focus !== "host" ? undefined : inferior.stack();
    return runAndAnnounce(
      cx,
      (motion) => (top ? stepThread(motion, inferior.focus, nextLine(inferior, top, how), calls) : runOn(cx, motion)),
      how,
    );
  });
}

function* runTo(cx: Console, argument: string, anyFrame: boolean): Slices<void> {
  const { inferior } = cx;
  requireLive(cx);
  const [from, locations] = [inferior.selected ?? refuse("No stack."), locationsOf(cx, argument)];
  yield* runAndAnnounce(cx, function* (motion) {
    const destination = locationOrReturn(from, locations, anyFrame);
    return { remark: "", ...(yield* stepThread(motion, inferior.focus, destination)) };
  });
}

/** What a function has just returned. The caller must be stopped right after the call. */
function returnedValue(callee: Activation, caller: Activation): Value | undefined {
  const call = caller.function.code.code[caller.index - 1];
  const type = callee.function.symbol.type.result;
  if (call?.op !== "call" || type.kind === "void") return undefined;
  const probe = probeOf(caller);
  const [target] = call.args;
  const address = isCompound(type)
    ? target.kind !== "constant" && probe.pointedToBy(target)
    : call.result && probe.register(call.result, storedType(type), "");
  const value = address ? attempt(() => objectAt(probe, address, storedType(type))) : undefined;
  return !value || value instanceof Refusal ? undefined : { type, bytes: value.bytes };
}

function calleeToLeave({ inferior }: Console): Activation {
  const [callee, caller] = inferior.stack(inferior.level + 2).slice(inferior.level);
  return caller ? callee : refuse('"finish" not meaningful in the outermost frame.');
}

function* finish(cx: Console): Slices<void> {
  const { inferior } = cx;
  requireLive(cx);
  const { focus } = inferior;
  const callee = calleeToLeave(cx);
  const { depth } = callerPoint(callee)!;
  if (cx.interactive) cx.print(`Run till exit from ${numberedFrameText(inferior, callee, inferior.level)}`);
  const callers = inferior.stack().slice(inferior.level + 1);
  let returned = false;
  yield* runAndAnnounce(cx, (motion) =>
    stepThread(
      motion,
      focus,
      (warp) => {
        if (!callerOf(callee)(warp)) return false;
        const point = pointBefore(warp);
        const call = inferior.symbols.of(point.code)?.code.code[point.index - 1];
        returned = call?.op === "call" && point.depth === depth;
        return call && returned && callee.function.symbol.type.result.kind !== "void"
          ? { kind: "returned", file: call.range.file, line: call.range.line }
          : true;
      },
      callers,
    ),
  );
  const value = returned && sameThread(inferior.focus, focus) ? returnedValue(callee, inferior.stack(1)[0]) : undefined;
  if (value) cx.print(`Value returned is ${printedValue(cx, value, "")}`);
}

function* travelBack(cx: Console, work: () => Slices<void>): Slices<void> {
  const { inferior } = cx;
  if (!inferior.stop) refuse(NOT_RUNNING);
  const origin = originOf(cx);
  yield* retrying(inferior, work);
  announce(cx, origin);
}

function stepLinesBack(cx: Console, argument: string, how: BackStep): Slices<void> {
  return repeated(cx, argument, () => travelBack(cx, () => stepBack(cx.inferior, cx.inferior.stack(1)[0], how)));
}

export const RUNNING: readonly Command[] = [
  { usage: "run [ARGS]", aliases: ["r"], about: "run", run },
  {
    usage: "start [ARGS]",
    about: "start",
    *run(cx, argument) {
      if (argument !== "") cx.inferior.args = programArguments(argument);
      setBreakpoint(cx, "main", true);
      yield* run(cx, "");
    },
  },
  {
    usage: "continue [N]",
    aliases: ["c", "cont", "fg"],
    about: "continue",
    repeats: "same",
    *run(cx, argument) {
      requireLive(cx);
      const crossings = integerArgument(cx, argument, 1) - 1;
      for (const breakpoint of crossings > 0 ? (cx.inferior.stop?.breakpoints ?? []) : [])
        breakpoint.ignore = crossings;
      if (cx.interactive) cx.print("Continuing.");
      yield* runAndAnnounce(cx, (motion) => runOn(cx, motion));
    },
  },
  {
    usage: "next [N]",
    aliases: ["n"],
    about: "next",
    repeats: "same",
    run: (cx, argument) => stepLines(cx, argument, "next"),
  },
  {
    usage: "step [N]",
    aliases: ["s"],
    about: "step",
    repeats: "same",
    run: (cx, argument) => stepLines(cx, argument, "step"),
  },
  { usage: "finish", about: "finish", repeats: "same", run: finish },
  {
    usage: "until [PLACE]",
    aliases: ["u"],
    about: "until",
    repeats: "same",
    run: (cx, argument) => (argument === "" ? stepLines(cx, "", "until") : runTo(cx, argument, false)),
  },
  {
    usage: "advance PLACE",
    about: "advance",
    run: (cx, argument) => runTo(cx, argument || refuse("Argument required (a location)."), true),
  },
  {
    usage: "reverse-step [N]",
    aliases: ["rs"],
    about: "reverseStep",
    repeats: "same",
    run: (cx, argument) => stepLinesBack(cx, argument, "step"),
  },
  {
    usage: "reverse-next [N]",
    aliases: ["rn"],
    about: "reverseNext",
    repeats: "same",
    run: (cx, argument) => stepLinesBack(cx, argument, "next"),
  },
  {
    usage: "reverse-finish",
    about: "reverseFinish",
    repeats: "same",
    run: (cx) => travelBack(cx, () => stepBack(cx.inferior, calleeToLeave(cx), "finish")),
  },
  {
    usage: "reverse-continue",
    aliases: ["rc"],
    about: "reverseContinue",
    repeats: "same",
    run: (cx) => travelBack(cx, () => continueBack(cx.inferior)),
  },
  { usage: "record", about: "record", run() {} },
  {
    usage: "kill",
    about: "kill",
    run(cx) {
      requireLive(cx);
      cx.print(`[Inferior 1 (process ${cx.process}) killed]`);
      forgetRun(cx);
    },
  },
  {
    usage: "quit",
    aliases: ["exit"],
    about: "quit",
    run(cx) {
      cx.hasQuit = true;
    },
  },
];
