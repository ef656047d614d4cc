import type { Instruction, Register } from "../../ir/instructions.ts";
import { barrierBranchTo, branchTo, jumpTo } from "../control.ts";
import { registersRead, registersWritten, successors } from "../../ir/flow.ts";
import type { Machine } from "../machine.ts";
import type { Routine } from "../routine.ts";
import type { Handler } from "../warp.ts";
import { generate } from "./generate.ts";
import { LaneCode } from "./lane-code.ts";
import type { Segment } from "./segments.ts";

function ending({ source, barrierBranches }: Routine, last: number): string {
  const instruction: Instruction = source.code[last];
  if (instruction.op === "jump") return `jumpTo(warp, ${Number(instruction.target)});`;
  if (instruction.op !== "branch") return "";
  const follow = barrierBranches.has(last) ? "barrierBranchTo" : "branchTo";
  return `${follow}(warp, taken, ${Number(instruction.whenTrue)}, ${Number(instruction.whenFalse)});`;
}

/** Runs a segment lane by lane, then reports its loads in order. */
export function compileSegment(machine: Machine, routine: Routine, segment: Segment): Handler {
  const { code } = routine.source;
  const lanes = new LaneCode(machine, routine, 1);
  const last = segment.at(-1)!;
  const inputs = new Map<number, Register>();
  const outputs = new Map<number, Register>();
  const statements = segment.map((index) => {
    const instruction = code[index];
    for (const read of registersRead(instruction)) if (!outputs.has(read.index)) inputs.set(read.index, read);
    for (const result of registersWritten(instruction)) outputs.set(result.index, result);
    if (instruction.op === "branch")
      return `taken |= +(${lanes.scalar.halves(instruction.condition)[0]} !== 0) << lane;`;
    return instruction.op === "jump" ? "" : lanes.instruction(index);
  });
  const needed = [...outputs.values()].filter(({ index }) =>
    successors(code, last).some((next) => routine.liveness.isLive(index, next)),
  );
  const reports = segment.flatMap((index, at) => {
    const stand = `warp.clock = clock + ${at}; warp.pc = ${index + 1};`;
    const [load, check] = [lanes.loads, lanes.checks].map((all) => all.findIndex((each) => each.index === index));
    if (load >= 0) lanes.scope[`plan${load}`] = lanes.loads[load].plan;
    return [
      load < 0 ? "" : `${stand} access${load}.lanes = active; access${load}.publish(warp, plan${load}, 0, 0);`,
      check < 0 ? "" : `if (check${check}.failed[0] !== 0) { ${stand} check${check}.report(warp, 0); }`,
    ];
  });
  const interpret = "return plain.run(warp, plain);";
  // The interpreter could end the warp's turn at a load or a back edge, so there it must be the one to run.
  const mayYield = lanes.loads.length > 0 || segment.slice(0, -1).some((index) => code[index].op === "jump");
  const body = `const { clock } = warp;
    ${mayYield ? `if (clock + ${segment.length} >= warp.sliceEnd || warp.polled) ${interpret}` : ""}
    let taken = 0;
    ${lanes.forEachLane(statements.join("\n"), [...inputs.values()], needed, interpret)}
    ${reports.join("\n")}
    warp.clock = clock + ${segment.length - 1}; warp.pc = ${last + 1};
    ${ending(routine, last)}`;
  return generate("warp", body, { ...lanes.scope, plain: routine.ops[segment[0]], jumpTo, branchTo, barrierBranchTo });
}
