// The part of the compiled tier that is the same for every program. This folder is AssemblyScript, which
// `npm run generate` compiles to WebAssembly. It allocates nothing: layout.ts says where everything lies.
export { access, accessEach, commonValue, fillPlanes, loanOf } from "./access";
export {
  beginLaunch,
  blocksDone,
  changesMemory,
  latestWarp,
  leaveBlock,
  limitWaiting,
  longestClock,
  placeWarps,
  poll,
  preemptWaiting,
  runBlocks,
  sampleEvery,
  stepsDone,
  stepsOfBlock,
} from "./blocks";
export { checkLoad, checkTestedLoad, widenRange } from "./checks";
export { provideCounters } from "./counters";
export { countEach, countRamp, countRequest } from "./counts";
export { applyFunction } from "./functions";
export { fusedDoubles, fusedFloats } from "./fused";
export { borrowForHost, hostCopy, hostLoad, hostStore, hostUnset, hostZero } from "./host-access";
export {
  beginOwnersOfLaunch,
  firstOwnerOfBlock,
  hasOwnersLeft,
  ownForInterpreter,
  reserveOwner,
  retryBlock,
} from "./owners";
export { checkRampLoad, storeRamp } from "./ramp-access";
export { checkActiveBounds, lanesBelow, layRamp, useRows } from "./ramps";
export { setSharedChecks } from "./shared-owners";
export { provideTrace, traceEnd } from "./trace";
export { provideUndoLog, undo } from "./undo";
export { fillBytes } from "./values";
export { combine, countHolding, fence, match, shuffle, syncWarp } from "./warp-functions";
