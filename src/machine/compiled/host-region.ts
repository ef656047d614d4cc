import type { Instruction, Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import { findLoops, jumpTargets, registersRead, registersWritten, successors } from "../../ir/flow.ts";
import type { CheckSubject } from "../../ir/value-checks.ts";
import type { Machine } from "../machine.ts";
import { HOST_READ, HOST_WRITE, WATCHED } from "../memory/allocation.ts";
import { OFFSET_BIAS } from "../pointer.ts";
import type { LoadOrStore, Routine } from "../routine.ts";
import { subjectOf } from "../value-checks.ts";
import type { CompiledSite, InlinedCall } from "./host-support.ts";
import { assign, isPrivate, type OnFailure, ScalarCode } from "./scalar-code.ts";

/** V8 does not optimise a function past 60 KB of bytecode, and takes long over one near that. */
export const LARGEST_REGION = 600;
const LARGEST_INLINED = 60;
const DEEPEST_INLINING = 4;

/** The code of the region's own function, or of one call that is inlined in it. */
interface Body {
  readonly scalar: ScalarCode;
  /** Starts the names of its labels. */
  readonly name: string;
  readonly calls: readonly InlinedCall[];
  readonly loops: ReadonlyMap<number, number>;
  /** By target, the statements that jump there from the code now being written. */
  readonly jumps: Map<number, string>;
  readonly result?: readonly string[];
  readonly resultMark?: string;
}

/**
 * Writes a loop or a whole function of host code as structured JavaScript, with registers in variables and small callees
 * inlined. Whatever else there is to do, the interpreter's own handlers do. It returns to the interpreter, with the
 * frame up to date, at a jump that it cannot follow and when the fuel is spent.
 */
export class HostRegion {
  readonly sites: CompiledSite[] = [];
  readonly subjects: CheckSubject[] = [];
  private readonly machine: Machine;
  private readonly routine: Routine;
  private readonly bodies: Body[] = [];
  private readonly lines: string[] = [];
  private readonly exits = new Set<number>();
  /** Instructions written since the code last added to `steps`. */
  private uncounted = 0;
  private room = LARGEST_REGION;

  constructor(machine: Machine, routine: Routine) {
    this.machine = machine;
    this.routine = routine;
  }

  /** The body of a handler that runs from `start`. */
  source(start: number, end: number): string {
    const { liveness, source } = this.routine;
    const own = this.addBody(this.routine, [], undefined);
    this.room -= end - start;
    this.writeRange(own, start, end, false);
    this.write(this.exit(end));
    const results = source.code.slice(start, end).flatMap(registersWritten);
    const written = new Map(results.map((register) => [register.index, register]));
    const isNeeded = ({ index }: Register): boolean => [...this.exits].some((exit) => liveness.isLive(index, exit));
    const spills = [...written.values()].filter(isNeeded).map((register) => own.scalar.spill(register));
    const inputs = [...own.scalar.registers.values()].filter(({ index }) => liveness.isLive(index, start));
    return `const { frame, words, floats, doubles } = warp, { view, marks } = frame, lane = 0;
      const firstClock = warp.clock - 1, fuel = (warp.until - firstClock) | 0;
      let steps = 0;
      ${this.bodies.map(({ scalar }) => scalar.declarations()).join("\n")}
      ${inputs.map((register) => own.scalar.reload(register)).join("\n")}
      region: {\n${this.lines.join("\n")}\n}
      warp.clock = firstClock + steps;
      ${spills.join("\n")}`;
  }

  private addBody(routine: Routine, calls: readonly InlinedCall[], result: Body["result"], resultMark?: string): Body {
    const name = `f${this.bodies.length}`;
    const scalar = new ScalarCode(routine, this.machine.globals, `${name}r`);
    const body = { scalar, name, calls, loops: findLoops(routine.source.code), jumps: new Map(), result, resultMark };
    this.bodies.push(body);
    return body;
  }

  /** Writes a line before which `steps` must be right. */
  private write(line: string): void {
    if (this.uncounted > 0) this.lines.push(`steps = (steps + ${this.uncounted}) | 0;`);
    this.uncounted = 0;
    this.lines.push(line);
  }

  private exit(pc: number): string {
    this.exits.add(pc);
    return `{ warp.pc = ${Number(pc)}; break region; }`;
  }

  /** Each target of a forward jump closes a labelled block that opens at the start of the range. */
  private writeRange(body: Body, start: number, end: number, withinOwnLoop: boolean): void {
    const { code } = body.scalar.routine.source;
    const targets = new Set(code.slice(start, end).flatMap(jumpTargets));
    const parts: { index: number; loopEnd?: number }[] = [];
    for (let index = start; index < end; index = parts.at(-1)!.loopEnd ?? index + 1) {
      const loopEnd = index === start && withinOwnLoop ? undefined : body.loops.get(index);
      parts.push({ index, loopEnd: loopEnd !== undefined && loopEnd <= end ? loopEnd : undefined });
    }
    const labelled = parts.map(({ index }) => index).filter((index) => index > start && targets.has(index));
    for (const index of labelled.toReversed()) {
      this.write(`${body.name}to${index}: {`);
      body.jumps.set(index, `break ${body.name}to${index};`);
    }
    for (const { index, loopEnd } of parts) {
      if (index > start && body.jumps.delete(index)) this.write("}");
      if (loopEnd === undefined) this.writeInstruction(body, code[index], index);
      else this.writeLoop(body, index, loopEnd);
    }
  }

  private writeLoop(body: Body, start: number, end: number): void {
    const label = `${body.name}loop${start}`;
    this.write(`${label}: for (;;) {`);
    body.jumps.set(start, `{ if (steps < fuel) continue ${label}; ${this.exit(start)} }`);
    this.writeRange(body, start, end, true);
    body.jumps.delete(start);
    this.write("break; }");
  }

  private jump(body: Body, target: number, from: number): string {
    return target === from + 1 ? "{}" : (body.jumps.get(target) ?? this.exit(target));
  }

  private writeInstruction(body: Body, instruction: Instruction, index: number): void {
    const { scalar } = body;
    this.uncounted++;
    if (isPrivate(scalar.routine, instruction)) this.writePrivate(body, instruction, index);
    else if (isPlainAccess(instruction)) this.writeAccess(body, instruction, index);
    else if (instruction.op === "jump") this.write(this.jump(body, instruction.target, index));
    else if (instruction.op === "branch") {
      const [whenTrue, whenFalse] = jumpTargets(instruction).map((target) => this.jump(body, target, index));
      this.write(`if (${scalar.halves(instruction.condition)[0]} !== 0) ${whenTrue} else ${whenFalse}`);
    } else if (instruction.op === "return" && body.result) {
      const value = instruction.value ? assign(body.result, scalar.halves(instruction.value)) : "";
      const mark = body.resultMark
        ? assign([body.resultMark], instruction.mark ? scalar.halves(instruction.mark) : [])
        : "";
      this.write(`${value} ${mark} break ${body.name};`);
    } else if (instruction.op !== "call" || !this.tryInlining(body, instruction, index))
      this.writeDelegated(body, instruction, index);
  }

  /** The arguments of `standAt` for the instruction being written. */
  private whereabouts({ calls }: Body, index: number): string {
    return `warp, sites[${this.sites.push({ calls, index }) - 1}], firstClock + steps + ${this.uncounted}`;
  }

  private onFailure(body: Body, instruction: Instruction, index: number): OnFailure {
    const subject = (): number => this.subjects.push(subjectOf(instruction)!) - 1;
    return (a, b) => `reportAt(${this.whereabouts(body, index)}, subjects[${subject()}], ${a}, ${b});`;
  }

  private writePrivate(body: Body, instruction: Instruction, index: number): void {
    const code = body.scalar.privateInstruction(instruction, this.onFailure(body, instruction, index));
    this.lines.push(
      code.replace("support.trapDivision()", (trap) => `(standAt(${this.whereabouts(body, index)}), ${trap})`),
    );
  }

  private writeAccess(body: Body, access: LoadOrStore, index: number): void {
    const { scalar } = body;
    const [low, id] = scalar.halves(access.address);
    const size = MEMORY_SIZE[access.type];
    const [kind, right] = access.op === "load" ? (["read", HOST_READ] as const) : (["write", HOST_WRITE] as const);
    const denied = `target.id !== ${id} || (target.rights & ${right | WATCHED}) !== ${right}`;
    const place = "target.marksStart + offset";
    const mark = scalar.storedMark(access);
    const marks =
      access.op === "load"
        ? scalar.loadMark(access, "target.marks", place, this.onFailure(body, access, index))
        : `if (target.marks !== undefined || ${mark} !== 0) storeMark(target, ${place}, ${size}, ${mark});`;
    this.lines.push(`{ const offset = ${low} ^ ${OFFSET_BIAS}; let target = memory.entry(${id});
      if (${denied} || offset < 0 || offset > target.size - ${size})
        target = reachSlowly(${this.whereabouts(body, index)}, "${kind}", ${id}, offset, ${size});
      ${scalar.move(access, "target.view", "target.start + offset")} ${marks} }`);
  }

  private writeDelegated({ scalar }: Body, instruction: Instruction, index: number): void {
    const spills = registersRead(instruction).map((register) => scalar.spill(register));
    this.write(`${spills.join(" ")} warp.clock = firstClock + steps; warp.pc = ${index + 1};`);
    this.write(`ops[${index}].run(warp, ops[${index}]);`);
    if (instruction.op === "return" || instruction.op === "unwind") return this.write("return;");
    if (instruction.op === "call") this.write("runCallee(warp, frame); steps = (warp.clock - firstClock) | 0;");
    const reloads = registersWritten(instruction).map((register) => scalar.reload(register));
    // A call that throws gives no result, and one that is paused gives it later.
    if (reloads.length > 0) this.write(`if (warp.pc === ${index + 1}) { ${reloads.join(" ")} }`);
    for (const next of successors(this.routine.source.code, index)) this.exits.add(next);
    this.write(`if (warp.frame !== frame || warp.pc !== ${index + 1} || warp.until === 0) break region;`);
  }

  private tryInlining(caller: Body, call: Extract<Instruction, { op: "call" }>, index: number): boolean {
    const size = this.inlinedSize(call, caller.calls.length);
    if (caller.calls.length === 0 && size > Math.min(this.room, LARGEST_INLINED)) return false;
    const routine = this.machine.routines.get((call.callee as Register).index);
    const { code, registers, parameterMarks = [] } = routine.source;
    const result = call.result ? caller.scalar.halves(call.result) : [];
    const callee = this.addBody(
      routine,
      [...caller.calls, { index, routine }],
      result,
      call.mark && caller.scalar.halves(call.mark)[0],
    );
    this.room -= code.length;
    const passing = call.args.map((argument, position) => {
      const parameter = callee.scalar.halves({ kind: "register", type: registers[position], index: position });
      return assign(parameter, caller.scalar.halves(argument));
    });
    for (const { position, mark } of parameterMarks) {
      const given = call.argumentMarks?.[position];
      passing.push(assign(callee.scalar.halves(mark), given ? caller.scalar.halves(given) : []));
    }
    this.lines.push(`${callee.name}: { ${passing.join(" ")}`);
    this.writeRange(callee, 0, code.length, false);
    this.write("}");
    return true;
  }

  /** In instructions. Infinite for a callee that needs a frame, or that could use up the fuel. */
  private inlinedSize({ callee, args }: Extract<Instruction, { op: "call" }>, depth: number): number {
    if (callee.kind !== "function" || depth >= DEEPEST_INLINING) return Infinity;
    const { code, slots, parameterCount } = this.machine.program.functions[callee.index];
    if (code.length > LARGEST_INLINED || slots.length > 0 || args.length !== parameterCount) return Infinity;
    if (findLoops(code).size > 0) return Infinity;
    const routine = this.machine.routines.get(callee.index);
    const sizeOf = (instruction: Instruction): number => {
      if (instruction.op === "call") return 1 + this.inlinedSize(instruction, depth + 1);
      const simple = instruction.op === "return" || jumpTargets(instruction).length > 0 || isPlainAccess(instruction);
      return simple || isPrivate(routine, instruction) ? 1 : Infinity;
    };
    return code.reduce((size, instruction) => (size === Infinity ? size : size + sizeOf(instruction)), 0);
  }
}

function isPlainAccess(instruction: Instruction): instruction is LoadOrStore {
  return (instruction.op === "load" || instruction.op === "store") && !instruction.volatile;
}
