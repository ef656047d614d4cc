import type { Machine } from "./machine.ts";
import { CLOCK_READ_NANOSECONDS, HOST_STEP_NANOSECONDS } from "./timing.ts";

/** The time that the host sees, in simulated nanoseconds since the start. */
export class HostClock {
  /** The program has read a clock, the host's or the device's. */
  wasRead = false;
  private readonly machine: Machine;
  private waited = 0;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  get time(): number {
    return this.machine.threads.steps * HOST_STEP_NANOSECONDS + this.waited;
  }

  /** The program reads the clock. */
  read(): number {
    this.wasRead = true;
    this.pass(CLOCK_READ_NANOSECONDS);
    return Math.floor(this.time);
  }

  /** Other threads and callbacks that are queued run meanwhile. */
  sleep(nanoseconds: number): void {
    const { threads, isHostHeld } = this.machine;
    if (threads.count > 1 && !isHostHeld) return threads.wait(nanoseconds, true);
    this.pass(nanoseconds);
    if (!isHostHeld) threads.current.warp.sliceEnd = 0;
  }

  pass(nanoseconds: number): void {
    this.waited += nanoseconds;
  }
}
