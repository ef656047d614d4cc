import * as support from "../../ir/operations/support.ts";
import { barrierBranchTo, branchTo, jumpTo } from "../control.ts";
import type { Machine } from "../machine.ts";
import { strayId } from "../memory/instructions.ts";
import type { Routine } from "../routine.ts";
import { createOp, type Handler } from "../warp.ts";
import { DeviceSegment } from "./device-segment.ts";
import { findLoops, HostRegion, LARGEST_REGION } from "./host-region.ts";
import { reachSlowly, runCallee } from "./host-support.ts";
import { findSegments } from "./segments.ts";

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

/** A part of a routine that can be compiled. */
interface Unit {
  readonly start: number;
  compile(): Handler;
}

function deviceUnits(machine: Machine, routine: Routine): Unit[] {
  return findSegments(routine).map((indices) => ({
    start: indices[0],
    compile() {
      const segment = new DeviceSegment(machine, routine, indices);
      return createHandler(segment.source(), { ...SCOPE, ...segment.scope, jumpTo, branchTo, barrierBranchTo });
    },
  }));
}

function hostUnits(machine: Machine, routine: Routine): Unit[] {
  const { code } = routine.source;
  const ranges = [...findLoops(code), [0, code.length]].filter(([start, end]) => end - start <= LARGEST_REGION);
  return ranges.map(([start, end]) => ({
    start,
    compile() {
      const region = new HostRegion(machine, routine);
      const scope = { ...SCOPE, memory: machine.memory, ops: routine.ops, sites: region.sites, reachSlowly, runCallee };
      return createHandler(region.source(start, end), scope);
    },
  }));
}

/** Has the routine count how often each part of it runs, and replace the parts that prove hot with compiled code. */
export function prepareCompilation(machine: Machine, routine: Routine, tiering: Tiering): void {
  if (tiering === "interpreter") return;
  for (const { start, compile } of (routine.source.side === "host" ? hostUnits : deviceUnits)(machine, routine)) {
    const plain = routine.ops[start];
    let runs = 0;
    routine.fastOps[start] = createOp((warp) => {
      if (++runs < THRESHOLDS[tiering]) return plain.run(warp, plain);
      const op = mayGenerateCode() ? createOp(compile()) : plain;
      routine.fastOps[start] = op;
      op.run(warp, op);
    });
  }
}
