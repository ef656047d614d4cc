import type { LocalVariable, Side } from "../ir/program.ts";
import type { Unit } from "./check/context.ts";
import type { FunctionSymbol, Variable } from "./check/model/symbols.ts";
import type { NameScope } from "./parse/names.ts";
import type { Token } from "./token.ts";

/** What the IR's functions and variables were made from. */
export interface Origins {
  /** By index into `Program.functions`. The compiler's own functions are absent. */
  readonly functions: Map<number, FunctionSymbol>;
  readonly locals: WeakMap<LocalVariable, Variable>;
}

/** Where the front end stood at the end of the source, so that it can read one more expression. */
export interface FrontEnd {
  readonly names: NameScope;
  /** The tokens of one line with its macros expanded, or nothing where that fails. */
  expand(line: string): readonly Token[] | undefined;
}

/** What a debugger needs beyond the IR. */
export interface DebugInfo extends Origins, FrontEnd {
  readonly units: Readonly<Record<Side, Unit>>;
}
