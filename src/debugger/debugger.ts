import { printable } from "../ir/printable.ts";
import { arrayPage, touchedElement } from "./arrays.ts";
import { announce, originOf } from "./commands/announcing.ts";
import { Console, firstWord } from "./commands/console.ts";
import { focusThread } from "./commands/focus.ts";
import { commandNamed, nameOf } from "./commands/table.ts";
import type { Slices } from "./control/history.ts";
import { type Arrival, Inferior } from "./control/inferior.ts";
import { toTimeline } from "./control/jumping.ts";
import { nameMoment, toNamedMoment } from "./control/moments.ts";
import { untilStopped } from "./control/motion.ts";
import { retrying } from "./control/retrying.ts";
import { toFinding } from "./control/to-finding.ts";
import type { Debuggee } from "./debuggee.ts";
import { describe, evaluation } from "./describing.ts";
import { debuggerTexts } from "./messages.ts";
import { Refusal, refuse } from "./refusal.ts";
import type { DebugJump, DebugSession, DebugWork } from "./session.ts";
import type { ArrayState, DebugState, Evaluation, NamedMoment } from "./state.ts";

export class Debugger implements DebugSession {
  refused = false;
  private readonly cx: Console;
  /** The command that an empty line repeats. */
  private repeated = "";

  constructor(debuggee: Debuggee, interactive: boolean) {
    this.cx = new Console(new Inferior(debuggee), interactive);
  }

  get hasQuit(): boolean {
    return this.cx.hasQuit;
  }

  execute(line: string): DebugWork {
    return this.perform(this.command(line.replace(/^\s*\((cuda-)?gdb\)/, "").trim() || this.repeated));
  }

  jump(target: DebugJump): DebugWork {
    return this.perform(this.jumpTo(target));
  }

  interrupt(): void {
    this.cx.inferior.interrupted = true;
  }

  state(): DebugState {
    return describe(this.cx);
  }

  evaluate(expression: string): Evaluation {
    return evaluation(this.cx, expression);
  }

  arrayPage(id: string, element: number): ArrayState | undefined {
    return arrayPage(this.cx.inferior, id, element);
  }

  touchedElement(id: string): Slices<number | undefined> {
    return retrying(this.cx.inferior, () => touchedElement(this.cx.inferior, id));
  }

  nameMoment(): Slices<NamedMoment | undefined> {
    return retrying(this.cx.inferior, () => nameMoment(this.cx.inferior));
  }

  private *command(line: string): Slices<void> {
    this.repeated = "";
    if (line === "" || line.startsWith("#")) return;
    const [word, argument] = firstWord(line);
    const command = commandNamed(this.cx, word || line.split(/\s/)[0]);
    if (command.repeats) this.repeated = command.repeats === "same" || argument === "-" ? line : nameOf(command);
    yield* command.run(this.cx, argument) ?? [];
  }

  private *jumpTo(target: DebugJump): Slices<void> {
    const { cx } = this;
    const { inferior } = cx;
    if (target.kind === "thread") return focusThread(cx, target.block, target.thread, true);
    const origin = originOf(cx);
    inferior.arrive(yield* retrying(inferior, () => untilStopped(this.arrivalAt(target))));
    announce(cx, origin);
  }

  private *arrivalAt(target: Exclude<DebugJump, { kind: "thread" }>): Slices<Arrival> {
    const { inferior } = this.cx;
    if (target.kind === "timeline") return yield* toTimeline(inferior, target.moment);
    if (target.kind === "finding") return yield* toFinding(inferior, target.finding);
    const arrival = yield* toNamedMoment(inferior, target.moment);
    if (arrival) return arrival;
    inferior.reset();
    return refuse(inferior.debuggee.render(debuggerTexts.message("noSuchMoment")));
  }

  private *perform(work: Slices<void>): DebugWork {
    const { output, inferior } = this.cx;
    inferior.interrupted = this.refused = false;
    try {
      for (const pause of work) {
        yield* output.splice(0);
        yield pause;
      }
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.refused = true;
      output.push({ kind: "output", stream: "stderr", text: `${printable(thrown.text)}\n` });
    }
    yield* output.splice(0);
  }
}
