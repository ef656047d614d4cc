import type { Compiled } from "../compiler/compile.ts";
import type { Diagnostic } from "../ir/message.ts";
import { filesOf } from "../ir/places.ts";
import { Halt, refusal, type Outcome } from "../machine/halt.ts";
import { Machine } from "../machine/machine.ts";
import { machineTexts } from "../machine/messages.ts";
import type { Observer } from "../machine/observer.ts";
import { firstFile } from "../project/project.ts";
import { type CheckedSetup, setUpMachine } from "./machine-setup.ts";
import { engineTexts } from "./messages.ts";
import { missingFilesOf, type Surroundings, surroundingsOf } from "./program-input.ts";
import type { Run, RunOptions, RunProgress, RunRequest, RunResult, RunStatus } from "./result.ts";
import { realClockOf, timeLimitOf } from "./run-limit.ts";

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
  private maxSteps: number;
  /** These two are in milliseconds. */
  private timeLimit: number;
  private elapsed = 0;
  private readonly surroundings: Surroundings;
  private readonly sourceFiles: readonly string[];
  /** Absent if the program could not be compiled. */
  private readonly setup: CheckedSetup | undefined;
  /** Absent if the program could not be compiled or loaded. */
  private readonly machine: Machine | undefined;
  /** An end that the machine did not come to by itself. */
  private failure: Outcome | undefined;

  /** A replay goes without checks, with the limit that the `original` run has come to, and reads what that one read. */
  constructor(compilation: Compilation, request: RunRequest, options: RunOptions, original?: ProgramRun) {
    this.compilation = compilation;
    this.request = request;
    this.options = options;
    this.maxSteps = original?.maxSteps ?? request.maxSteps ?? Infinity;
    this.timeLimit = original ? Infinity : timeLimitOf(request);
    this.surroundings = original?.surroundings ?? surroundingsOf(request, options);
    const { program } = compilation;
    this.sourceFiles = program
      ? filesOf(program)
      : [...new Set([...request.project.units, ...compilation.diagnostics.map(({ range }) => range.file)])];
    const setup = (this.setup =
      program &&
      setUpMachine(program, request, {
        commandLine: ["./app", ...(request.args ?? [])],
        surroundings: this.surroundings,
        checked: !original,
        observers: options.observers ?? [],
      }));
    this.machine = setup && this.guarded(() => new Machine(setup));
  }

  /** The machine, while it can go on. */
  private get running(): Machine | undefined {
    return this.failure || this.machine?.outcome ? undefined : this.machine;
  }

  get atStepLimit(): boolean {
    return this.running !== undefined && (this.running.steps >= this.maxSteps || this.elapsed >= this.timeLimit);
  }

  advance(fuel: number): boolean {
    const { running } = this;
    if (!running || this.atStepLimit) return true;
    const now = realClockOf(this.options);
    const start = now() - this.elapsed;
    const isTimeUp = (): boolean => now() - start >= this.timeLimit;
    this.guarded(() => running.run({ steps: Math.min(running.steps + fuel, this.maxSteps), isTimeUp }));
    this.elapsed = now() - start;
    return !this.running || this.atStepLimit;
  }

  progress(): RunProgress {
    const steps = this.machine?.steps ?? 0;
    const launch = this.running?.queue.running;
    return {
      steps,
      maxSteps: Math.min(this.maxSteps, Math.round(((steps + 1) / (this.elapsed + 1)) * this.timeLimit)),
      launch: launch && {
        index: launch.index,
        kernel: launch.kernel.name,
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

  hasFindingIn(launch: number, block: number): boolean {
    return this.setup?.checks.hasFindingIn(launch, block) ?? false;
  }

  raiseStepLimit(maxSteps: number): void {
    if (this.maxSteps < Infinity) this.maxSteps = maxSteps;
    this.timeLimit *= 2;
  }

  replay(observers: readonly Observer[]): Run {
    return new ProgramRun(this.compilation, this.request, { ...this.options, observers }, this);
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
    const args = { steps: machine.steps };
    const message = this.atStepLimit ? machineTexts.message("stepLimit", args) : engineTexts.message("stopped", args);
    return refusal("limit", message, machine.currentRange).outcome;
  }
}
