import { defineCatalogue } from "../../../ir/message.ts";

export const pictureTexts = defineCatalogue("pictures", () => ({
  block: "The block's {{threads}} threads, a warp to a row, marked by where each one is",
  warp: "warp {{warp}}",

  strip: "{{name}}: {{length, number}} × {{type}}",
  "strip-stray": "outside the allocation: {{elements}}",
  "strip-unwritten": "never written: {{elements}}",
  "strip-freed": "used after it was freed: {{elements}}",
  "strip-misaligned": "misaligned: {{elements}}",

  race: "Two accesses to {{location}} with nothing to order them",
  unordered: "Nothing orders these two, so either may come first",
  read: "read",
  write: "write",
  atomic: "atomic",

  lifetimes: "Device allocations from the start of the run to its end",
  bytes: "{{bytes, number}} B",
  lived: "line {{allocated}} to line {{freed}}",
  leaked: "line {{allocated}}, never freed",
  omitted: "and {{count, number}} more",
  start: "start",
  end: "exit",

  mask: "The lanes of warp {{warp}} against the mask {{mask}}",
  lane: "lane",
  inMask: "in the mask",
  callers: "made the call",
  faulty: "at fault",
  lanes: "{{row}}: {{lanes}}",
  gone: "A dashed lane has exited or never existed.",
}));
