import type { LocalVariable } from "../ir/program.ts";
import type { FunctionSymbol, Variable } from "./check/model/symbols.ts";
import type { SymbolTable, UnitSides } from "./link/symbol-table.ts";
import type { NameScope } from "./parse/names.ts";
import type { Token } from "./token.ts";

/** What the IR's functions and variables were made from. */
export interface Origins {
  /** By index into `Program.functions`. The compiler's own functions are absent. */
  readonly functions: Map<number, FunctionSymbol>;
  readonly locals: WeakMap<LocalVariable, Variable>;
  /** The indexes in `Program.globals` of each definition: one for each side that uses it. */
  readonly statics: Map<Variable, number[]>;
}

/** Where the front end stood at the end of the source, so that it can read one more expression. */
export interface FrontEnd {
  readonly names: NameScope;
  /** The tokens of one line with its macros expanded, or nothing where that fails. */
  expand(line: string): readonly Token[] | undefined;
}

/** What a debugger needs beyond the IR. */
export interface DebugInfo extends Origins {
  /** In the order of linking. */
  readonly units: readonly DebugUnit[];
  /** Tells which unit a symbol is of, and which definition a declaration stands for. */
  readonly symbols: SymbolTable;
}

export type DebugUnit = UnitSides & FrontEnd;
