import { KernelKill } from "./halt.ts";
import type { Machine } from "./machine.ts";
import type { MachineWarp } from "./warp.ts";

/** What a debugger may do to a machine beyond running it. */
export class DebugControl {
  /** Asked before every instruction. While it is set, no compiled code runs. */
  pausesBefore: ((warp: MachineWarp) => boolean) | undefined = undefined;
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** Lets `act` run warps out of their turn, until the count of instructions has come this far. */
  intervene(instructions: number, act: () => void): void {
    const { machine } = this;
    machine.fuel.allow({ instructions });
    try {
      act();
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) return machine.halt(thrown);
      machine.queue.running!.kill = thrown;
      machine.run({ instructions: machine.instructions });
    }
  }
}
