import { WORK_LIMIT } from "../machine/limits.ts";

interface Usage {
  readonly steps: number;
  readonly work: number;
}

/** A limit that the user gives counts steps. The default counts work, since steps differ in cost a hundredfold. */
export class StepLimit {
  steps: number;
  work: number;

  constructor(maxSteps: number | undefined) {
    this.steps = maxSteps ?? Infinity;
    this.work = maxSteps === undefined ? WORK_LIMIT : Infinity;
  }

  isReachedBy({ steps, work }: Usage): boolean {
    return steps >= this.steps || work >= this.work;
  }

  inSteps({ steps, work }: Usage): number {
    return this.work === Infinity ? this.steps : Math.round(((steps + 1) / (work + 1)) * this.work);
  }

  raise(maxSteps: number, usage: Usage): void {
    if (this.work === Infinity) this.steps = maxSteps;
    else this.work *= maxSteps / this.inSteps(usage);
  }
}
