// The part of the compiled tier that is the same for every program. This folder is AssemblyScript, which
// `npm run generate` compiles to WebAssembly. It allocates nothing: layout.ts says where everything lies.
export { access, accessEach, commonValue, fillPlanes, loanOf } from "./access";
export {
  beginLaunch,
  blocksDone,
  leaveBlock,
  limitWaiting,
  longestClock,
  poll,
  runBlocks,
  stepsDone,
  stepsOfBlock,
  warp,
} from "./blocks";
export { checkLoad, widenRange } from "./checks";
export { fusedDoubles, fusedFloats } from "./fused";
export { hostCopy, hostLoad, hostStore, hostUnset, hostZero } from "./host-access";
export {
  beginOwnersOfBlock,
  beginOwnersOfLaunch,
  firstOwnerOfBlock,
  hasOwnersLeft,
  ownForInterpreter,
  reserveOwner,
} from "./owners";
export { setRacesMatter } from "./shared-owners";
export { provideUndoLog, undo } from "./undo";
export { fillBytes } from "./values";
export { combine, countHolding, shuffle, syncWarp } from "./warp-functions";
