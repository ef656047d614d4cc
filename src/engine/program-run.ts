import { createChecks, type Checks } from "../checks/index.ts";
import type { Compiled } from "../compiler/compile.ts";
import type { Diagnostic } from "../ir/message.ts";
import { filesOf } from "../ir/places.ts";
import { createNatives, type LibraryNatives } from "../library/index.ts";
import { Halt, refusal, type Outcome } from "../machine/halt.ts";
import { DEVICE_STEP_WORK } from "../machine/limits.ts";
import { Machine } from "../machine/machine.ts";
import { machineTexts } from "../machine/messages.ts";
import type { Observer } from "../machine/observer.ts";
import { firstFile } from "../project/project.ts";
import { engineTexts } from "./messages.ts";
import { missingFilesOf, type Surroundings, surroundingsOf } from "./program-input.ts";
import type { Run, RunOptions, RunProgress, RunRequest, RunResult, RunStatus } from "./result.ts";
import { StepLimit } from "./step-limit.ts";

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
  private readonly limit: StepLimit;
  private readonly surroundings: Surroundings;
  private readonly sourceFiles: readonly string[];
  private readonly checks: Checks;
  private readonly natives: LibraryNatives;
  /** Absent if the program could not be compiled or loaded. */
  private readonly machine: Machine | undefined;
  /** An end that the machine did not come to by itself. */
  private failure: Outcome | undefined;

  /** A replay goes without checks, with the limit that the `original` run has come to, and reads what that one read. */
  constructor(compilation: Compilation, request: RunRequest, options: RunOptions, original?: ProgramRun) {
    const { tool = "all", seed = 0, args = [] } = request;
    this.compilation = compilation;
    this.request = request;
    this.options = options;
    this.limit = original?.limit ?? new StepLimit(request.maxSteps);
    this.surroundings = original?.surroundings ?? surroundingsOf(request, options);
    const { program } = compilation;
    this.sourceFiles = program
      ? filesOf(program)
      : [...new Set([...request.project.units, ...compilation.diagnostics.map(({ range }) => range.file)])];
    this.checks = createChecks(original ? "none" : tool, this.sourceFiles, program);
    this.natives = createNatives({ args: ["./app", ...args], ...this.surroundings });
    this.machine = this.guarded(
      () =>
        program &&
        new Machine({
          program,
          natives: this.natives,
          observers: [...this.checks.observers, ...(options.observers ?? [])],
          seed,
          strictMemory: tool === "all" || tool === "memcheck",
          tiering: request.tiering ?? "adaptive",
        }),
    );
  }

  /** The machine, while it can go on. */
  private get running(): Machine | undefined {
    return this.failure || this.machine?.outcome ? undefined : this.machine;
  }

  get atStepLimit(): boolean {
    return this.running !== undefined && this.limit.isReachedBy(this.running);
  }

  advance(fuel: number): boolean {
    const { running, limit } = this;
    this.guarded(() => running?.run(Math.min(running.work + fuel * DEVICE_STEP_WORK, limit.work), limit.steps));
    return !this.running || this.atStepLimit;
  }

  progress(): RunProgress {
    const usage = this.machine ?? { steps: 0, work: 0 };
    const launch = this.running?.queue.running;
    return {
      steps: usage.steps,
      maxSteps: this.limit.inSteps(usage),
      launch: launch && {
        index: launch.index,
        kernel: launch.kernel.name,
        blocksDone: launch.blocksDone,
        blockCount: launch.blockCount,
      },
    };
  }

  result(): RunResult {
    const { machine, compilation } = this;
    const findings = this.guarded(() => this.checks.findings()) ?? [];
    const outcome = this.failure ?? (machine && (machine.outcome ?? this.interruption(machine)));
    const diagnostics = [...compilation.diagnostics, ...(outcome?.diagnostic ? [outcome.diagnostic] : [])];
    return {
      status: outcome?.ending ?? statusOfErrors(compilation.diagnostics),
      exitCode: outcome?.exitCode ?? null,
      stdout: this.stdout(),
      stderr: machine?.output.stderr.text() ?? "",
      diagnostics,
      findings,
      notFullyChecked: this.checks.notFullyChecked(),
      internalError: diagnostics.some(({ message }) => message.key === "engine:internalError"),
      sourceFiles: this.sourceFiles,
      files: this.natives.files.written(),
      missingFiles: missingFilesOf(this.natives, this.request.project, this.surroundings),
      usedClock: machine?.usedClock ?? false,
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
    return this.checks.hasFindingIn(launch, block);
  }

  raiseStepLimit(maxSteps: number): void {
    if (this.machine) this.limit.raise(maxSteps, this.machine);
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
