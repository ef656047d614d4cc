import { defineCatalogue } from "../../ir/message.ts";

export const offlineTexts = defineCatalogue("offline", () => ({
  ready: "Works offline",
  newVersion: "A new version of Warpscope is ready. Your code and progress are kept.",
  update: "Update now",
  later: "Later",
}));
