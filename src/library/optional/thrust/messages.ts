import { defineCatalogue } from "../../../ir/message.ts";

/** What a sort takes its memory for. */
export const thrustText = defineCatalogue("thrust", () => ({
  elements_one: "1 element of {{size}} bytes",
  elements_other: "{{count}} elements of {{size}} bytes each",
  sizeAdvice: "The call counts elements, and `cudaMalloc` counts bytes. Check both.",
}));
