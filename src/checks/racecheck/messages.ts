import { defineCatalogue } from "../../ir/message.ts";

export const racecheckText = defineCatalogue("racecheck", {
  warpTitle: "Lanes of one warp race on `{{name}}`",
  blockTitle: "Threads race on `{{name}}`",
  gridTitle: "Blocks race on `{{name}}`",
  streamsTitle: "Two streams race on `{{name}}`",
  hostTitle: "The host uses `{{name}}` without waiting for the GPU",
  sameValueTitle: "Several threads write the same value to `{{name}}`",
  flagTitle: "`{{name}}` is a volatile flag, not an atomic one",
  casLoopTitle: "A compare-and-swap loop starts with a plain read of `{{name}}`",

  race: "Nothing orders two accesses to `{{location}}`: {{first}}, and {{second}}.",
  read: "{{who}} reads {{what}} on line {{line}}",
  write: "{{who}} writes {{what}} on line {{line}}",
  atomic: "{{who}} updates {{what}} atomically on line {{line}}",
  it: "it",
  itAs: "it as `{{code}}`",
  inKernel: "{{thread}} of `{{kernel}}`",
  host: "the host",
  transfer: "`{{callee}}`",

  warpWhy: "They are lanes of one warp, but lanes do not run in lockstep, so either may come first.",
  blockWhy: "No barrier lies between the two, so either may come first.",
  gridWhy: "Blocks run in any order, and `__syncthreads()` does not reach from one to another.",
  streamsWhy: "They are in different streams, and no event or synchronisation makes one wait for the other.",
  hostWhy: "Launches and asynchronous copies return at once, and the host has not waited for this one.",
  lostUpdate: "Both may read the same old value, and then one update is lost.",
  sameValueWhy: "Both write the same value, so the result does not depend on which comes first.",
  flagWhy: "A fence comes before the write, so the data behind the flag is handed over safely.",
  casLoopWhy: "A stale value only costs the loop another try.",

  alsoNote: "The same goes for `{{location}}`, between lines {{first}} and {{second}}.",
  alsoSameLineNote: "The same goes for `{{location}}`, between threads on line {{first}}.",
  unfencedNote:
    "If an atomic is meant as a lock or a flag here, it needs a `__threadfence()` before the write that releases it. " +
    "An atomic alone does not order the accesses around it.",
  fenceNote:
    "A fence makes nobody wait. It only orders data ahead of an atomic or volatile flag that the other thread then reads.",
  volatileNote: "`volatile` stops the compiler from caching a value, but does not make one thread wait for another.",

  updateFix:
    "Make the update atomic, as with `atomicAdd`, or give each thread its own element and add them up afterwards.",
  overlapFix:
    "Check the index: each thread should write an element of its own. If one result is meant, let one thread write it.",
  gridOverlapFix:
    "Check that the index includes `blockIdx.x * blockDim.x`, so that each block writes elements of its own. " +
    "To combine the blocks' results, use an atomic.",
  barrierFix: "Put `{{barrier}}` between lines {{first}} and {{second}}, where every thread reaches it.",
  secondBarrierFix:
    "The barrier on line {{barrierLine}} orders only one direction. Add a `__syncthreads()` after line {{second}} too, " +
    "so that no thread comes round to line {{first}} again while another is still there.",
  stepsFix:
    "Put `{{barrier}}` between the steps, so that one is complete before the next begins. Where a step overwrites " +
    "what others read in it, read into a local variable, synchronise, and then write.",
  gridFix:
    "Write the results to a second array, or split the work into two kernels: the end of a launch is the barrier between blocks.",
  streamsFix: "Put both in one stream, or make the later one wait with `cudaEventRecord` and `cudaStreamWaitEvent`.",
  hostFix: "Call `cudaDeviceSynchronize()`, or `cudaStreamSynchronize` on that stream, before line {{line}}.",
  sameValueFix:
    "This is a common idiom. To be strictly free of races, use `atomicExch` or `atomicOr`, or let one thread write.",
  flagFix: "This is a common idiom. To be strictly free of races, write and read the flag with atomics.",
  casLoopFix:
    "This is a common idiom. To be strictly free of races, make the first read atomic too: `atomicAdd(address, 0)`.",

  warpOnGpu:
    "It often works, since a warp's lanes mostly run together. Since Volta nothing promises that, and the compiler may reorder the accesses.",
  raceOnGpu: "The result depends on timing: it may be right in small runs, and differ from one run or GPU to the next.",
  hostOnGpu: "The host usually gets there first, while the GPU is still starting.",
  idiomOnGpu: "It works on real GPUs.",
  sharedInTool: "`compute-sanitizer --tool racecheck` reports it too.",
  warpInTool: "`compute-sanitizer --tool racecheck` gives a warning for hazards within a warp.",
  sameValueInTool: "`compute-sanitizer --tool racecheck` does not report writes of the same value.",
  globalInTool: "`compute-sanitizer --tool racecheck` checks only shared memory, and misses this.",
});
