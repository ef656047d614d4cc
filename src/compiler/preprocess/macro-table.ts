import { type Postponed, rangeOfTokens } from "../token.ts";
import { type Macro, parseDefinition } from "./definition.ts";
import { type Lexeme, spell } from "./lexeme.ts";
import { preprocessorMessages } from "./messages.ts";
import { CUDA_KEYWORD_MACROS, DEFINED_WITHOUT_BODY } from "./predefined.ts";
import type { Report } from "./report.ts";

/** The macros by which a program configures the library. */
const SETTINGS = new Set(["NDEBUG", "_USE_MATH_DEFINES"]);

/** Most of the library's macros are never used, and so never read. */
type Entry = Macro | ((name: string) => Macro | undefined);

/**
 * Users see every macro, but the library sees only its own. Real headers protect themselves from `#define N 100`
 * with reserved names; ours can keep readable ones.
 */
export class MacroTable {
  private readonly report: Report;
  private readonly forUser = new Map<string, Entry>();
  private readonly forLibrary = new Map<string, Entry>();
  private readonly pushed = new Map<string, (Entry | undefined)[]>();

  constructor(report: Report) {
    this.report = report;
  }

  find(name: Lexeme): Macro | undefined {
    const entry = (name.fromLibrary ? this.forLibrary : this.forUser).get(name.text);
    return typeof entry === "function" ? entry(name.text) : entry;
  }

  isDefined(name: Lexeme): boolean {
    if (this.find(name) !== undefined || DEFINED_WITHOUT_BODY.has(name.text)) return true;
    return (
      CUDA_KEYWORD_MACROS.has(name.text) &&
      ["__CUDACC__", "__CUDA_RUNTIME_H__"].some((each) => this.libraryDefines(each))
    );
  }

  libraryDefines(name: string): boolean {
    return this.forLibrary.has(name);
  }

  define(name: Lexeme, written: readonly Lexeme[]): void {
    const macro = parseDefinition(name, written, this.report);
    if (!macro) return;
    const earlier = this.usersOwn(name.text);
    if (earlier && !name.fromLibrary && spell(earlier.written) !== spell(written)) {
      const args = { name: name.text };
      const note = { message: preprocessorMessages.message("definedHere", args), range: earlier.origin.definition };
      this.report.warn(preprocessorMessages.message("redefined", args), rangeOfTokens(name), [note]);
    }
    for (const table of this.tablesChangedBy(name)) table.set(name.text, macro);
  }

  defineUnread(macros: Postponed): void {
    const { names } = macros;
    const known = new Map<string, Macro | undefined>();
    const entry = (name: string): Macro | undefined => {
      if (!known.has(name)) {
        const line = macros.tokens(macros.pieceOf(name)) as readonly Lexeme[];
        known.set(name, parseDefinition(line[0], line.slice(1, -1), this.report));
      }
      return known.get(name);
    };
    for (let index = 0; index < names.length; index++) {
      this.forLibrary.set(names[index], entry);
      if (!this.usersOwn(names[index])) this.forUser.set(names[index], entry);
    }
  }

  undefine(name: Lexeme): void {
    for (const table of this.tablesChangedBy(name)) table.delete(name.text);
  }

  /** `#pragma push_macro` */
  push(name: string): void {
    const stack = this.pushed.get(name) ?? [];
    stack.push(this.forUser.get(name));
    this.pushed.set(name, stack);
  }

  /** `#pragma pop_macro` */
  pop(name: string): void {
    const stack = this.pushed.get(name);
    if (!stack?.length) return;
    const macro = stack.pop();
    if (macro) this.forUser.set(name, macro);
    else this.forUser.delete(name);
  }

  private usersOwn(name: string): Macro | undefined {
    const macro = this.forUser.get(name);
    return typeof macro === "function" || macro?.origin.definition.library ? undefined : macro;
  }

  private tablesChangedBy(name: Lexeme): Map<string, Entry>[] {
    if (SETTINGS.has(name.text)) return [this.forUser, this.forLibrary];
    if (!name.fromLibrary) return [this.forUser];
    // A header's `#ifndef MIN` cannot see the user's `MIN`, and must not replace it.
    return this.usersOwn(name.text) ? [this.forLibrary] : [this.forUser, this.forLibrary];
  }
}
