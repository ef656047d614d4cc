import type { Compiled } from "../compiler/compile.ts";
import type { Diagnostic } from "../ir/message.ts";
import { filesOf } from "../ir/places.ts";
import { KernelPlan, Rerun } from "../machine/compiled/plan.ts";
import type { Allowance } from "../machine/fuel.ts";
import { Halt, refusal, type Outcome } from "../machine/halt.ts";
import { Machine } from "../machine/machine.ts";
import type { Observer } from "../machine/observer.ts";
import { firstFile } from "../project/project.ts";
import { describeInterruption } from "./interruption.ts";
import { type CheckedSetup, setUpMachine } from "./machine-setup.ts";
import { engineTexts } from "./messages.ts";
import { missingFilesOf, type Surroundings, surroundingsOf } from "./program-input.ts";
import type { Limit, Run, RunOptions, RunProgress, RunRequest, RunResult, RunStatus, Usage } from "./result.ts";
import { limitReached, limitsOf, realClockOf } from "./run-limit.ts";

const SLICE_SECONDS = 0.005;

export type Compilation = Omit<Compiled, "sources">;

export function internalError(error: unknown, request: RunRequest, options: RunOptions): Halt {
  options.onInternalError?.(error);
  const file = firstFile(request.project);
  const range = { file, library: false, line: 1, column: 1, endLine: 1, endColumn: 2 };
  return refusal("unsupported", engineTexts.message("internalError", { error: String(error) }), range);
}

/** What follows an error that is not the program's fault may follow from it, so the first error decides. */
function statusOfErrors(diagnostics: readonly Diagnostic[]): RunStatus {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return errors.find(({ cause }) => cause === "limit")?.cause ?? errors[0]?.cause ?? "compile-error";
}

export class ProgramRun implements Run {
  private readonly compilation: Compilation;
  private readonly request: RunRequest;
  private readonly options: RunOptions;
  private readonly now: () => number;
  private limits: Usage;
  /** Up to the start of the present call of `advance`, or the end of the last. */
  private seconds = 0;
  /** What `now` would have given at the start, if the run had never paused. */
  private startTime = 0;
  private launchesStarted = 0;
  private atLaunchStart: Usage = { steps: 0, seconds: 0 };
  private readonly surroundings: Surroundings;
  private readonly sourceFiles: readonly string[];
  private readonly isChecked: boolean;
  private readonly plan = new KernelPlan(true);
  /** Absent if the program could not be compiled. */
  private setup: CheckedSetup | undefined;
  /** Absent if the program could not be compiled or loaded. */
  private machine: Machine | undefined;
  /** An end that the machine did not come to by itself. */
  private failure: Outcome | undefined;

  /** A replay goes without checks, and reads what the `original` run read. */
  constructor(compilation: Compilation, request: RunRequest, options: RunOptions, original?: ProgramRun) {
    this.compilation = compilation;
    this.request = request;
    this.options = options;
    this.now = realClockOf(options);
    this.limits = limitsOf(request);
    this.surroundings = original?.surroundings ?? surroundingsOf(request, options);
    const { program } = compilation;
    this.sourceFiles = program
      ? filesOf(program)
      : [...new Set([...request.project.units, ...compilation.diagnostics.map(({ range }) => range.file)])];
    this.isChecked = !original;
    this.start();
  }

  private start(): void {
    const { request, surroundings, plan } = this;
    const { program } = this.compilation;
    const commandLine = ["./app", ...(request.args ?? [])];
    const observers = [{ launchStart: () => this.noteLaunchStart() }, ...(this.options.observers ?? [])];
    const start = { commandLine, surroundings, checked: this.isChecked, observers, plan };
    this.launchesStarted = 0;
    const setup = (this.setup = program && setUpMachine(program, request, start));
    this.machine = setup && this.guarded(() => new Machine(setup));
  }

  /** If the machine asks for it, the run starts again and catches up. */
  private runMachine(allowance: Allowance): void {
    for (;;) {
      try {
        return this.machine!.run(allowance);
      } catch (thrown) {
        if (!(thrown instanceof Rerun)) throw thrown;
        this.start();
      }
    }
  }

  /** The machine, while it can go on. */
  private get running(): Machine | undefined {
    return this.failure || this.machine?.outcome ? undefined : this.machine;
  }

  get atLimit(): Limit | undefined {
    return this.running && limitReached({ steps: this.running.steps, seconds: this.seconds }, this.limits);
  }

  advance(steps: number): boolean {
    return this.advanceBy({ steps, seconds: Infinity });
  }

  advanceSlice(): boolean {
    return this.advanceBy({ steps: Infinity, seconds: SLICE_SECONDS });
  }

  progress(): RunProgress {
    const launch = this.running?.queue.running;
    return {
      steps: this.machine?.steps ?? 0,
      seconds: this.seconds,
      launchesStarted: this.launchesStarted,
      launch: launch && {
        index: launch.index,
        kernel: launch.name,
        blocksDone: launch.blocksDone,
        blockCount: launch.blockCount,
      },
    };
  }

  result(): RunResult {
    const { machine, compilation, setup } = this;
    const findings = this.guarded(() => setup?.checks.findings()) ?? [];
    const outcome = this.failure ?? (machine && (machine.outcome ?? this.interruption(machine)));
    const diagnostics = [...compilation.diagnostics, ...(outcome?.diagnostic ? [outcome.diagnostic] : [])];
    return {
      status: outcome?.ending ?? statusOfErrors(compilation.diagnostics),
      exitCode: outcome?.exitCode ?? null,
      stdout: this.stdout(),
      stderr: machine?.output.stderr.text() ?? "",
      diagnostics,
      findings,
      notFullyChecked: setup?.checks.notFullyChecked() ?? [],
      internalError: diagnostics.some(({ message }) => message.key === "engine:internalError"),
      sourceFiles: this.sourceFiles,
      files: setup?.natives.files.written() ?? {},
      missingFiles: setup ? missingFilesOf(setup.natives, this.request.project, this.surroundings) : [],
      usedClock: machine?.clock.wasRead ?? false,
      steps: machine?.steps ?? 0,
    };
  }

  stdout(): string {
    return this.machine?.output.stdout.text() ?? "";
  }

  stop(): void {
    const { running } = this;
    this.guarded(() => running?.finish(this.interruption(running)));
  }

  raiseLimit(): void {
    const limit = this.atLimit;
    // One bulk operation may have taken the run far past its limit.
    if (limit) this.limits = { ...this.limits, [limit]: Math.max(Math.floor(2 * this.progress()[limit]), 1) };
  }

  replay(observers: readonly Observer[], maxSteps?: number): Run {
    return new ProgramRun(
      this.compilation,
      { ...this.request, maxSteps, timeout: undefined },
      { ...this.options, observers },
      this,
    );
  }

  private advanceBy({ steps, seconds }: Usage): boolean {
    const { running, limits, now } = this;
    if (!running || this.atLimit) return true;
    this.startTime = now() - this.seconds;
    const timeEnd = Math.min(this.seconds + seconds, limits.seconds);
    const isTimeUp = timeEnd < Infinity ? () => now() - this.startTime >= timeEnd : undefined;
    this.guarded(() => this.runMachine({ steps: limits.steps, pauseAt: running.steps + steps, isTimeUp }));
    this.seconds = now() - this.startTime;
    return !this.running || this.atLimit !== undefined;
  }

  private noteLaunchStart(): void {
    this.launchesStarted++;
    this.atLaunchStart = { steps: this.machine!.steps, seconds: this.now() - this.startTime };
  }

  /** Whatever `work` throws ends the run. */
  private guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (thrown) {
      this.failure = (thrown instanceof Halt ? thrown : internalError(thrown, this.request, this.options)).outcome;
      return undefined;
    }
  }

  private interruption(machine: Machine): Outcome {
    const { atLimit: limit, limits, atLaunchStart } = this;
    const message = describeInterruption({ limit, limits, atLaunchStart, progress: this.progress() }, this.options);
    return refusal("limit", message, machine.currentRange).outcome;
  }
}
