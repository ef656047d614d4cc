import { isBarrier } from "../ir/builtins.ts";
import type { Instruction } from "../ir/instructions.ts";
import type { IrFunction, Program } from "../ir/program.ts";
import { predecessors, successors } from "../ir/flow.ts";

/** For each instruction, the nearest that every way to the end passes: Cooper, Harvey and Kennedy's method, reversed. */
function joinPoints(code: readonly Instruction[]): Int32Array {
  const end = code.length;
  const unvisited = predecessors(code);
  const postorder: number[] = [];
  const rank = new Int32Array(end + 1).fill(-1);
  const seen = new Set([end]);
  for (const path = [end]; path.length > 0;) {
    const next = unvisited[path.at(-1)!].pop();
    if (next === undefined) rank[path.at(-1)!] = postorder.push(path.pop()!);
    else if (!seen.has(next)) {
      seen.add(next);
      path.push(next);
    }
  }
  const joins = new Int32Array(end + 1).fill(-1);
  joins[end] = end;
  const meet = (a: number, b: number): number => {
    while (a !== b) {
      if (rank[a] < rank[b]) a = joins[a];
      else b = joins[b];
    }
    return a;
  };
  const order = postorder.reverse().slice(1);
  for (let changed = true; changed;) {
    changed = false;
    for (const index of order) {
      const join = successors(code, index)
        .filter((next) => joins[next] >= 0)
        .reduce(meet);
      changed ||= join !== joins[index];
      joins[index] = join;
    }
  }
  return joins;
}

/** Finds the branches that decide whether a thread comes to a block barrier. */
export class BarrierBranches {
  private readonly program: Program;
  private readonly reaching = new Set<IrFunction>();

  constructor(program: Program) {
    this.program = program;
    const deviceFunctions = program.functions.filter(({ side }) => side === "device");
    for (let known = -1; known !== this.reaching.size;) {
      known = this.reaching.size;
      for (const candidate of deviceFunctions)
        if (candidate.code.some((instruction) => this.reachesBarrier(instruction))) this.reaching.add(candidate);
    }
  }

  /** Their indices in the code. */
  of(source: IrFunction): Set<number> {
    const { code } = source;
    if (source.side === "host" || !code.some((each) => this.reachesBarrier(each))) return new Set();
    const joins = joinPoints(code);
    const decides = (branch: number): boolean => {
      const governed = new Set(successors(code, branch));
      for (const index of governed) {
        if (index === joins[branch] || index === code.length) continue;
        if (this.reachesBarrier(code[index])) return true;
        for (const next of successors(code, index)) governed.add(next);
      }
      return false;
    };
    return new Set([...code.keys()].filter((index) => code[index].op === "branch" && decides(index)));
  }

  private reachesBarrier(instruction: Instruction): boolean {
    if (instruction.op === "builtin") return isBarrier(instruction);
    if (instruction.op !== "call") return false;
    const { callee } = instruction;
    return callee.kind === "function"
      ? this.reaching.has(this.program.functions[callee.index])
      : this.reaching.size > 0;
  }
}
