import { defineCatalogue } from "../../ir/message.ts";

export const initcheckText = defineCatalogue("initcheck", {
  readTitle: "`{{name}}` is read before it is written",
  copyTitle: "Unwritten parts of `{{name}}` are copied to the host",
  read: "{{actor}} read {{what}}, but nothing had written it.",
  atomic: "{{actor}} updated {{what}}, but nothing had given it a first value.",
  copy: "`{{callee}}` copied `{{location}}` to the host, but nothing had written it.",
  paddingTitle: "The padding in `{{name}}` is never written",
  readPadding: "{{actor}} read {{what}} as a whole, padding included.",
  copyPadding: "`{{callee}}` copied `{{location}}` to the host, padding included.",
  padding: "Writing a struct field by field leaves the bytes between and after its fields unwritten.",
  noneWritten: "No part of `{{name}}` had been written.",
  someUnwritten: "Of its {{length}} elements, `{{name}}` had no value yet in {{elements}}.",

  sharedFix:
    "Shared memory starts with leftovers, in every block. Have the block's threads write every element that will be " +
    "read, edges and spare threads' elements included, and then call `__syncthreads()`.",
  noneWrittenFix:
    "`cudaMalloc` does not clear memory. Copy the input to it with `cudaMemcpy`, or clear it with `cudaMemset`, before the launch.",
  managedFix: "`cudaMallocManaged` does not promise cleared memory. Give it its first values before they are used.",
  heapFix: "`malloc` and `new` do not clear memory. Write each element before it is read.",
  inElementsFix:
    "Exactly {{length}} bytes were written, one for each element. Sizes are in bytes: pass `n * sizeof({{type}})` to " +
    "`cudaMemcpy` and `cudaMemset`.",
  partlyWrittenFix: "Check the size of the copy, or the range of the kernel, that should have filled it.",
  copyFix:
    "Check that the kernel ran, that it was given this pointer, and that its threads cover every element. " +
    "If only a part is meant to be filled, copy only that part.",
  paddingFix:
    "The values are not affected. To keep the report clean, clear the memory with `cudaMemset` after allocating it.",

  globalOnGpu: "Fresh device memory is often zero, so this may work until the memory is reused.",
  paddingOnGpu: "It does no harm, unless the bytes are compared, hashed or saved.",
  sharedOnGpu: "The thread gets whatever an earlier block or kernel left there.",
  globalInTool: "`compute-sanitizer --tool initcheck` reports it too.",
  sharedInTool: "`compute-sanitizer --tool initcheck` checks only global memory, and misses this.",
});
