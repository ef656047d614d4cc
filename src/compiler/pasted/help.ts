import type { Diagnostic } from "../../ir/message.ts";
import type { SourceRange } from "../../ir/source.ts";
import type { Unit } from "../check/context.ts";
import { gapAt } from "../parse/gaps.ts";
import type { Token } from "../token.ts";
import { looseStatements } from "./loose-statements.ts";
import { missingNames } from "./missing-names.ts";

const startsWithin = ({ file, line }: SourceRange, outer: SourceRange): boolean =>
  file === outer.file && line >= outer.line && line <= outer.endLine;

/** What an error with a fix says is missing: a header or a macro. */
function remedyOf({ message: { key, args }, range }: Diagnostic): string | undefined {
  const what = key === "checker:missingInclude" ? args?.header : key === "pasted:missingMacro" ? args?.name : undefined;
  return what === undefined ? undefined : `${range.file} ${String(what)}`;
}

/**
 * No kernel is variadic, so a `...` among its parameters stands for more of them.
 * The checker says so only if the others are sound.
 */
function gapsInKernelHeads(tokens: readonly Token[]): Diagnostic[] {
  let isInHead = false;
  return tokens.flatMap((token, index) => {
    isInHead = token.text === "__global__" || (isInHead && token.text !== "{" && token.text !== ";");
    return isInHead && token.text === "..." && "(,".includes(tokens[index - 1].text) ? gapAt(token) : [];
  });
}

/**
 * Turns a unit's errors into what someone who has pasted a snippet needs: each missing header and macro once, and one
 * offer to wrap loose statements in place of the errors that each of them gave.
 */
export function withHelpForPastedCode(all: readonly Diagnostic[], tokens: readonly Token[], unit: Unit): Diagnostic[] {
  const own = tokens.filter(({ file, kind }) => !file.library && kind !== "end");
  const loose = looseStatements(own, unit);
  const missing = missingNames(own, unit);
  const gaps = all.some(({ message }) => message.key === "checker:kernelVariadic") ? [] : gapsInKernelHeads(own);
  const macros = new Set(
    missing.filter(({ message }) => message.key === "pasted:missingMacro").map(({ message }) => message.args?.name),
  );
  const isEcho = (each: Diagnostic): boolean => {
    const { message, range } = each;
    if (/^checker:(undeclared|missingInclude)/.test(message.key) && macros.has(message.args?.name)) return true;
    if (remedyOf(each) || /^(pasted|preprocessor):/.test(message.key)) return false;
    return loose.some((run) => startsWithin(range, run.range));
  };
  const remedies = new Set<string>();
  const isFirst = (each: Diagnostic): boolean => {
    const remedy = remedyOf(each);
    return remedy === undefined || (!remedies.has(remedy) && Boolean(remedies.add(remedy)));
  };
  return [...loose, ...missing, ...gaps, ...all.filter((each) => !isEcho(each))].filter(isFirst);
}
