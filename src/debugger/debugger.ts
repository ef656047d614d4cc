import { announce, originOf } from "./commands/announcing.ts";
import { Console, firstWord } from "./commands/console.ts";
import { focusThread } from "./commands/focus.ts";
import { commandNamed, nameOf } from "./commands/table.ts";
import type { Slices } from "./control/history.ts";
import { Inferior } from "./control/inferior.ts";
import { toFinding, toHostFinding, toTimeline } from "./control/jumping.ts";
import { resting } from "./control/motion.ts";
import type { Debuggee } from "./debuggee.ts";
import { describe, evaluation } from "./describing.ts";
import { Refusal } from "./refusal.ts";
import type { DebugJump, DebugSession, DebugWork } from "./session.ts";
import type { DebugState, Evaluation } from "./state.ts";

export class Debugger implements DebugSession {
  refused = false;
  private readonly cx: Console;
  /** What an empty line stands for. */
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
    return this.perform(this.travel(target));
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

  private *command(line: string): Slices<void> {
    this.repeated = "";
    if (line === "" || line.startsWith("#")) return;
    const [word, argument] = firstWord(line);
    const command = commandNamed(this.cx, word || line.split(/\s/)[0]);
    if (command.repeats) this.repeated = command.repeats === "same" || argument === "-" ? line : nameOf(command);
    yield* command.run(this.cx, argument) ?? [];
  }

  private *travel(target: DebugJump): Slices<void> {
    const { cx } = this;
    const { inferior } = cx;
    if (target.kind === "thread") return focusThread(cx, target.block, target.thread, true);
    const origin = originOf(cx);
    const work =
      target.kind === "timeline"
        ? toTimeline(inferior, target.moment)
        : target.kind === "finding"
          ? toFinding(inferior, target.moment)
          : toHostFinding(inferior, target.id);
    inferior.arrive(yield* resting(work));
    announce(cx, origin);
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
      output.push({ kind: "output", stream: "stderr", text: `${thrown.text}\n` });
    }
    yield* output.splice(0);
  }
}
