import { defineCatalogue } from "../../ir/message.ts";

/** For the top bar, which is there before any of the course's pages. */
export const courseLinkTexts = defineCatalogue("courseLinks", () => ({ lessons: "Lessons", author: "Author" }));
