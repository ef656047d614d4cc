import { defineCatalogue } from "../../ir/message.ts";

export const findingTexts = defineCatalogue("findings", () => ({
  emptyTitle: "Nothing has run yet",
  emptyText:
    "Press Run, or `Ctrl+Enter`. The program runs here in your browser, and every thread is checked for barrier, race and memory bugs.",
  cleanTitle: "Nothing found",
  cleanText: "The checks found no bugs in this run. Code that did not run was not checked.",
  list: "Findings",
  diagnostics: "Compiler messages",
  occurrences_one: "once",
  occurrences_other: "{{count, number}} times",
  atLeast: "at least {{count, number}} times",
  movedLine: "This was line {{line}} when the program ran",
  goneLine: "This line has been deleted since the program ran",
  who: "Where the threads were",
  calledFrom: "in `{{function}}`, called from",
  fix: "The usual fix",
  onRealGpu: "On a real GPU",
  inRealTool: "In compute-sanitizer",
  consequences_one: "This led to 1 more finding. Fix the cause first.",
  consequences_other: "This led to {{count}} more findings. Fix the cause first.",
  writeMain: "Write a main()",
  writingMain: "Trying sizes…",
  cannotWriteMain: "No `main()` could be written: there is no kernel here that it could launch.",
  wroteMain:
    "The new `main()` is in `{{file}}`. Its sizes, inputs and launch are guesses: run it, or change them first.",
  cannotFix: "The code has changed, and this fix does not apply to it.",
  fixed: "The fix was made in `{{file}}`.",
  undoFix: "Undo",
  printed: "Printed",
  showOutput: "Show all the output",
}));
