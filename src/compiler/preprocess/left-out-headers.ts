import type { Diagnostic } from "../../ir/message.ts";
import type { SourceRange } from "../../ir/source.ts";
import { preprocessorMessages } from "./messages.ts";

/** An `#include` of a real header that we lack. */
export interface LeftOutHeader {
  readonly feature: string;
  readonly path: string;
  readonly range: SourceRange;
}

/**
 * Any error may come from what such a header would have declared, so none is blamed on the program. If the first
 * error does not already name what we lack, the headers are refused, with that error as a note.
 */
export function blameLeftOut(headers: readonly LeftOutHeader[], all: Diagnostic[]): Diagnostic[] {
  const first = all.find(({ severity }) => severity === "error");
  if (headers.length === 0 || !first || first.cause) return all;
  const note = {
    message: preprocessorMessages.message("withoutHeader", { problem: first.message }),
    range: first.range,
  };
  return headers.map(({ range, ...args }) => ({
    severity: "error",
    cause: "unsupported",
    message: preprocessorMessages.message("lackedHeader", args),
    range,
    notes: [note],
  }));
}
