import { DESTRUCTOR } from "../../parse/syntax.ts";
import type { ClassSymbol, FunctionSymbol } from "./symbols.ts";
import { innermostElement, parameterKey, type Type } from "./types.ts";

export interface BasePath {
  readonly offset: number;
  /** Steps of inheritance; 0 for the class itself. */
  readonly distance: number;
  readonly isPublic: boolean;
}

export function pathToBase(derived: ClassSymbol, base: ClassSymbol): BasePath | undefined {
  if (derived === base) return { offset: 0, distance: 0, isPublic: true };
  for (const direct of derived.bases) {
    const rest = pathToBase(direct.symbol, base);
    if (!rest) continue;
    const isPublic = rest.isPublic && direct.visibility === "public";
    return { offset: direct.offset + rest.offset, distance: rest.distance + 1, isPublic };
  }
  return undefined;
}

export function withBases(symbol: ClassSymbol): ClassSymbol[] {
  return [symbol, ...symbol.bases.flatMap((base) => withBases(base.symbol))];
}

export const isPolymorphic = (symbol: ClassSymbol): boolean => symbol.virtuals.length > 0;

export function isEmpty(symbol: ClassSymbol): boolean {
  return symbol.fields.length === 0 && !isPolymorphic(symbol) && symbol.bases.every((base) => isEmpty(base.symbol));
}

/** What an overrider has in common with the function that it overrides. */
export function overrideKey(method: FunctionSymbol): string {
  return `${method.name}(${parameterKey(method.type)})${method.object?.type.const ? "const" : ""}`;
}

/** Where the class that `overridden` returns lies within the one that its overrider returns. */
export function covariantOffset(overrider: FunctionSymbol, overridden: FunctionSymbol): number {
  const [derived, base] = [overrider, overridden].map(({ type: { result } }) =>
    "to" in result && result.to.kind === "class" ? result.to.symbol : undefined,
  );
  return (derived && base && pathToBase(derived, base)?.offset) ?? 0;
}

/** The words before a virtual table's first slot. The first two are the class's own `operator delete`s, or null. */
export const TABLE_HEADER = ["delete", "sizedDelete", "size", "offsetToWhole", "type"] as const;

export interface VirtualTable {
  /** Of its pointer within the whole object. */
  readonly offset: number;
  /** Each final overrider, and where its `this` lies within the whole object. */
  readonly slots: readonly {
    readonly method: FunctionSymbol;
    readonly offset: number;
    readonly resultOffset?: number;
  }[];
}

/** One for the class and its primary bases, and one for each other polymorphic base. */
export function virtualTables(whole: ClassSymbol): VirtualTable[] {
  const tables: VirtualTable[] = [];
  const visit = (path: readonly { symbol: ClassSymbol; offset: number }[]): void => {
    const { symbol, offset } = path[path.length - 1];
    if (!isPolymorphic(symbol)) return;
    if (!tables.some((table) => table.offset === offset)) {
      const slots = symbol.virtuals.map((method) => {
        const key = overrideKey(method);
        for (const step of path) {
          const overrider = step.symbol.virtuals.find(
            (other) => other.member?.owner === step.symbol && overrideKey(other) === key,
          );
          if (overrider)
            return { method: overrider, offset: step.offset, resultOffset: covariantOffset(overrider, method) };
        }
        return { method, offset };
      });
      tables.push({ offset, slots });
    }
    for (const base of symbol.bases) visit([...path, { symbol: base.symbol, offset: offset + base.offset }]);
  };
  visit([{ symbol: whole, offset: 0 }]);
  return tables;
}

/** A pure virtual function that makes the class abstract. */
export function missingOverrider(symbol: ClassSymbol): FunctionSymbol | undefined {
  return virtualTables(symbol)
    .flatMap((table) => table.slots)
    .find((slot) => slot.method.pure)?.method;
}

export function destructorOf(symbol: ClassSymbol): FunctionSymbol | undefined {
  return symbol.scope.own(DESTRUCTOR).find((entity) => entity.kind === "function");
}

export function needsDestruction(type: Type): boolean {
  const element = innermostElement(type);
  if (element.kind !== "class") return false;
  const { symbol } = element;
  const destructor = destructorOf(symbol);
  if (destructor && (!destructor.defaulted || destructor.virtual)) return true;
  if (symbol.key === "union") return false;
  return (
    symbol.bases.some((base) => needsDestruction(base.symbol.type)) ||
    symbol.fields.some((field) => needsDestruction(field.type))
  );
}
