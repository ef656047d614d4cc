import type { Instruction, Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import { sparseLoop } from "../../ir/operations/lane-code.ts";
import { resultOf } from "../../ir/flow.ts";
import { isWide } from "../frame-layout.ts";
import type { Machine } from "../machine.ts";
import { DEVICE_READ } from "../memory/allocation.ts";
import { LaneAccess, planAccess, type AccessPlan } from "../memory/lane-access.ts";
import { OFFSET_BIAS } from "../pointer.ts";
import type { LoadOrStore, Routine } from "../routine.ts";
import { subjectOf } from "../value-checks.ts";
import { WARP_SIZE } from "../views.ts";
import { DeferredCheck } from "./deferred-check.ts";
import { assign, isPrivate, type OnFailure, ScalarCode } from "./scalar-code.ts";
import { coordinateOf } from "./segments.ts";

/** A load that the lanes make one after another, and that is reported for all of them afterwards. */
export interface DeferredLoad {
  readonly index: number;
  readonly plan: AccessPlan;
  readonly access: LaneAccess;
  /** For each round of a loop, each lane's offset. */
  readonly offsets: Int32Array;
}

/**
 * Device code as one loop over the lanes. Loads are checked as it goes. If one is invalid or reaches several
 * allocations, the registers are put back, so that the interpreter can start again.
 */
export class LaneCode {
  /** What the code needs to find under these names. */
  readonly scope: Record<string, unknown> = {};
  readonly loads: DeferredLoad[] = [];
  readonly checks: DeferredCheck[] = [];
  readonly scalar: ScalarCode;
  private readonly routine: Routine;
  private readonly rounds: number;
  private readonly preparations: string[] = [];

  /** With more than one of `rounds`, the code keeps a variable `round`. */
  constructor(machine: Machine, routine: Routine, rounds: number) {
    this.routine = routine;
    this.rounds = rounds;
    this.scalar = new ScalarCode(routine, machine.globals, "r");
    this.scope.memory = machine.memory;
  }

  /** For any but a jump or a branch. */
  instruction(index: number): string {
    const { scalar, routine } = this;
    const instruction: Instruction = routine.source.code[index];
    const coordinate = coordinateOf(instruction);
    if (coordinate) {
      const name = `fetched${this.preparations.length}`;
      this.preparations.push(`const ${name} = ${coordinate.fetch};`);
      return `${scalar.halves(resultOf(instruction)!)[0]} = ${name}${coordinate.select};`;
    }
    if (instruction.op === "store") return this.slotStore(instruction, index);
    if (instruction.op === "load" && !isPrivate(routine, instruction)) return this.checkedLoad(instruction, index);
    return scalar.privateInstruction(instruction, this.onFailure(index));
  }

  private onFailure(index: number): OnFailure {
    return (a, b) => {
      const check = new DeferredCheck(index, subjectOf(this.routine.source.code[index])!, this.rounds);
      const name = `check${this.checks.push(check) - 1}`;
      this.scope[name] = check;
      return `${name}.note(${this.rounds === 1 ? 0 : "round"}, lane, ${a}, ${b});`;
    };
  }

  /** Runs `body` for each active lane, or else `onFailure`. */
  forEachLane(body: string, inputs: readonly Register[], outputs: readonly Register[], onFailure: string): string {
    const { scalar } = this;
    const overwritten = outputs.filter((output) => inputs.some(({ index }) => index === output.index));
    const { save, restore } = this.backUp(this.loads.length > 0 ? overwritten : []);
    const reloads = inputs.map((register) => scalar.reload(register));
    const spills = outputs.map((register) => scalar.spill(register));
    return `const { words, floats, doubles, active } = warp, { view, marks } = warp.frame, firstThread = 32 * warp.index;
      ${this.preparations.join("\n")}
      let changed = 0, failedLane = -1;
      lanes: ${sparseLoop([scalar.declarations(), ...reloads, body, save, ...spills].join("\n"))}
      if (failedLane >= 0) {
        ${restore && sparseLoop(`if (lane < failedLane) { ${restore} }`)}
        ${this.checks.map((_, n) => `check${n}.failed.fill(0);`).join(" ")}
        ${onFailure}
      }
      if (changed !== 0) warp.privateChanges++;`;
  }

  private backUp(registers: readonly Register[]): { save: string; restore: string } {
    const cells = registers.flatMap((register) =>
      this.scalar.cells({ ...register, type: isWide(register.type) ? "i64" : "i32" }),
    );
    this.scope.saved = new Int32Array(WARP_SIZE * cells.length);
    const copies = cells.map((_, position) => `saved[${WARP_SIZE * position} + lane]`);
    return { save: assign(copies, cells), restore: assign(cells, copies) };
  }

  private slotStore(store: LoadOrStore, index: number): string {
    const at = this.scalar.slotByte(store);
    const size = MEMORY_SIZE[store.type];
    const parts = size === 8 ? [`Int32(${at}, true)`, `Int32(${at} + 4, true)`] : [`Int${8 * size}(${at}, true)`];
    const before = parts.map((part, half) => `const old${half} = view.get${part};`).join(" ");
    const after = parts.map((part, half) => `changed |= old${half} ^ view.get${part};`).join(" ");
    return `{ ${before} ${this.scalar.privateInstruction(store, this.onFailure(index))} ${after} }`;
  }

  /** The first lane finds the allocation. Until then no offset is within `last`. */
  private checkedLoad(load: LoadOrStore & { op: "load" }, index: number): string {
    const [low, id] = this.scalar.halves(load.address);
    const size = MEMORY_SIZE[load.type];
    const access = new LaneAccess();
    const offsets = this.rounds === 1 ? access.offsets : new Int32Array(this.rounds * WARP_SIZE);
    const n = this.loads.push({ index, plan: planAccess("read", 0, size), access, offsets }) - 1;
    Object.assign(this.scope, { [`access${n}`]: access, [`offsets${n}`]: offsets });
    this.preparations.push(
      `let id${n} = 0, last${n} = -1, view${n} = view, start${n} = 0, stride${n} = 0, marks${n}, marksStart${n} = 0;`,
    );
    const fail = "{ failedLane = lane; break lanes; }";
    return `if (${id} !== id${n}) {
        const found = memory.entry(${id});
        if (id${n} !== 0 || found.id !== ${id} || (found.rights & ${DEVICE_READ}) === 0 || !warp.owns(found)) ${fail}
        access${n}.allocation = found; id${n} = ${id}; last${n} = (found.size - ${size}) | 0;
        view${n} = found.view; start${n} = found.start | 0; stride${n} = found.laneStride | 0;
        marks${n} = found.marks; marksStart${n} = found.marksStart | 0;
      }
      { const offset = ${low} ^ ${OFFSET_BIAS};
        if ((offset & ${OFFSET_BIAS | (size - 1)}) !== 0 || offset > last${n}) ${fail}
        offsets${n}[${this.rounds === 1 ? "lane" : "(round << 5) | lane"}] = offset;
        const at = (start${n} + Math.imul(lane, stride${n}) + offset) | 0;
        ${this.scalar.move(load, `view${n}`, "at")}
        ${this.scalar.loadMark(load, `marks${n}`, `at - start${n} + marksStart${n}`, this.onFailure(index))} }`;
  }
}
