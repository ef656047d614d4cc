// A `.c` unit goes through the C++ front end. These are the places where C means something else, or allows more.
import type { Span } from "../parse/syntax.ts";
import { type Context, warn } from "./context.ts";
import { type Conversion, RANK } from "./conversions/ranking.ts";
import { load, relabel } from "./model/nodes.ts";
import { spellType } from "./model/spelling.ts";
import { type Callable, inLibrary } from "./model/symbols.ts";
import type { BracedList, Expression, Overloads } from "./model/tree.ts";
import { type PointerType, sizeOf, type Type } from "./model/types.ts";

/** Our headers are C++ whichever unit includes them. */
export const isC = ({ unit }: Pick<Context, "unit">, { first }: Span): boolean =>
  unit.language === "c" && !first.file.library;

/** Any pointer becomes any other. gcc warns unless one is `void *`, or only signs and qualifiers differ. */
export function cPointerConversion(cx: Context, e: Expression, from: PointerType, to: PointerType): Conversion {
  const [a, b] = [from.to, to.to];
  const isAlike = a.bareKey === b.bareKey || (a.kind === "integer" && b.kind === "integer" && sizeOf(a) === sizeOf(b));
  const apply = (): Expression => {
    if (a.kind !== "void" && b.kind !== "void" && !isAlike)
      warn(cx, e.span, "incompatiblePointer", { from: spellType(from), to: spellType(to) });
    return relabel(load(e), to);
  };
  return { rank: RANK.conversion, apply };
}

/** C has no overloads: `sqrt` takes a `double` and `abs` an `int`, whatever they are given. */
function withoutOverloads(name: string, candidates: readonly Callable[]): readonly Callable[] {
  const wanted = name === "abs" ? "int" : "double";
  const own = candidates.find(
    (each) => each.kind === "function" && inLibrary(each) && each.type.parameters[0]?.key === wanted,
  );
  return own && candidates.every(inLibrary) ? [own] : without(candidates, inLibrary);
}

function without(candidates: readonly Callable[], isHidden: (each: Callable) => boolean): readonly Callable[] {
  return candidates.every(isHidden) ? candidates : candidates.filter((each) => !isHidden(each));
}

/** What a call in the user's code chooses among. Only nvcc itself adds a global `min` and `max`. */
export function visibleOverloads(cx: Context, { name, candidates }: Overloads, span: Span): readonly Callable[] {
  if (isC(cx, span)) return withoutOverloads(name, candidates);
  if (cx.unit.language === "cuda" || (name !== "min" && name !== "max")) return candidates;
  return without(candidates, (each) => inLibrary(each) && each.scope.namespace === cx.unit.global);
}

/** C lets a list name a struct's fields in any order. */
export function inFieldOrder(list: BracedList, type: Type): BracedList {
  if (type.kind !== "class" || list.items.some((_, index) => !list.designators[index])) return list;
  const place = (index: number): number =>
    type.symbol.fields.findIndex(({ name }) => name === list.designators[index]?.text);
  const order = list.items.map((_, index) => index).toSorted((a, b) => place(a) - place(b));
  return { ...list, items: order.map((at) => list.items[at]), designators: order.map((at) => list.designators[at]) };
}
