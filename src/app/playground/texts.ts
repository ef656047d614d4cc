import { defineCatalogue } from "../../ir/message.ts";

export const playgroundTexts = defineCatalogue("playground", {
  examples: "Examples",
  start: "Start here",
  casebook: "Casebook of barrier puzzles",
  bugs: "Memory bugs and races",
  correct: "Correct programs",

  welcome: "A barrier in a branch",
  "half-block-barrier": "Half a block at a barrier",
  "half-warp-barrier": "Half a warp at a barrier",
  "inactive-lanes": "Inactive lanes",
  "missing-first-thread": "The missing first thread",
  "pivot-rows": "Pivot rows",
  "scan-in-branch": "The scan in a branch",
  "no-guard-write": "Writing past the end",
  "leak-forgotten-free": "A forgotten cudaFree",
  "memcpy-in-elements": "Reading what was never written",
  "reverse-missing-barrier": "A race in shared memory",
  "histogram-not-atomic": "A histogram without atomics",
  "shuffle-mask-too-short": "A warp mask that is too short",
  "vector-add": "Vector addition",
  "matmul-tiled": "Tiled matrix multiplication",
  "bitonic-sort": "Bitonic sort",

  opening: "Opening {{address}}…",
  unreachable:
    "{{address}} could not be fetched. Check the address; a file on another site must be served with a CORS header.",
  refused: "{{address}} could not be opened: the server answered {{status}}.",
  webPage: "{{address}} is a web page, not a source file. Use the address of the raw file.",
  tooLarge: "{{address}} is larger than the {{megabytes}} MB that a source file may be.",
  dismiss: "Dismiss",
});
