import { type Diagnostic, defineCatalogue } from "../ir/message.ts";
import type { SourceRange } from "../ir/source.ts";

/** Of brackets and statements, and of template instantiations. */
export const MAX_NESTING = 256;

/**
 * Abandons the statement or declaration at hand; whoever catches it records the diagnostic and goes on. Without a
 * diagnostic, it is the echo of an error that is already recorded. Not an `Error`: trial parses and template
 * substitution throw many, and need no stack trace.
 */
export class Rejection {
  readonly diagnostic: Diagnostic | undefined;
  /** What to record in its place. A substitution that fails records nothing, and sees only the ordinary error. */
  readonly shown: Diagnostic | undefined;

  constructor(diagnostic?: Diagnostic, shown?: Diagnostic) {
    this.diagnostic = diagnostic;
    this.shown = shown;
  }
}

/** Chrome and Node throw a `RangeError` when their stack is full, and Firefox an `InternalError`. */
export const isStackOverflow = (thrown: unknown): boolean =>
  thrown instanceof Error && /call stack|too much recursion/i.test(thrown.message);

export const compilerMessages = defineCatalogue("compiler", () => ({
  unsupported: "Warpscope cannot run this: it does not support {{construct}}. The code may well be valid CUDA.",
  noUnits: "No file of this project is compiled. Choose a .cu, .cpp or .c file for the build.",
  unfinishedBeforeInclude:
    "An `#include` follows before this code is finished. Add the `;`, `}` or `#` that is missing, or move the `#include` to the top of the file.",
  tooComplex: "This code is nested too deeply for Warpscope's compiler. Split the longest expression or statement.",
  macroDefinedHere: "This comes from the macro `{{name}}`, defined here.",
}));

export function unsupported(construct: string, range: SourceRange): Diagnostic {
  const message = compilerMessages.message("unsupported", { construct });
  return { severity: "error", cause: "unsupported", message, range, notes: [] };
}
