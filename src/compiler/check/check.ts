import type { HeaderLibrary } from "../../ir/library.ts";
import { type DeclarationSyntax, lastPart } from "../parse/syntax.ts";
import type { Token } from "../token.ts";
import type { Recursion, Unit, UnitSettings } from "./context.ts";
import { implicitConversion } from "./conversions/implicit.ts";
import { define } from "./declarations/bodies.ts";
import { completeClass } from "./declarations/class-members.ts";
import { checkDeclaration } from "./declarations/declarations.ts";
import { defineVariable } from "./declarations/out-of-line.ts";
import { parameterType } from "./declarations/placeholders.ts";
import { staticVariable } from "./declarations/statics.ts";
import { checkArgument, checkValue } from "./expressions/expressions.ts";
import { Scope } from "./model/scope.ts";
import { templateArgument } from "./names/resolve.ts";
import { resolveType } from "./names/written-types.ts";
import { checkBlock } from "./statements/statements.ts";
import { constraintFailure } from "./templates/satisfaction.ts";

const RECURSION: Recursion = {
  argument: checkArgument,
  value: checkValue,
  type: resolveType,
  parameterType,
  templateArgument,
  conversion: implicitConversion,
  block: checkBlock,
  declaration: checkDeclaration,
  staticVariable,
  completeClass,
  defineVariable,
  constraint: constraintFailure,
  define,
};

export function createUnit(
  library: HeaderLibrary,
  settings: UnitSettings,
  excusedNames: Iterable<string>,
  seesExceptions: boolean,
): Unit {
  return {
    ...settings,
    check: RECURSION,
    library,
    global: new Scope("namespace"),
    diagnostics: [],
    excusedNames: new Set(excusedNames),
    laterDeclarations: new Map<string, Token>(),
    queue: [],
    waitingBodies: [],
    kernels: [],
    definitions: [],
    classes: [],
    deviceVariables: [],
    startup: [],
    usesTry: false,
    seesExceptions,
    nextId: 0,
  };
}

/** Checks all that the user wrote. What is needed of the library is checked as it is reached, here or while lowering. */
export function checkUnit(unit: Unit, declarations: readonly DeclarationSyntax[]): void {
  for (const syntax of declarations.toReversed()) {
    if ("name" in syntax && !syntax.first.file.library)
      unit.laterDeclarations.set(lastPart(syntax.name).id, lastPart(syntax.name).token);
  }
  for (const syntax of declarations) checkDeclaration({ unit, scope: unit.global }, syntax);
  for (const symbol of unit.queue) define(unit, symbol);
}
