import * as support from "../../ir/operations/support.ts";
import { barrierBranchTo, branchTo, jumpTo } from "../control.ts";
import type { Machine } from "../machine.ts";
import { strayId } from "../memory/instructions.ts";
import type { Routine } from "../routine.ts";
import { createOp, type Handler } from "../warp.ts";
import { findSegments, segmentSource } from "./device-segment.ts";
import { findLoops, HostRegion, LARGEST_REGION } from "./host-region.ts";
import { reachSlowly, runCallee } from "./host-support.ts";

/** How often code runs before it is compiled. `eager` compiles all code at once, which is for testing the tier. */
const THRESHOLDS = { adaptive: 300, eager: 1 } as const;

export type Tiering = keyof typeof THRESHOLDS | "interpreter";

let codeGenerationAllowed: boolean | undefined;

/** A content security policy can forbid it. */
function mayGenerateCode(): boolean {
  try {
    codeGenerationAllowed ??= new Function("return true")() as boolean;
  } catch {
    codeGenerationAllowed = false;
  }
  return codeGenerationAllowed;
}

function createHandler(body: string, scope: Readonly<Record<string, unknown>>): Handler {
  const names = Object.keys(scope).join(", ");
  return new Function("scope", `"use strict"; const { ${names} } = scope; return (warp) => {\n${body}\n};`)(scope);
}

const SCOPE = { support: Object.freeze({ ...support }), strayId };

function compileSegment(machine: Machine, routine: Routine, start: number, end: number): Handler {
  return createHandler(segmentSource(machine, routine, start, end), { ...SCOPE, jumpTo, branchTo, barrierBranchTo });
}

function compileRegion(machine: Machine, routine: Routine, start: number, end: number): Handler {
  const region = new HostRegion(machine, routine);
  const scope = { ...SCOPE, memory: machine.memory, ops: routine.ops, sites: region.sites, reachSlowly, runCallee };
  return createHandler(region.source(start, end), scope);
}

function hostRegions({ source: { code } }: Routine): { start: number; end: number }[] {
  const regions = [...findLoops(code), [0, code.length]].map(([start, end]) => ({ start, end }));
  return regions.filter(({ start, end }) => end - start <= LARGEST_REGION);
}

/** Has the routine count how often each part of it runs, and replace the parts that prove hot with compiled code. */
export function prepareCompilation(machine: Machine, routine: Routine, tiering: Tiering): void {
  if (tiering === "interpreter") return;
  const [find, compile] =
    routine.source.side === "host" ? [hostRegions, compileRegion] : [findSegments, compileSegment];
  for (const { start, end } of find(routine)) {
    const plain = routine.ops[start];
    let runs = 0;
    routine.fastOps[start] = createOp((warp) => {
      if (++runs < THRESHOLDS[tiering]) return plain.run(warp, plain);
      const op = mayGenerateCode() ? createOp(compile(machine, routine, start, end)) : plain;
      routine.fastOps[start] = op;
      op.run(warp, op);
    });
  }
}
