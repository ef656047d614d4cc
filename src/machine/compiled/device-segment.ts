import type { Instruction, Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import { sparseLoop } from "../../ir/operations/lane-code.ts";
import { registersRead, resultOf, successors } from "../flow.ts";
import { isWide } from "../frame-layout.ts";
import type { Machine } from "../machine.ts";
import { DEVICE_READ } from "../memory/allocation.ts";
import { LaneAccess, planAccess } from "../memory/lane-access.ts";
import { OFFSET_BIAS } from "../pointer.ts";
import type { LoadOrStore, Routine } from "../routine.ts";
import { WARP_SIZE } from "../views.ts";
import { assign, isPrivate, ScalarCode } from "./scalar-code.ts";
import { coordinateOf, type Segment } from "./segments.ts";

/**
 * Writes a segment as one loop over the lanes. Its loads are checked as it goes, and reported in order afterwards. If
 * one is invalid or reaches several allocations, it puts the registers back and leaves the segment to the interpreter.
 */
export class DeviceSegment {
  /** What the code needs to find under these names. */
  readonly scope: Record<string, unknown> = {};
  private readonly routine: Routine;
  private readonly segment: Segment;
  private readonly scalar: ScalarCode;
  private readonly preparations: string[] = [];
  private readonly reports: string[] = [];

  constructor(machine: Machine, routine: Routine, segment: Segment) {
    this.routine = routine;
    this.segment = segment;
    this.scalar = new ScalarCode(routine, machine.globals, "r");
    Object.assign(this.scope, { memory: machine.memory, plain: routine.ops[segment[0]] });
  }

  /** The body of a handler. */
  source(): string {
    const { routine, segment, scalar } = this;
    const { code } = routine.source;
    const last = segment.at(-1)!;
    const inputs = new Map<number, Register>();
    const outputs = new Map<number, Register>();
    const statements = segment.map((index, step) => {
      for (const read of registersRead(code[index])) if (!outputs.has(read.index)) inputs.set(read.index, read);
      const result = resultOf(code[index]);
      if (result) outputs.set(result.index, result);
      return this.laneInstruction(code[index], step);
    });
    const needed = [...outputs.values()].filter(({ index }) =>
      successors(code, last).some((next) => routine.liveness.isLive(index, next)),
    );
    const mayFail = this.reports.length > 0;
    const { save, restore } = this.backUp(mayFail ? needed.filter(({ index }) => inputs.has(index)) : []);
    const reloads = [...inputs.values()].map((register) => scalar.reload(register));
    const spills = needed.map((register) => scalar.spill(register));
    const body = [...reloads, ...statements, save, ...spills].join("\n");
    // The interpreter could end the warp's turn at a load or a back edge, so there it must be the one to run.
    const mayYield = mayFail || segment.slice(0, -1).some((index) => code[index].op === "jump");
    return `const { words, floats, doubles, active, clock } = warp, { view } = warp.frame, firstThread = 32 * warp.index;
      ${mayYield ? `if (clock + ${segment.length} >= warp.sliceEnd || warp.polled) return plain.run(warp, plain);` : ""}
      ${this.preparations.join("\n")}
      let taken = 0, changed = 0, failedLane = -1;
      lanes: ${sparseLoop(`${scalar.declarations()}\n${body}`)}
      if (failedLane >= 0) {
        ${restore && sparseLoop(`if (lane < failedLane) { ${restore} }`)}
        return plain.run(warp, plain);
      }
      if (changed !== 0) warp.privateChanges++;
      ${this.reports.join("\n")}
      warp.clock = clock + ${segment.length - 1}; warp.pc = ${last + 1};
      ${this.ending(last)}`;
  }

  private backUp(registers: readonly Register[]): { save: string; restore: string } {
    const cells = registers.flatMap((register) =>
      this.scalar.cells({ ...register, type: isWide(register.type) ? "i64" : "i32" }),
    );
    this.scope.saved = new Int32Array(WARP_SIZE * cells.length);
    const copies = cells.map((_, position) => `saved[${WARP_SIZE * position} + lane]`);
    return { save: assign(copies, cells), restore: assign(cells, copies) };
  }

  private laneInstruction(instruction: Instruction, step: number): string {
    const { scalar } = this;
    const coordinate = coordinateOf(instruction);
    if (coordinate) {
      this.preparations.push(`const fetched${step} = ${coordinate.fetch};`);
      return `${scalar.halves(resultOf(instruction)!)[0]} = fetched${step}${coordinate.select};`;
    }
    switch (instruction.op) {
      case "jump":
        return "";
      case "branch":
        return `if (${scalar.halves(instruction.condition)[0]} !== 0) taken |= 1 << lane;`;
      case "store":
        return this.slotStore(instruction);
      case "load":
        if (!isPrivate(this.routine, instruction)) return this.checkedLoad(instruction, step);
    }
    return scalar.privateInstruction(instruction);
  }

  private slotStore(store: LoadOrStore): string {
    const at = this.scalar.slotByte(store);
    const size = MEMORY_SIZE[store.type];
    const parts = size === 8 ? [`Int32(${at}, true)`, `Int32(${at} + 4, true)`] : [`Int${8 * size}(${at}, true)`];
    const before = parts.map((part, half) => `const old${half} = view.get${part};`).join(" ");
    const after = parts.map((part, half) => `changed |= old${half} ^ view.get${part};`).join(" ");
    return `{ ${before} ${this.scalar.privateInstruction(store)} ${after} }`;
  }

  /** The first lane finds the allocation. Until then no offset is within `last`. */
  private checkedLoad(load: LoadOrStore, step: number): string {
    const [low, id] = this.scalar.halves(load.address);
    const size = MEMORY_SIZE[load.type];
    const access = new LaneAccess();
    Object.assign(this.scope, {
      [`access${step}`]: access,
      [`offsets${step}`]: access.offsets,
      [`plan${step}`]: planAccess("read", 0, size),
    });
    this.preparations.push(
      `let id${step} = 0, last${step} = -1, view${step} = view, start${step} = 0, stride${step} = 0;`,
    );
    this.reports.push(`warp.clock = clock + ${step}; warp.pc = ${this.segment[step] + 1};
      access${step}.lanes = active; access${step}.publish(warp, plan${step}, 0, 0);`);
    const fail = "{ failedLane = lane; break lanes; }";
    return `if (${id} !== id${step}) {
        const found = memory.entry(${id});
        if (id${step} !== 0 || found.id !== ${id} || (found.rights & ${DEVICE_READ}) === 0 || !warp.owns(found)) ${fail}
        access${step}.allocation = found; id${step} = ${id}; last${step} = (found.size - ${size}) | 0;
        view${step} = found.view; start${step} = found.start | 0; stride${step} = found.laneStride | 0;
      }
      { const offset = ${low} ^ ${OFFSET_BIAS};
        if (offset < 0 || offset > last${step} || (offset & ${size - 1}) !== 0) ${fail}
        offsets${step}[lane] = offset;
        const at = (start${step} + Math.imul(lane, stride${step}) + offset) | 0;
        ${this.scalar.move(load, `view${step}`, "at")} }`;
  }

  private ending(last: number): string {
    const instruction = this.routine.source.code[last];
    if (instruction.op === "jump") return `jumpTo(warp, ${Number(instruction.target)});`;
    if (instruction.op !== "branch") return "";
    const follow = this.routine.barrierBranches.has(last) ? "barrierBranchTo" : "branchTo";
    return `${follow}(warp, taken, ${Number(instruction.whenTrue)}, ${Number(instruction.whenFalse)});`;
  }
}
