import { defineCatalogue } from "../../ir/message.ts";

export const synccheckText = defineCatalogue("synccheck", () => ({
  skippedTitle: "Only {{arrived}} of {{total}} threads reach this barrier",
  apartTitle: "Threads of one block wait at different barriers",
  roundsTitle: "Threads reach this barrier in different iterations",
  callsTitle: "Threads reach this barrier through different calls",
  spinningTitle: "This barrier waits for threads that spin forever",
  gridTitle: "Only {{arrived}} of {{total}} blocks reach this grid barrier",
  grid:
    "A grid barrier is for all {{total}} blocks of `{{kernel}}`, but only {{arrived}} came to the one on line " +
    "{{line}}. The rest ended without it.",
  barrier: "A barrier is for all {{total}} threads of a block, but in block {{block}} of `{{kernel}}` {{groups}}.",
  waits_one: "{{threads}} waits at the barrier on line {{line}}",
  waits_other: "{{threads}} wait at the barrier on line {{line}}",
  calledFrom: "{{waits}}, called from line {{line}}",
  inIteration: "{{waits}}, in iteration {{iteration}} of the loop on line {{line}}",
  returned: "{{threads}} returned on line {{line}} and never arrived",
  finished: "{{threads}} ran to the end of the kernel and never arrived",
  spins_one: "{{threads}} spins on line {{line}}, waiting for memory that never changes",
  spins_other: "{{threads}} spin on line {{line}}, waiting for memory that never changes",
  moreGroups_one: "1 more group is somewhere else",
  moreGroups_other: "{{count}} more groups are somewhere else",
  partedAtBranch: "They parted on line {{line}}, where `{{condition}}` is not the same for all of them.",
  partedAtLoop:
    "They parted at the loop on line {{line}}, where `{{condition}}` ends it sooner for some than for others.",
  splitNote:
    "The threads part here: `{{condition}}` is true for thread {{whenTrue}} and false for thread {{whenFalse}}.",
  switchNote: "The threads part here: threads {{whenTrue}} and {{whenFalse}} go to different cases.",

  branchFix:
    "Move the barrier out of the condition, so that every thread reaches the same one. Keep only the work inside: " +
    "`if (…) { work } __syncthreads(); if (…) { more work }`.",
  logicalFix:
    "`&&`, `||` and `?:` skip an operand for some threads. Call the barrier in a statement of its own, with the " +
    "condition inside its argument, and then test the result.",
  returnFix:
    "Do not return before a barrier. Let the spare threads stay and skip only the work: " +
    "`if (inRange) { work } __syncthreads();`.",
  loopFix:
    "Give the loop the same number of iterations in every thread of the block, and guard the work inside it. " +
    "To go on until all are done, loop on `__syncthreads_or(notDone)`.",
  callFix:
    "Call the function that holds the barrier from one place that every thread reaches. " +
    "Choose its arguments in the branches, and make the call after them.",
  gridFix:
    "Let every thread of every block reach each grid barrier, also those with no work: do not return before it, " +
    "and keep it out of conditions.",
  spinningFix:
    "The threads at the barrier cannot write what the others wait for. Set the flag or release the lock before the " +
    "barrier, or wait for it afterwards.",
  skippedOnGpu:
    "An H200 does not wait for threads that have exited, so this may seem to work. But nothing holds those threads " +
    "back, and what they should have written is missing. CUDA asks for a condition that is the same in the whole block.",
  apartOnGpu:
    "An H200 counts arrivals without asking which barrier they are at, so it lets all go on. Threads then run ahead " +
    "of data that is not ready. The behaviour is undefined, and if lanes of one warp come to wait at different " +
    "barriers, the kernel can hang.",
  hangsOnGpu: "Here lanes of one warp wait at different barriers. Such a kernel has hung an H200.",
  passedEarlier: "Earlier in this run only whole warps parted here, which does not hang it.",
  hangsLaterOnGpu:
    "An H200 does not stop at this barrier, but the behaviour is undefined from here on. The deadlock comes later, " +
    "on line {{line}}.",
  spinningOnGpu: "The kernel never ends.",
  skippedInTool: "`compute-sanitizer --tool synccheck` seldom reports a barrier that threads skip by exiting.",
  apartInTool:
    '`compute-sanitizer --tool synccheck` reports "Divergent thread(s) in block", but not where they parted.',
  roundsInTool: "`compute-sanitizer --tool synccheck` reports this only if the compiler happens to unroll the loop.",
  hangsInTool: "`compute-sanitizer --tool synccheck` may hang along with the kernel.",

  callerAbsentTitle: "A lane is missing from its own mask",
  callerAbsent:
    "In warp {{warp}} of block {{block}} of `{{kernel}}`, {{lanes}} called `{{callee}}` with the mask {{mask}}, " +
    "which names {{named}}. Every lane that makes the call must have its own bit set.",
  onlyLanes: "only {{lanes}}",
  noLane: "no lane",
  callerAbsentFix:
    "A mask has one bit for each lane that takes part; it is not a count. For the whole warp it is `0xffffffff`, " +
    "with eight f's. For part of a warp, make it with `__ballot_sync` before the branch, or from `threadIdx.x % 32`.",
  callerAbsentOnGpu: "The behaviour is undefined. It often seems to work, since the lanes happen to run together.",
  syncwarpInTool: '`compute-sanitizer --tool synccheck` reports "Invalid arguments".',
  intrinsicInTool: '`compute-sanitizer --tool synccheck` reports "Invalid arguments", but only in a build with `-G`.',

  sourceAbsentTitle: "A shuffle reads from a lane that takes no part",
  sourceAbsent:
    "In warp {{warp}} of block {{block}} of `{{kernel}}`, lane {{lane}} called `{{callee}}` to read from lane " +
    "{{source}}, {{why}}. The value that it gets is undefined.",
  neverExisted: "which does not exist in a block of {{total}} threads",
  hasExited: "which has already left the kernel",
  notInMask: "which is not in the mask {{mask}}",
  sourceAbsentFix:
    "Let all 32 lanes take part: launch whole warps, and give the spare lanes a neutral value, such as 0 for a " +
    "sum. Or keep the value in a variable, and use it only in the lanes whose source takes part.",
  sourceAbsentOnGpu: "The lane gets some value, often 0. That leaves a sum right and makes a minimum wrong.",
  sourceAbsentInTool: "`compute-sanitizer` does not report this.",

  stuckTitle: "Lanes wait forever for others in their mask",
  stuck:
    "In warp {{warp}} of block {{block}} of `{{kernel}}`, {{lanes}} called `{{callee}}` with the mask {{mask}}, and " +
    "{{missing}} never made such a call with the same mask. No thread of the block can go on.",
  otherMaskNote: "Here {{lanes}} passed the mask {{mask}}.",
  atBarrierNote: "Meanwhile this block barrier holds {{lanes}}.",
  stuckFix:
    "Every lane that a mask names must make the same kind of call with the same mask. Move the call out of the " +
    "branch, or make the mask with `__ballot_sync` before it.",
  stuckOnGpu: "The behaviour is undefined, and the kernel may hang.",

  widthTitle: "A shuffle cannot have a width of {{width}}",
  width:
    "In warp {{warp}} of block {{block}} of `{{kernel}}`, {{lanes}} called `{{callee}}` with a width of " +
    "{{width}}. The width splits the warp into equal parts, so it must be 1, 2, 4, 8, 16 or 32.",
  widthFix:
    "Round each group up to a power of two, and give its spare lanes a neutral value. Or leave the width out, and " +
    "work out the source lane yourself for `__shfl_sync`.",
  widthOnGpu: "The result is undefined. An H100 reads from the wrong lanes, as this run does, and there is no error.",
  wholeWidthOnGpu: "The result is undefined. An H100 takes the width for 32, and there is no error.",
}));
