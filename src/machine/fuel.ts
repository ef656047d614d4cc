/**
 * How far a run has come, and how far it may go before it pauses.
 *
 * An instruction of one warp or host thread is one step, whatever it costs. A bulk operation, such as a large `memset`,
 * takes more steps, by its bytes. Nothing else counts: checks and observers never change the steps of a run.
 */
import type { MachineWarp } from "./warp.ts";

/** An operation on fewer bytes than this is not a bulk operation. */
export const BULK_BYTES = 4096;
const BYTES_PER_STEP = 64;
/** A large allocation takes a step for each of these. */
const PAGE_BYTES = 4096;
/** A warp runs this many instructions at most before the allowance is looked at again. */
const LONGEST_RUN = { host: 1 << 15, device: 1 << 12 } as const;
/** Reading a real clock costs as much as many steps. */
const STEPS_BETWEEN_QUESTIONS = 1 << 11;

/** The machine pauses at whichever of these comes first. */
export interface Allowance {
  /** To stop at one of these two counts, compiled code may have to take a block back. So they are not for slicing a run. */
  readonly steps?: number;
  readonly instructions?: number;
  /** In steps. Compiled code may go some way past it. */
  readonly pauseAt?: number;
  /** Asked every few thousand steps. */
  readonly isTimeUp?: () => boolean;
}

export class Fuel {
  /** Those of a compiled block that is under way. It may yet be taken back. */
  tentativeSteps = 0;
  /** The warp that is running, if one is. */
  private warp: MachineWarp | undefined = undefined;
  /** The clock of that warp when its instructions were last added up. */
  private countedUpTo = 0;
  private counted = 0;
  private bulkSteps = 0;
  private stepsEnd = 0;
  private pauseAt = 0;
  private instructionsEnd = 0;
  private isTimeUp: (() => boolean) | undefined = undefined;
  private nextQuestion = 0;

  /** Of all warps and host threads. Each count names one moment of the run, which is how a debugger finds it again. */
  get instructions(): number {
    return this.counted + (this.warp ? this.warp.clock - this.countedUpTo : 0);
  }

  get steps(): number {
    return this.instructions + this.bulkSteps + this.tentativeSteps;
  }

  /** How many more instructions each of the two counts allows, apart from tentative ones. */
  get room(): { readonly steps: number; readonly instructions: number } {
    const { instructions } = this;
    return { steps: this.stepsEnd - this.bulkSteps - instructions, instructions: this.instructionsEnd - instructions };
  }

  get instructionsLeft(): number {
    return Math.min(this.stepsEnd - this.bulkSteps, this.instructionsEnd) - this.instructions;
  }

  /** For those that no warp has run. */
  countInstructions(count: number): void {
    this.counted += count;
  }

  allow({ steps = Infinity, instructions = Infinity, pauseAt = Infinity, isTimeUp }: Allowance): void {
    this.stepsEnd = steps;
    this.pauseAt = pauseAt;
    this.instructionsEnd = instructions;
    this.isTimeUp = isTimeUp;
    this.nextQuestion = isTimeUp ? this.steps + STEPS_BETWEEN_QUESTIONS : Infinity;
  }

  /** Whether the allowance of steps or of time is used up. Work that takes no instruction, such as a copy, asks this. */
  isSpent(): boolean {
    const { steps } = this;
    if (steps >= this.nextQuestion) {
      this.nextQuestion = steps + STEPS_BETWEEN_QUESTIONS;
      if (this.isTimeUp!()) this.pauseAt = 0;
    }
    return steps >= this.stepsEnd || steps >= this.pauseAt;
  }

  /** Sets `warp.until`, and counts the warp's instructions from now on. False if it may not run. */
  begin(warp: MachineWarp): boolean {
    const { instructions } = this;
    if (this.isSpent() || instructions >= this.instructionsEnd) return false;
    const left = Math.min(this.instructionsLeft, this.pauseAt - this.steps);
    warp.until = warp.clock + Math.min(left, warp.block ? LONGEST_RUN.device : LONGEST_RUN.host);
    this.warp = warp;
    this.counted = instructions;
    this.countedUpTo = warp.clock;
    return true;
  }

  /** After the run that `begin` allowed. Until its next run, the warp's clock may jump without counting, as at a barrier. */
  end(): void {
    this.counted = this.instructions;
    this.warp = undefined;
  }

  /** Memory that is only allocated costs far less than memory that is read or written. */
  countAllocation(bytes: number): void {
    this.countBytes((bytes / PAGE_BYTES) * BYTES_PER_STEP);
  }

  /** One instruction may launch 32 grids, and a step limit must bound those too. */
  countChildLaunch(): void {
    this.countBytes(BULK_BYTES);
  }

  /** After a bulk operation the running warp stops, since the allowance may be used up. */
  countBytes(bytes: number): void {
    if (bytes < BULK_BYTES) return;
    this.bulkSteps += Math.floor(bytes / BYTES_PER_STEP);
    if (this.warp) this.warp.until = 0;
  }
}
