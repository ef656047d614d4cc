import type { Note } from "../../ir/message.ts";
import { rangeOfTokens } from "../token.ts";
import type { Macro } from "./definition.ts";
import { copyLexeme, createLexeme, type Lexeme, type Place } from "./lexeme.ts";
import type { MacroTable } from "./macro-table.ts";
import { preprocessorMessages } from "./messages.ts";
import { DYNAMIC_MACROS } from "./predefined.ts";
import { MAX_DEPTH, type Report } from "./report.ts";
import { substitute } from "./substitution.ts";

/** What expanding a macro costs, in tokens, beyond those that it gives. */
const INVOCATION_WORK = 8;

export interface Cursor {
  readonly tokens: readonly Lexeme[];
  index: number;
}

/** The text of the files, with its directives carried out. */
export interface TokenSource {
  /** Undefined at the end of the last file. */
  take(): Lexeme | undefined;
  /** The place in the current file, where a directive may stand. */
  cursor(): Cursor;
  /** The spelling of one of the `DYNAMIC_MACROS`. */
  valueOf(name: Lexeme): string;
}

/** Tokens that wait to be scanned: a macro's replacement or, with no macro, a list that is expanded on its own. */
interface Context extends Cursor {
  readonly macro: Macro | undefined;
}

export class Expander {
  private readonly source: TokenSource;
  private readonly macros: MacroTable;
  private readonly report: Report;
  private readonly contexts: Context[] = [];
  private readonly namesMacro = (token: Lexeme): boolean =>
    token.kind === "identifier" && this.macros.find(token) !== undefined;

  constructor(source: TokenSource, macros: MacroTable, report: Report) {
    this.source = source;
    this.macros = macros;
    this.report = report;
  }

  /** The next token that is not a macro. */
  next(): Lexeme | undefined {
    for (;;) {
      const token = this.contexts.length === 0 ? this.source.take() : this.nextUnexpanded();
      if (token === undefined || token.kind !== "identifier" || token.frozen) return token;
      const macro = this.macros.find(token);
      if (macro === undefined || (macro.parameters && !this.parenthesisFollows())) return token;
      if (macro.body.length === 0 && DYNAMIC_MACROS.has(token.text)) {
        const value = this.source.valueOf(token);
        return createLexeme(value.startsWith('"') ? "string" : "number", value, token, token.spaceBefore);
      }
      this.invoke(macro, token);
    }
  }

  nextUnexpanded(): Lexeme | undefined {
    const context = this.currentContext();
    if (!context) return this.source.take();
    if (context.index === context.tokens.length) return undefined;
    const token = context.tokens[context.index++];
    if (token.kind !== "identifier" || !this.macros.find(token)?.active) return token;
    const frozen = copyLexeme(token);
    frozen.frozen = true;
    return frozen;
  }

  /** Expands a list on its own. `replace` sees each resulting token, and may read on to take its operands. */
  expandAll(tokens: readonly Lexeme[], replace?: (token: Lexeme) => Lexeme): readonly Lexeme[] {
    if (!replace && !tokens.some(this.namesMacro)) return tokens;
    this.enter(tokens, undefined, tokens[0]);
    const result: Lexeme[] = [];
    for (let token = this.next(); token; token = this.next()) result.push(replace ? replace(token) : token);
    this.contexts.pop();
    return result;
  }

  private enter(tokens: readonly Lexeme[], macro: Macro | undefined, at: Lexeme): void {
    if (this.contexts.length >= MAX_DEPTH) {
      this.report.abandon(
        preprocessorMessages.message("macroDepthLimit", { limit: MAX_DEPTH }),
        rangeOfTokens(at),
        "limit",
      );
    }
    if (macro) macro.active = true;
    this.contexts.push({ tokens, macro, index: 0 });
  }

  /** Leaves the replacements that are used up. */
  private currentContext(): Context | undefined {
    for (;;) {
      const context = this.contexts.at(-1);
      if (!context?.macro || context.index < context.tokens.length) return context;
      context.macro.active = false;
      this.contexts.pop();
    }
  }

  private parenthesisFollows(): boolean {
    const { tokens, index } = this.currentContext() ?? this.source.cursor();
    return tokens[index]?.text === "(";
  }

  private invoke(macro: Macro, name: Lexeme): void {
    this.report.spend(INVOCATION_WORK, name);
    const written: Lexeme[][] = [];
    const last = macro.parameters ? this.collectArguments(macro, name, written) : name;
    if (!last) return;
    const expansions: (readonly Lexeme[] | undefined)[] = [];
    const expanded = (parameter: number): readonly Lexeme[] =>
      (expansions[parameter] ??= this.expandAll(written[parameter] ?? []));
    const place = placeOfUse(macro, name, last);
    const tokens = substitute(macro.body, { macro, place, arguments: written, expanded }, this.report);
    if (tokens.length === 0) return;
    if (tokens[0].spaceBefore !== name.spaceBefore) tokens[0] = copyLexeme(tokens[0], tokens[0], name.spaceBefore);
    this.enter(tokens, macro, name);
  }

  /** Reads `( arguments )` into `written`. Returns the `)`, or undefined after an error. */
  private collectArguments(macro: Macro, name: Lexeme, written: Lexeme[][]): Lexeme | undefined {
    const count = macro.parameters?.length ?? 0;
    this.nextUnexpanded();
    written.push([]);
    let depth = 0;
    for (let token = this.nextUnexpanded(); token; token = this.nextUnexpanded()) {
      this.report.spend(1, name);
      if (token.text === "(") depth++;
      else if (token.text === ")" && depth-- === 0) {
        const nothingGiven = written.length === 1 && written[0].length === 0;
        if (nothingGiven && count === (macro.variadic ? 1 : 0)) written.pop();
        if (written.length === count || (macro.variadic && written.length === count - 1)) return token;
        this.reportArgumentCount(macro, name, token, written);
        return undefined;
      }
      if (token.text === "," && depth === 0 && !(macro.variadic && written.length === count)) written.push([]);
      else written[written.length - 1].push(token);
    }
    // An unclosed string swallows its line's `)`, and has been reported.
    if (!this.report.fatal) {
      this.report.error(preprocessorMessages.message("unclosedArguments", { name: name.text }), rangeOfTokens(name));
    }
    return undefined;
  }

  private reportArgumentCount(macro: Macro, name: Lexeme, close: Lexeme, written: readonly Lexeme[][]): void {
    const count = (macro.parameters?.length ?? 0) - (macro.variadic ? 1 : 0);
    const args = { name: name.text, count, given: written.length };
    const { definition } = macro.origin;
    const notes: Note[] = [];
    if (!definition.library)
      notes.push({ message: preprocessorMessages.message("definedHere", args), range: definition });
    if (written.length > count && written.slice(0, -1).some(leavesBracketOpen)) {
      notes.push({ message: preprocessorMessages.message("commaInArgument") });
    }
    this.report.error(preprocessorMessages.message("argumentCount", args), rangeOfTokens(name, close), notes);
  }
}

function leavesBracketOpen(argument: readonly Lexeme[]): boolean {
  const last = argument.findLast((token) => /^(?:[[\]{}]|<+|>+)$/.test(token.text));
  return last !== undefined && /^[[{<]/.test(last.text);
}

/** A token is credited to the macro whose body spells it, unless that is the library's and the user's leads there. */
function placeOfUse(macro: Macro, name: Lexeme, last: Lexeme): Place {
  const { line, column, endLine, endColumn } = rangeOfTokens(name, last);
  const origin = macro.origin.definition.library ? (name.macro ?? macro.origin) : macro.origin;
  return { file: name.file, line, column, endLine, endColumn, macro: origin };
}
