import { defineCatalogue } from "../../ir/message.ts";

export const pastedMessages = defineCatalogue("pasted", () => ({
  gap: "`{{found}}` marks a gap where code was left out. Fill it in, or delete it.",
  missingMacro:
    "`{{name}}` is not part of CUDA. It is a macro that many programs define for themselves, and this one does not.",
  looseKernelCode: "These statements stand outside any function. They look like the body of a kernel.",
  looseHostCode: "These statements stand outside any function. They look like the body of `main()`.",

  addInclude: "Add `#include <{{header}}>`",
  defineMacro: "Define `{{name}}`",
  replaceWith: "Change to `{{text}}`",
  replaceCharacters: "Replace it everywhere",
  wrapInKernel: "Wrap them in a kernel",
  wrapInMain: "Wrap them in `main()`",
}));
