import type { Packs, Span } from "../../parse/syntax.ts";
import { type Context, fail, inScope } from "../context.ts";
import type { Entity } from "../model/symbols.ts";

/** The whole pack, even inside an expansion that has bound its name to one element. */
export function findPack(cx: Context, name: string): readonly Entity[] | undefined {
  for (const scope of cx.scope.chain()) {
    const [entity] = scope.kind === "expansion" ? [] : scope.declared(name);
    if (entity?.kind === "pack") return entity.elements;
  }
  return undefined;
}

/** A context for each element of the packs, in which their names stand for that element. Without packs, `cx` alone. */
export function expansions(cx: Context, packs: Packs | undefined, span: Span): Context[] {
  if (!packs) return [cx];
  const found = packs.map((name) => findPack(cx, name) ?? fail(cx, span, "noPack"));
  if (found.length === 0) fail(cx, span, "noPack");
  if (found.some((elements) => elements.length !== found[0].length)) fail(cx, span, "packLengths");
  return found[0].map((_, index) => {
    const inner = inScope(cx, "expansion");
    packs.forEach((name, which) => inner.scope.add(name, found[which][index]));
    return inner;
  });
}
