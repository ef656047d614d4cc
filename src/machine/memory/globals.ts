import type { Address } from "../../ir/instructions.ts";
import type { Global, Program } from "../../ir/program.ts";
import { refusal } from "../halt.ts";
import { machineTexts, memoryLimit } from "../messages.ts";
import { OFFSET_BIAS, type Pointer } from "../pointer.ts";
import { bytesOf, type AllocationFacts, type MachineAllocation } from "./allocation.ts";
import { CODE_ID, FUNCTION_STRIDE, type Memory } from "./memory.ts";

export function allocateVariable(memory: Memory, global: Global, facts: AllocationFacts): MachineAllocation {
  const allocation = memory.allocate(facts);
  if (allocation) return allocation;
  const message = machineTexts.message("variableTooLarge", {
    name: global.name ?? "",
    bytes: facts.size,
    limit: memoryLimit(facts.size),
  });
  throw refusal("limit", message, global.range);
}

/** The variables and literals that last the whole run, which is all but the shared ones. */
export class Globals {
  /** The variables that host threads do not share in the ordinary way. */
  readonly sharing = new Map<MachineAllocation, Global["sharing"]>();
  private readonly threadVariables: { readonly allocation: MachineAllocation; readonly global: Global }[] = [];
  private readonly program: Program;
  private readonly allocations: readonly (MachineAllocation | undefined)[];

  constructor(program: Program, memory: Memory) {
    this.program = program;
    this.allocations = program.globals.map((global) => {
      const { space, name, layout, range } = global;
      if (space === "shared" || space === "dynamic-shared") return undefined;
      const origin = global.readOnly ? "literal" : "global";
      return allocateVariable(memory, global, { space, origin, size: layout.size, name, layout, range });
    });
    this.allocations.forEach((allocation, index) => {
      if (!allocation) return;
      const global = program.globals[index];
      const { symbolOf, sharing } = global;
      if (sharing) this.sharing.set(allocation, sharing);
      if (sharing === "thread") this.threadVariables.push({ allocation, global });
      if (symbolOf !== undefined) allocation.symbol = this.allocations[symbolOf];
      this.initialise(allocation, global);
    });
  }

  /** Absent where it depends on the frame or the block. */
  pointerTo({ kind, index, offset }: Address): Pointer | undefined {
    if (kind === "function") return { id: CODE_ID, offset: index * FUNCTION_STRIDE };
    const allocation = kind === "global" ? this.allocations[index] : undefined;
    return allocation && { id: allocation.id, offset };
  }

  resetDevice(): void {
    this.allocations.forEach((allocation, index) => {
      const global = this.program.globals[index];
      if (!allocation || global.space === "host") return;
      bytesOf(allocation, 0, allocation.size).fill(0);
      this.initialise(allocation, global);
    });
  }

  /** Gives the `thread_local` variables another thread's values, or their initial ones, and returns what they held. */
  swapThreadVariables(values: readonly Uint8Array[] | undefined): Uint8Array[] {
    return this.threadVariables.map(({ allocation, global }, index) => {
      const bytes = bytesOf(allocation, 0, allocation.size);
      const held = bytes.slice();
      if (values) bytes.set(values[index]);
      else {
        bytes.fill(0);
        this.initialise(allocation, global);
      }
      return held;
    });
  }

  private initialise(allocation: MachineAllocation, { bytes, pointers }: Global): void {
    if (bytes) bytesOf(allocation, 0, bytes.length).set(bytes);
    for (const { offset, target } of pointers) {
      const pointer = this.pointerTo(target);
      if (!pointer) continue;
      allocation.view.setInt32(allocation.start + offset, pointer.offset ^ OFFSET_BIAS, true);
      allocation.view.setInt32(allocation.start + offset + 4, pointer.id, true);
    }
  }
}
