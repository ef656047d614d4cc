import { loadRoutine } from "./loader.ts";
import type { Machine } from "./machine.ts";
import type { Routine } from "./routine.ts";

/** The program's functions, each made ready to run when it is first needed. */
export class Routines {
  private readonly machine: Machine;
  private readonly loaded: (Routine | undefined)[];

  constructor(machine: Machine) {
    this.machine = machine;
    this.loaded = machine.program.functions.map(() => undefined);
  }

  ifLoaded(index: number): Routine | undefined {
    return this.loaded[index];
  }

  /** `index` is into the program's functions. */
  get(index: number): Routine {
    const { machine } = this;
    let routine = this.loaded[index];
    if (!routine) {
      const { functions, optimise } = machine.program;
      routine = this.loaded[index] = loadRoutine(machine, optimise?.(functions[index]) ?? functions[index]);
      machine.tier.prepare(routine);
    }
    return routine;
  }
}
