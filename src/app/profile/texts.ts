import { defineCatalogue } from "../../ir/message.ts";

export const profileTabTexts = defineCatalogue("profile-tab", () => ({
  start: "Run and profile",
  again: "Profile again",
  stale: "The program or its input has changed since this profile.",
  emptyTitle: "Why is my kernel slow?",
  emptyText: "A profile counts what each line does with memory and with its warps, and points out what is wasted.",
  launches: "Launches",
  changes: "Since the last profile",
  change: "{{label}}: {{to, number}}, from {{from, number}}",
  allCounts: "All counts",
  byLine: "Counts by line",
  number: "{{value, number}}",
  terms:
    "A request is one access by one warp. Global memory answers it in sectors of 32 bytes. Shared memory answers it in passes, called wavefronts, and a bank conflict is one pass more than is needed.",
  sectorPicture:
    "One warp's lanes, and the {{cost}} sectors of 32 bytes that they touch. Only the filled parts are used.",
  bankPicture: "One warp's lanes, and the 32 banks. The busiest bank is asked for {{cost}} different words.",
}));
