import type { WarpTrack } from "./model.ts";

/** A warp's track while it grows. */
export class TrackRecording {
  running: number;
  waiting = 0;
  exited = 0;
  place = 0;
  /** Five numbers a phase: start, running, waiting, exited, place. */
  readonly #phases: number[] = [];

  constructor(lanes: number) {
    this.running = lanes;
    this.mark(0);
  }

  get length(): number {
    return this.#phases.length / 5;
  }

  /** Notes that the fields' present values hold from this clock on. */
  mark(clock: number): void {
    const phases = this.#phases;
    const start = Math.max(clock, phases.at(-5) ?? 0);
    if (phases.at(-5) === start) phases.length -= 5;
    const running = this.running & ~this.waiting & ~this.exited;
    const same =
      phases.at(-4) === running &&
      phases.at(-3) === this.waiting &&
      phases.at(-2) === this.exited &&
      phases.at(-1) === this.place;
    if (!same) phases.push(start, running, this.waiting, this.exited, this.place);
  }

  finish(clock: number): WarpTrack {
    const phases = this.#phases;
    const column = <Column extends Int32Array | Float64Array>(values: Column, field: number): Column => {
      for (let phase = 0; phase < values.length; phase++) values[phase] = phases[phase * 5 + field];
      return values;
    };
    return {
      starts: column(new Float64Array(this.length), 0),
      running: column(new Int32Array(this.length), 1),
      waiting: column(new Int32Array(this.length), 2),
      exited: column(new Int32Array(this.length), 3),
      places: column(new Int32Array(this.length), 4),
      clock,
    };
  }
}
