import { DESTRUCTOR, type FunctionSyntax, lastPart } from "../../parse/syntax.ts";
import { type Context, note, report } from "../context.ts";
import { covariantOffset, overrideKey, withBases } from "../model/classes.ts";
import { spellSignature, spellType } from "../model/spelling.ts";
import { type ClassSymbol, type FunctionSymbol, inLibrary } from "../model/symbols.ts";
import { sameBare } from "../model/types.ts";
import { primaryBase } from "./layout.ts";

function checkOverride(cx: Context, method: FunctionSymbol, overridden: FunctionSymbol): void {
  if (inLibrary(method) || !method.syntax) return;
  const [own, wanted] = [method.type.result, overridden.type.result];
  const mayBeCovariant = own.kind === wanted.kind && "to" in own && own.to.kind === "class";
  const isFinal = overridden.syntax?.specifiers.words.has("final");
  if (!isFinal && (sameBare(own, wanted) || mayBeCovariant || inLibrary(overridden))) return;
  const name = spellSignature(overridden);
  report(cx, method.syntax.name, isFinal ? "overridesFinal" : "overrideResult", { name, type: spellType(wanted) }, [
    note(overridden.at, "declaredHere", { name }),
  ]);
}

/** Finds which of a class's functions are virtual, and gives each its slot. */
export function collectVirtuals(cx: Context, symbol: ClassSymbol, methods: readonly FunctionSyntax[]): void {
  const inherited = withBases(symbol).flatMap((base) => base.virtuals);
  const marked = methods.filter(({ specifiers: { words } }) => words.has("virtual") || words.has("override"));
  const names = new Set([
    ...marked.map((method) => lastPart(method.name).id),
    ...inherited.map((method) => method.name),
  ]);
  const slots = [...(primaryBase(symbol)?.symbol.virtuals ?? [])];
  for (const method of [...names].flatMap((name) => symbol.scope.own(name))) {
    if (method.kind !== "function" || method.member?.owner !== symbol || !method.object) continue;
    const key = overrideKey(method);
    const overridden = inherited.filter((other) => overrideKey(other) === key);
    const overrides = overridden.length > 0;
    for (const other of overridden) checkOverride(cx, method, other);
    const { syntax } = method;
    if (!overrides && syntax?.specifiers.words.has("override") && method.name !== DESTRUCTOR)
      report(cx, syntax.name, "overridesNothing", { signature: spellSignature(method) });
    if (!overrides && !method.virtual) continue;
    method.virtual = true;
    const slot = slots.findIndex((other) => overrideKey(other) === key && covariantOffset(method, other) === 0);
    slots[slot < 0 ? slots.length : slot] = method;
  }
  symbol.virtuals = slots;
}
