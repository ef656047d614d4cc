import { findLoops } from "../../ir/flow.ts";
import type { Machine } from "../machine.ts";
import { storeMark } from "../memory/marks.ts";
import type { Routine } from "../routine.ts";
import { createOp, type Handler, type Op } from "../warp.ts";
import { compileLoop, findPrivateLoops } from "./device-loop.ts";
import { compileSegment } from "./device-segment.ts";
import { generate, mayGenerateCode } from "./generate.ts";
import { HostRegion, LARGEST_REGION } from "./host-region.ts";
import { reachSlowly, reportAt, runCallee, standAt } from "./host-support.ts";
import { findSegments } from "./segments.ts";

/** How often code runs before it is compiled. `eager` compiles all code at once, which is for testing the tier. */
const THRESHOLDS = { adaptive: 300, eager: 1 } as const;

/** In instructions. Finding where registers are live takes time that grows as the square of this. */
const LARGEST_FUNCTION = 10_000;

export type Tiering = keyof typeof THRESHOLDS | "interpreter";

/** An op that runs as `ops[start]` does now until it proves hot, and then puts compiled code in its own place. */
function compileWhenHot(ops: Op[], start: number, threshold: number, compile: () => Handler): void {
  const plain = ops[start];
  let runs = 0;
  ops[start] = createOp((warp) => {
    if (++runs < threshold) return plain.run(warp, plain);
    const op = (ops[start] = mayGenerateCode() ? createOp(compile()) : plain);
    op.run(warp, op);
  });
}

function prepareDevice(machine: Machine, routine: Routine, threshold: number): void {
  const { fastOps } = routine;
  const loops = findPrivateLoops(routine);
  const loopStarts = new Set(loops.map(({ start }) => start));
  // The segments at the top of whole loops, for the times when those cannot run.
  const tops = [...routine.ops];
  for (const segment of findSegments(routine, loopStarts)) {
    const [start] = segment;
    // Those within a whole loop wait longer, since they are seldom needed once it is compiled.
    const inLoop = loops.some((loop) => loop.start <= start && start < loop.end);
    const compile = (): Handler => compileSegment(machine, routine, segment);
    compileWhenHot(loopStarts.has(start) ? tops : fastOps, start, inLoop ? 3 * threshold - 2 : threshold, compile);
  }
  for (const loop of loops) {
    const top: Handler = (warp) => tops[loop.start].run(warp, tops[loop.start]);
    compileWhenHot(fastOps, loop.start, threshold, () => compileLoop(machine, routine, loop, top));
  }
}

function prepareHost(machine: Machine, routine: Routine, threshold: number): void {
  const { code } = routine.source;
  const ranges = [...findLoops(code), [0, code.length] as const].filter(
    ([start, end]) => end - start <= LARGEST_REGION,
  );
  for (const [start, end] of new Map(ranges)) {
    compileWhenHot(routine.fastOps, start, threshold, () => {
      const region = new HostRegion(machine, routine);
      const { sites, subjects } = region;
      const calls = { reachSlowly, reportAt, runCallee, standAt, storeMark };
      const scope = { memory: machine.memory, ops: routine.ops, sites, subjects, ...calls };
      return generate("warp", region.source(start, end), scope);
    });
  }
}

/** Has the routine count how often each part of it runs, and replace the parts that prove hot with compiled code. */
export function prepareCompilation(machine: Machine, routine: Routine, tiering: Tiering): void {
  const { side, code } = routine.source;
  if (tiering === "interpreter" || code.length > LARGEST_FUNCTION) return;
  (side === "host" ? prepareHost : prepareDevice)(machine, routine, THRESHOLDS[tiering]);
}
