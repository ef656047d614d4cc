// To step back, a debugger must know where the host began its latest line. So in a debugged run, a region notes when the
// call that it belongs to comes to a new line, and when one of its callees last ran a statement of the user's.
import type { Instruction } from "../../../ir/instructions.ts";
import { INLINING_DEPTH, instructionAt } from "../../../ir/optimised.ts";
import { samePlace } from "../../../ir/places.ts";
import type { CompiledRun, RegionOutline } from "../../debug-control.ts";
import type { Routine } from "../../routine.ts";
import { FUEL_AT_DEEPER_STATEMENT, FUEL_AT_LINE, PRESENT_LINE, PREVIOUS_LINE } from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";
import { get, int, when } from "../wasm/text.ts";
import { type Activation, FUEL } from "./activation.ts";

const load = (address: number): string => `(i32.load ${int(address)})`;
const store = (address: number, value: string): string => `(i32.store ${int(address)} ${value})`;

const depthsOf = ({ stop, written }: Instruction): number[] => [written?.body.depth ?? 0, stop?.body.depth ?? Infinity];

export class LineNotes implements RegionOutline {
  readonly depth: number;
  readonly userDepths = new Set<number>();
  /** A statement of each line of the region's own call. A line's number is its index plus 1. */
  private readonly lines: Instruction[] = [];

  constructor({ source }: Routine, start: number, end: number) {
    this.depth = Math.min(...source.code.slice(start, end).flatMap(depthsOf));
  }

  /** The code that goes before an instruction. `unspent` is as in an `Exit`. */
  before(activation: Activation, instruction: Instruction, unspent: number): string {
    const { stop, written } = instruction;
    const own = stop ? instructionAt(stop) : instruction;
    if ((written && !stop) || own.range.library) return "";
    const depth = activation.depth * INLINING_DEPTH + (stop?.body.depth ?? 0);
    this.userDepths.add(depth);
    if (!own.startsStatement) return "";
    const fuel = `(i32.add ${get(FUEL)} ${int(unspent)})`;
    if (depth > this.depth) return store(FUEL_AT_DEEPER_STATEMENT, fuel);
    const line = int(this.lines.findIndex(({ range }) => samePlace(range, own.range)) + 1 || this.lines.push(own));
    const change = store(PREVIOUS_LINE, load(PRESENT_LINE)) + store(PRESENT_LINE, line) + store(FUEL_AT_LINE, fuel);
    return when(`(i32.ne ${load(PRESENT_LINE)} ${line})`, change);
  }

  clear(toolkit: Toolkit): void {
    toolkit.set(PRESENT_LINE, 0);
    toolkit.set(FUEL_AT_DEEPER_STATEMENT, 0);
  }

  /** After a run that began with this much fuel. */
  read(toolkit: Toolkit, fuel: number): Pick<CompiledRun, "line" | "deeperStatementAfter"> {
    const [present, deeper] = [toolkit.get(PRESENT_LINE), toolkit.get(FUEL_AT_DEEPER_STATEMENT)];
    const line = present > 0 ? this.lines[present - 1].range : undefined;
    return {
      line: line && { line, after: fuel - toolkit.get(FUEL_AT_LINE), followsAnother: toolkit.get(PREVIOUS_LINE) > 0 },
      deeperStatementAfter: deeper > 0 ? fuel - deeper : undefined,
    };
  }
}
