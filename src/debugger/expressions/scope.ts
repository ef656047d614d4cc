import type { Context } from "../../compiler/check/context.ts";
import { Scope } from "../../compiler/check/model/scope.ts";
import { type Entity, inLibrary, type Variable } from "../../compiler/check/model/symbols.ts";
import type { DebugInfo, DebugUnit } from "../../compiler/debug-info.ts";
import { NameScope } from "../../compiler/parse/names.ts";
import type { LocalVariable } from "../../ir/program.ts";
import type { UserFunction } from "../symbols.ts";

/** An instruction of the user's code, as the place in which an expression is read. */
export interface CodePoint {
  readonly function: UserFunction;
  readonly index: number;
}

export interface Local {
  readonly local: LocalVariable;
  readonly variable: Variable;
}

export interface Borrowed {
  readonly name: string;
  readonly alias: string;
  readonly files?: readonly string[];
}

/** In the order of declaration. */
export function localsAt(info: DebugInfo, { function: owner, index }: CodePoint): Local[] {
  return owner.code.variables.flatMap((local) => {
    const variable = info.locals.get(local);
    return variable && local.start <= index && index < local.end ? [{ local, variable }] : [];
  });
}

/** The unit that the point is in, or else that of `main`. */
export function frontEndAt({ units, symbols, functions }: DebugInfo, point: CodePoint | undefined): DebugUnit {
  const symbol = point?.function.symbol ?? [...functions.values()].find(({ name }) => name === "main");
  const unit = symbol && symbols.unitOf(symbol);
  return units.find(({ host }) => host.index === unit?.index) ?? units[0];
}

/** The names that code at a point could use, for the checker and for the parser. */
export function scopeAt(info: DebugInfo, point: CodePoint | undefined): { cx: Context; names: NameScope } {
  const symbol = point?.function.symbol;
  const frontEnd = frontEndAt(info, point);
  const unit = symbol ? info.symbols.unitOf(symbol) : frontEnd.host;
  const locals = point ? localsAt(info, point).map(({ variable }) => variable) : [];
  const scope = new Scope("block", symbol?.scope ?? unit.global);
  scope.function = symbol;
  // The blocks' own scopes also hold the variables that are declared further down.
  for (const block of new Set(locals.toReversed().flatMap((variable) => variable.scope.chain()))) {
    if (block.kind !== "block") continue;
    scope.usings.push(...block.usings);
    for (const name of block.names())
      for (const entity of block.declared(name)) if (entity.kind !== "variable") scope.add(name, entity);
  }
  for (const [name, variable] of new Map(locals.map((each) => [each.name, each]))) scope.add(name, variable);

  const names = new NameScope(frontEnd.names);
  for (const inner of scope.chain().toReversed()) {
    if (inner === unit.global) continue;
    for (const name of inner.names()) {
      const kind = inner.declared(name)[0]?.kind;
      if (kind === "type") names.declare(name, { kind, members: frontEnd.names.find(name)?.members });
      else if (kind === "variable" || kind === "field" || kind === "expression") names.declare(name, { kind: "value" });
    }
  }
  const self = symbol?.object && symbol.body?.parameters[0];
  const body = symbol && {
    function: symbol,
    self,
    outermost: scope,
    labels: new Map(),
    ended: new Map(),
    returned: new Set<Variable>(),
  };
  return { cx: { unit, scope, body, unevaluated: true, debugging: true }, names };
}

/**
 * Lets an expression use a global name of any unit under `alias`, as gdb does. With `files`, only one that is declared
 * in them. False if there is none.
 */
export function borrowGlobal(
  { units }: DebugInfo,
  { cx, names }: ReturnType<typeof scopeAt>,
  { name, alias, files }: Borrowed,
): boolean {
  const side = units.some(({ host }) => host === cx.unit) ? "host" : "device";
  const fits = (entity: Entity): boolean => {
    const isObject = entity.kind === "variable" || entity.kind === "function";
    if (!isObject) return files === undefined && (entity.kind === "namespace" || entity.kind === "expression");
    return !inLibrary(entity) && (files?.includes(entity.at.file.name) ?? true);
  };
  const own = units.filter(({ host }) => host.index === cx.unit.index);
  for (const unit of [...own, ...units]) {
    const entities = unit[side].global.declared(name).filter(fits);
    if (entities.length === 0) continue;
    for (const entity of entities) cx.scope.add(alias, entity);
    names.declare(alias, unit.names.find(name) ?? { kind: "value" });
    return true;
  }
  return false;
}
