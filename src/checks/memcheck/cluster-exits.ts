import type { Program } from "../../ir/program.ts";
import type { WarpAccess } from "../../machine/observer.ts";
import type { Block, Launch } from "../../machine/views.ts";
import { CauseList } from "../ledger.ts";
import type { Check, Ledger } from "../ledger.ts";
import { callsAny, describeUse, type Use, useByKernel } from "../streams/uses.ts";
import { memcheckText as text } from "./messages.ts";

function hasExited({ warps }: Block): boolean {
  return warps.every(({ exits, existing }) => exits.reduce((all, { lanes }) => all | lanes, 0) === existing);
}

/**
 * Finds a block that may end while another block of its cluster still uses its shared memory. Where it did end first in
 * this run, the access is an invalid one, which the machine reports.
 */
export function createClusterExitCheck(ledger: Ledger, program: Program | undefined): Check {
  const causes = new CauseList(ledger);
  /** By the owner of the memory: the first use by another block since their last barrier. */
  const uses = new Map<Block, Use>();
  /** Their blocks may wait for one another with flags. */
  const fenced = new WeakSet<Launch>();

  function access(made: WarpAccess): void {
    const owner = made.allocation.block;
    if (owner && owner !== made.warp.block && !uses.has(owner)) uses.set(owner, useByKernel(made, made.lanes));
  }

  function blockEnd(owner: Block): void {
    const use = uses.get(owner);
    uses.delete(owner);
    if (!use || !hasExited(owner) || fenced.has(owner.launch)) return;
    const cause = causes.cause(owner.launch.name, () => ({
      ...describeUse(use, text.message("mayHaveEnded", { block: owner.index })),
      title: text.message(use.writes ? "writeTitle" : "readTitle", { where: text.message("inEndedBlock") }),
      fix: text.message("endedBlockFix"),
      onRealGpu: text.message("endedBlockOnGpu"),
      blames: `cluster ${owner.launch.name}`,
    }));
    cause.tally.count(1, use.block);
  }

  const observer: Check["observer"] = {
    access,
    blockEnd,
    fence: ({ block }) => void fenced.add(block.launch),
    clusterMeet(blocks) {
      for (const block of blocks) uses.delete(block);
    },
    // Launches with clusters are not compiled.
    cleanBlocks() {},
  };
  return { observer: callsAny(program, ["cluster.map"]) ? observer : {}, drafts: () => causes.drafts() };
}
