import { pathToBase } from "../model/classes.ts";
import type { FunctionSymbol } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { hasQualifiersOf, type ReferenceType, sameBare } from "../model/types.ts";

export const RANK = { exact: 0, promotion: 1, conversion: 2, user: 3, ellipsis: 4 } as const;

/** Tie-breakers within a rank; a step of inheritance costs 1. */
export const PENALTY = { qualifiers: 0.5, toVoidPointer: 1000, toBool: 2000 } as const;

/** A way to turn an argument into a type, not yet taken. */
export interface Conversion {
  readonly rank: number;
  readonly penalty?: number;
  /** The reference that it binds. */
  readonly reference?: ReferenceType;
  readonly toInitializerList?: boolean;
  /** Of a user-defined conversion: the function, and what follows it. */
  readonly via?: FunctionSymbol;
  readonly after?: Conversion;
  /** A glvalue for a reference, else a prvalue. */
  apply(): Expression;
}

/** Positive where `a` is the better way to pass the same argument, and 0 where neither is. */
export function compareConversions(a: Conversion, b: Conversion): number {
  if (Boolean(a.toInitializerList) !== Boolean(b.toInitializerList)) return a.toInitializerList ? 1 : -1;
  if (a.rank !== b.rank) return b.rank - a.rank;
  if (a.rank === RANK.user) {
    if (a.via !== b.via) return 0;
    const after = a.after && b.after ? compareConversions(a.after, b.after) : 0;
    if (after !== 0 || (a.reference && b.reference && !sameBare(a.reference.to, b.reference.to))) return after;
  }
  return (
    (b.penalty ?? 0) - (a.penalty ?? 0) || (a.reference && b.reference ? compareBindings(a.reference, b.reference) : 0)
  );
}

function compareBindings(a: ReferenceType, b: ReferenceType): number {
  if (a.rvalue !== b.rvalue) return a.rvalue ? 1 : -1;
  return sameBare(a.to, b.to) ? Number(hasQualifiersOf(b.to, a.to)) - Number(hasQualifiersOf(a.to, b.to)) : 0;
}

/** A member hides one of the same signature that `using` brought in from a base. */
export function hides(a: FunctionSymbol, b: FunctionSymbol): boolean {
  if (b.inherits && !a.inherits) return true;
  return Boolean(a.member && b.member && pathToBase(a.member.owner, b.member.owner)?.distance);
}
