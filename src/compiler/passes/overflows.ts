// Adds a check before each signed sum or product whose result goes on to be widened or to index memory. A hash that
// wraps and is then masked gets none. The search goes backwards from those uses, through registers and direct calls.
import type { Instruction, Operand } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { blocksOf, withReplacements } from "./blocks.ts";
import { RegisterSet } from "./register-set.ts";

const WIDENINGS = new Set(["convert.i64.i32", "convert.f32.i32", "convert.f64.i32"]);

/** A wrong operand of these gives a wrong result of the same kind. */
const CARRIERS = new Set(["move.i32", "add.i32", "sub.i32", "mul.i32", "neg.i32", "div.i32"]);

const CHECKED = {
  "add.i32": { test: "overflows.add", operator: "+" },
  "sub.i32": { test: "overflows.sub", operator: "-" },
  "mul.i32": { test: "overflows.mul", operator: "*" },
  "shl.i32": { test: "overflows.mul", operator: "*" },
} as const;

/** Adding less than this is how loops count, and is not worth a check in every round. */
const SMALL_STEP = 1024;

interface Reach {
  /** The instructions whose results matter. */
  readonly results: ReadonlySet<number>;
  /** The registers that matter on entry. */
  readonly parameters: RegisterSet;
}

class Search {
  /** The functions whose result matters to some caller. */
  readonly resultMatters = new Set<number>();
  private readonly functions: readonly IrFunction[];
  private readonly known = [new Map<number, Reach>(), new Map<number, Reach>()];

  constructor(functions: readonly IrFunction[]) {
    this.functions = functions;
  }

  reachIn(index: number, resultMatters: boolean): Reach {
    const known = this.known[Number(resultMatters)];
    if (resultMatters) this.resultMatters.add(index);
    if (!known.has(index)) {
      // That is also the answer to a recursive call, and for the library.
      known.set(index, { results: new Set(), parameters: new RegisterSet() });
      const { code, range } = this.functions[index];
      if (!range.library) known.set(index, this.follow(code, resultMatters));
    }
    return known.get(index)!;
  }

  private follow(code: readonly Instruction[], resultMatters: boolean): Reach {
    const blocks = blocksOf(code).toReversed();
    const results = new Set<number>();
    const atStart = new Map(blocks.map((block) => [block, new RegisterSet()]));
    for (let changed = true; changed;) {
      changed = false;
      for (const block of blocks) {
        const wanted = new RegisterSet();
        for (const next of block.next) wanted.addAll(atStart.get(next)!);
        for (let index = block.end - 1; index >= block.start; index--)
          if (this.stepBack(code[index], wanted, resultMatters)) results.add(index);
        if (atStart.get(block)!.addAll(wanted) && blocks.length > 1) changed = true;
      }
    }
    return { results, parameters: atStart.get(blocks.at(-1)!) ?? new RegisterSet() };
  }

  /** Tells whether the instruction's result matters. */
  private stepBack(instruction: Instruction, wanted: RegisterSet, resultMatters: boolean): boolean {
    const matters = "result" in instruction && instruction.result ? wanted.delete(instruction.result.index) : false;
    const want = (operand: Operand | undefined): void =>
      void (operand?.kind === "register" && operand.type === "i32" && wanted.add(operand.index));
    if (instruction.op === "offset") want(instruction.index);
    else if (instruction.op === "return" && resultMatters) want(instruction.value);
    else if (instruction.op === "compute") {
      const { operation, args } = instruction;
      if (WIDENINGS.has(operation) || (matters && CARRIERS.has(operation))) args.forEach(want);
    } else if (instruction.op === "call" && instruction.callee.kind === "function") {
      const { parameters } = this.reachIn(instruction.callee.index, matters);
      instruction.args.filter((_, index) => parameters.has(index)).forEach(want);
    }
    return matters;
  }
}

const i32 = (value: number): Operand => ({ kind: "constant", type: "i32", value });

/** A size such as `4 << 30`, as a product of two `int`s. Shifts with a variable mostly arrange bits, and are not checked. */
function factorsOfShift([value, count]: readonly Operand[]): Operand[] | undefined {
  if (value.kind !== "constant" || count.kind !== "constant") return undefined;
  const bits = Number(count.value);
  if (bits >= 0 && bits <= 30) return [value, i32(2 ** bits)];
  return bits === 31 && Number(value.value) === 1 ? [i32(2), i32(2 ** 30)] : undefined;
}

function checkBefore(instruction: Instruction): Instruction | undefined {
  if (instruction.op !== "compute" || !instruction.signedText) return undefined;
  const { operation, range, signedText } = instruction;
  const args = operation === "shl.i32" ? factorsOfShift(instruction.args) : instruction.args;
  if (!args) return undefined;
  const { test, operator } = CHECKED[operation as keyof typeof CHECKED];
  const isSmall = (each: Operand): boolean => each.kind === "constant" && Math.abs(Number(each.value)) < SMALL_STEP;
  if (operator !== "*" && args.some(isSmall)) return undefined;
  return { op: "check", test, args, subject: { kind: "overflow", operator, text: signedText() }, range };
}

export function checkOverflows(functions: readonly IrFunction[]): IrFunction[] {
  const search = new Search(functions);
  functions.forEach((_, index) => search.reachIn(index, false));
  return functions.map((source, at) => {
    const replacements = new Map<number, Instruction[]>();
    for (const index of search.reachIn(at, search.resultMatters.has(at)).results) {
      const check = checkBefore(source.code[index]);
      if (check) replacements.set(index, [check, source.code[index]]);
    }
    return withReplacements(source, replacements);
  });
}
