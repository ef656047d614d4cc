// The ways out of a region. Each writes the live registers of every activation back to its frame. There are many exits and
// few different sets of registers, so exits share that code.
import type { Instruction } from "../../../ir/instructions.ts";
import type { Routine } from "../../routine.ts";
import { HOST_FUEL } from "../runtime/layout.ts";
import { get, int, type Locals, set } from "../wasm/text.ts";
import { type Activation, FUEL } from "./activation.ts";

export interface Exit {
  readonly activation: Activation;
  /** The instruction that is to run next. */
  readonly index: number;
  /** The steps that have been taken from the fuel for instructions that will not run in the region after all. */
  readonly unspent: number;
}

type IsNeeded = (routine: Routine, register: number, index: number) => boolean;

export class Exits {
  readonly all: Exit[] = [];
  private readonly isNeeded: IsNeeded;
  /** The registers of the outermost activation that the region writes. */
  private readonly written: readonly number[];
  /** Holds the number of the exit that is being taken. */
  private readonly taken: number;
  /** By their code, the numbers of their labels. Each goes on to one with a lower number, or returns. */
  private readonly endings = new Map<string, number>();
  private readonly ofCallers = new Map<Activation, string>();

  constructor(written: readonly number[], locals: Locals, isNeeded: IsNeeded) {
    this.isNeeded = isNeeded;
    this.written = written;
    this.taken = locals.add("i32");
  }

  /** The code that takes a new exit. */
  add(exit: Exit): string {
    return set(this.taken, int(this.all.push(exit) - 1)) + this.writeBack(exit.activation, [exit.index]);
  }

  /** Puts the shared code around the region's own. */
  around(body: string): string {
    const endings = [...this.endings.keys()];
    return `${endings.map((_, label) => `(block $exit${label}`).join("")} ${body} ${endings
      .map((code) => `) ${code}`)
      .reverse()
      .join("\n")}`;
  }

  /** For an activation that will go on at one of these instructions. */
  private writeBack(activation: Activation, places: readonly number[]): string {
    const { routine } = activation;
    const changed = activation.call ? [...routine.source.registers.keys()] : this.written;
    const live = changed.filter((register) => places.some((place) => this.isNeeded(routine, register, place)));
    const stores = live.map(
      (register) => `(${activation.inFrame("store", register)} ${get(activation.localOf(register))})`,
    );
    const code = stores.join("") + this.callersOf(activation);
    if (!this.endings.has(code)) this.endings.set(code, this.endings.size);
    return `(br $exit${this.endings.get(code)})`;
  }

  private callersOf(activation: Activation): string {
    const { call } = activation;
    if (!call) return `(i32.store ${int(HOST_FUEL)} ${get(FUEL)}) (return ${get(this.taken)})`;
    if (!this.ofCallers.has(activation)) {
      const { unwind } = call.caller.routine.source.code[call.index] as Extract<Instruction, { op: "call" }>;
      this.ofCallers.set(
        activation,
        this.writeBack(call.caller, unwind === undefined ? [call.index + 1] : [call.index + 1, unwind]),
      );
    }
    return this.ofCallers.get(activation)!;
  }
}
