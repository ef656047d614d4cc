// Tells which value each instruction reads, as static single assignment would, but without rewriting the code.
// A move only hands a value on. Where ways meet that have different values in a register, a new value begins.
import { registersWritten } from "../../ir/flow.ts";
import { type Instruction, type Operand, operandsOf } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { type BasicBlock, reachableBlocks } from "./blocks.ts";
import { fold, type Known, sameKnown } from "./folding.ts";
import { liveRegisters } from "./live-registers.ts";
import { isMove } from "./unset-flow.ts";

export interface Value {
  /** `given` is there from the start, `made` by the instruction `at`, and `met` at the start of the block there. */
  readonly kind: "given" | "made" | "met";
  readonly at: number;
  /** The register in which it was given or met. */
  readonly register?: number;
  readonly known?: Known;
  /** The traced registers that a known value has come through. */
  readonly through: readonly number[];
}

export interface Values {
  /** By instruction, in the order of `operandsOf`. Absent where the code cannot be reached. */
  readonly operands: readonly (readonly Value[] | undefined)[];
  readonly results: readonly (Value | undefined)[];
  /** Those that end where ways meet, in a register that is read afterwards. */
  readonly merged: ReadonlySet<Value>;
}

/** Nothing is concluded from what is written to an `opaque` register. A `traced` one is noted in `Value.through`. */
export type Treatment = (register: number) => "plain" | "opaque" | "traced";

type State = Map<number, Value>;

const NONE: readonly number[] = [];
const union = (a: readonly number[], b: readonly number[]): readonly number[] =>
  b.length === 0 ? a : [...new Set([...a, ...b])];

/** Whether whatever is concluded from `assumed` also holds of `value`. */
const covers = (assumed: Value, value: Value): boolean =>
  assumed === value ||
  (sameKnown(assumed.known, value.known) && value.through.every((r) => assumed.through.includes(r)));

/** One walk through the blocks in order. It assumes that a loop changes only what `changing` lists for its start. */
class Walk implements Values {
  readonly operands: (readonly Value[])[] = [];
  readonly results: (Value | undefined)[] = [];
  readonly merged = new Set<Value>();
  /** False if some loop turned out to change more, which `changing` then lists for the next walk. */
  isRight = true;
  private readonly atStart = new Map<BasicBlock, State>();
  private readonly atEnd = new Map<BasicBlock, State>();
  private readonly changing: Map<BasicBlock, Set<number>>;
  private readonly treatment: Treatment;

  constructor(changing: Walk["changing"], treatment: Treatment) {
    this.changing = changing;
    this.treatment = treatment;
  }

  visit(code: readonly Instruction[], block: BasicBlock, live: readonly number[]): void {
    const earlier = block.previous.flatMap((each) => this.atEnd.get(each) ?? []);
    const state: State = new Map();
    for (const register of live) state.set(register, this.arriving(block, register, earlier));
    if (block.previous.length > earlier.length) this.atStart.set(block, new Map(state));
    for (let index = block.start; index < block.end; index++) this.step(code[index], index, state);
    this.atEnd.set(block, state);
    for (const next of block.next) if (next.start <= block.start) this.comeRound(next, state);
  }

  private arriving(block: BasicBlock, register: number, earlier: readonly State[]): Value {
    const changes = this.changing.get(block)?.has(register);
    if (block.start === 0 && !changes) return { kind: "given", at: -1, register, through: NONE };
    const first = earlier[0]?.get(register);
    if (first && !changes && earlier.length === 1) return first;
    const values = earlier.map((state) => state.get(register)!);
    if (first && !changes) {
      if (values.every((each) => covers(first, each))) return first;
      if (values.every((each) => sameKnown(first.known, each.known)))
        return { ...first, through: values.map(({ through }) => through).reduce(union) };
    }
    for (const value of values) this.merged.add(value);
    return { kind: "met", at: block.start, register, through: NONE };
  }

  private comeRound(head: BasicBlock, state: State): void {
    for (const [register, assumed] of this.atStart.get(head)!) {
      const value = state.get(register)!;
      if (covers(assumed, value)) continue;
      this.merged.add(value);
      if (assumed.kind === "met" && assumed.at === head.start && assumed.register === register) continue;
      this.changing.set(head, (this.changing.get(head) ?? new Set<number>()).add(register));
      this.isRight = false;
    }
  }

  private step(instruction: Instruction, at: number, state: State): void {
    const valueOf = (operand: Operand): Value =>
      operand.kind === "register"
        ? state.get(operand.index)!
        : { kind: "given", at: -1, known: operand, through: NONE };
    const args = (this.operands[at] = operandsOf(instruction).map(valueOf));
    const [result, mark] = registersWritten(instruction);
    if (mark) state.set(mark.index, { kind: "made", at, through: NONE });
    if (!result) return;
    const treatment = this.treatment(result.index);
    let value: Value = { kind: "made", at, through: NONE };
    if (treatment !== "opaque" && isMove(instruction)) value = args[0];
    else if (treatment !== "opaque" && args[0]?.known) {
      const known = fold(
        instruction,
        args.map((each) => each.known),
      );
      if (known) value = { ...value, known, through: args.map(({ through }) => through).reduce(union) };
    }
    if (treatment === "traced" && value.known) value = { ...value, through: union(value.through, [result.index]) };
    state.set(result.index, (this.results[at] = value));
  }
}

/** After this many walks, every register that a loop writes is taken to change. */
const HOPEFUL_WALKS = 6;

export function findValues({ code }: IrFunction, treatment: Treatment = () => "plain"): Values {
  const blocks = reachableBlocks(code);
  const live = new Map([...liveRegisters(code, blocks)].map(([block, set]) => [block, set.list()]));
  const changing = new Map<BasicBlock, Set<number>>();
  const assumeChanged = (changes: (instruction: Instruction) => boolean): void => {
    for (const head of blocks) {
      const end = Math.max(...head.previous.map((each) => each.end));
      if (end <= head.start) continue;
      const written = code.slice(head.start, end).filter(changes).flatMap(registersWritten);
      changing.set(head, new Set([...(changing.get(head) ?? []), ...written.map(({ index }) => index)]));
    }
  };
  assumeChanged((instruction) => !isMove(instruction));
  for (let count = 1; ; count++) {
    const walk = new Walk(changing, treatment);
    for (const block of blocks) walk.visit(code, block, live.get(block)!);
    if (walk.isRight) return walk;
    if (count === HOPEFUL_WALKS) assumeChanged(() => true);
  }
}
