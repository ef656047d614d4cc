import type { Diagnostic } from "../ir/message.ts";
import { checkUnit, createUnit } from "./check/check.ts";
import type { Unit } from "./check/context.ts";
import type { FrontEnd } from "./debug-info.ts";
import { createParser, translationUnit } from "./parse/parse.ts";
import { preprocess, type PreprocessOptions } from "./preprocess/preprocess.ts";
import type { Token } from "./token.ts";
import { unfinishedCode } from "./unfinished-code.ts";

export type CompileOptions = Omit<PreprocessOptions, "device">;

export interface Analysis {
  readonly tokens: readonly Token[];
  /** Absent where the source could not be read well enough to check it. */
  readonly unit?: Unit;
  readonly frontEnd?: FrontEnd;
  readonly mentionsCudaArch: boolean;
}

/** `exceptions` is the member that makes a stream throw. */
const EXCEPTION_WORDS = new Set(["try", "set_terminate", "exceptions"]);

const seesExceptions = ({ text }: Token): boolean => EXCEPTION_WORDS.has(text);

/** Preprocesses, parses and checks the source for one side. Each stage adds its own list to `reports`. */
export function analyze(options: PreprocessOptions, reports: Diagnostic[][]): Analysis {
  const { tokens, diagnostics, fatal, mentionsCudaArch, expand } = preprocess(options);
  reports.push(diagnostics);
  if (fatal) return { tokens, mentionsCudaArch };
  const parser = createParser(tokens);
  reports.push(parser.diagnostics);
  const declarations = translationUnit(parser);
  const unfinished = unfinishedCode(tokens, parser.diagnostics);
  if (unfinished) reports.splice(-1, 1, [...parser.diagnostics.filter(({ range }) => !range.library), unfinished]);
  if (unfinished || reports.flat().some(({ cause }) => cause)) return { tokens, mentionsCudaArch };
  const unit = createUnit(options.library, parser.skippedNames, tokens.some(seesExceptions));
  reports.push(unit.diagnostics);
  checkUnit(unit, declarations);
  return { tokens, unit, frontEnd: { names: parser.userNames, expand }, mentionsCudaArch };
}
