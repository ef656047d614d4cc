import { defineCatalogue } from "../../ir/message.ts";

export const scheduleTexts = defineCatalogue("schedules", () => ({
  try: "Try other schedules",
  why: "Runs the program again with its warps and blocks in other orders.",
  outcomes: "Outcomes under other schedules",
  differ: "{{schedules}} schedules gave {{outcomes}} different results. A GPU may give any of them.",
  agree: "All {{schedules}} schedules gave the same result. That proves nothing: a GPU has many more.",
  reordered: "{{schedules}} schedules printed the same lines, in different orders.",
  schedules: "Schedule",
  use: "Use schedule {{seed}}",
  silent: "(nothing printed)",
  exited: "exit code {{code}}",
  faulted: "crashed",
  deadlock: "deadlock",
  limit: "did not finish",
  unsupported: "could not be run",
  "compile-error": "does not compile",
}));
