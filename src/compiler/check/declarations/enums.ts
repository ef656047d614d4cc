import { type EnumSyntax, lastPart } from "../../parse/syntax.ts";
import { isC } from "../c-language.ts";
import { wrapInteger } from "../constants/arithmetic.ts";
import { integerConstant } from "../constants/evaluate.ts";
import { type Context, fail, spanOf } from "../context.ts";
import { constant } from "../model/nodes.ts";
import { Scope } from "../model/scope.ts";
import { spellType } from "../model/spelling.ts";
import { type Entity, inLibrary, type Membership } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { type EnumType, INT, type IntegerType, LONG, promoted, SIZE, unqualified, UNSIGNED } from "../model/types.ts";
import { resolveType } from "../names/written-types.ts";
import { enter } from "./variables.ts";

type Enumerator = NonNullable<EnumSyntax["enumerators"]>[number];

const holding = (values: readonly bigint[], types: readonly IntegerType[]): IntegerType =>
  types.find((type) => values.every((value) => wrapInteger(value, type) === value)) ?? SIZE;

function enumType(cx: Context, syntax: EnumSyntax, member: Membership | undefined): EnumType {
  const { id, token: at } = lastPart(syntax.name);
  const { home } = cx.scope;
  const earlier = home.own(id).find((entity) => entity.kind === "type" && inLibrary(entity) === at.file.library);
  if (earlier?.kind === "type" && earlier.type.kind === "enum" && earlier.type.symbol.scope.names().length === 0)
    return earlier.type;
  const underlying = syntax.underlying ? resolveType(cx, syntax.underlying) : INT;
  if (underlying.kind !== "integer") fail(cx, syntax.underlying ?? syntax, "badBase", { type: spellType(underlying) });
  const symbol = {
    kind: "enum" as const,
    name: syntax.alias ?? id,
    scoped: syntax.scoped,
    home,
    scope: new Scope("enum", cx.scope),
    underlying,
    promoted: promoted(underlying),
  };
  symbol.scope.name = symbol.name;
  const type: EnumType = { kind: "enum", symbol, ...unqualified(`#${cx.unit.nextId++}`) };
  if (!isC(cx, syntax))
    enter(cx, home, { kind: "type", name: id, at, member, notice: syntax.specifiers.notice, type }, syntax.name);
  return type;
}

export function declareEnum(cx: Context, syntax: EnumSyntax, member: Membership | undefined): void {
  const type = enumType(cx, syntax, member);
  const { symbol } = type;
  const inner = { ...cx, scope: symbol.scope };
  const isFixed = syntax.scoped || syntax.underlying !== undefined;
  const retypes: (() => void)[] = [];
  let isClosed = false;
  const declare = ({ name: at, notice }: Enumerator, value: bigint): void => {
    // Until the closing brace, an enumerator is a plain integer.
    const typed = (): Expression =>
      constant(
        value,
        isClosed ? type : isFixed ? symbol.underlying : holding([value], [INT, UNSIGNED, LONG]),
        spanOf(at),
      );
    const entity: Entity & { kind: "expression" } = {
      kind: "expression",
      name: at.text,
      at,
      member: syntax.scoped ? undefined : member,
      notice,
      value: typed(),
    };
    enter(cx, symbol.scope, entity, spanOf(at));
    if (!syntax.scoped) enter(cx, symbol.home, entity, spanOf(at));
    retypes.push(() => (entity.value = typed()));
  };
  let [last, least, most] = [-1n, 0n, 0n];
  for (const enumerator of syntax.enumerators ?? []) {
    const at = enumerator.name;
    const value = (last = enumerator.value ? integerConstant(inner, enumerator.value) : last + 1n);
    if (isFixed && wrapInteger(value, type) !== value)
      fail(cx, spanOf(at), "enumeratorRange", { name: at.text, type: symbol.underlying.name });
    if (value < least) least = value;
    if (value > most) most = value;
    if (!syntax.first.file.library) declare(enumerator, value);
    else symbol.scope.postpone(at.text, () => declare(enumerator, value));
  }
  if (syntax.first.file.library && !syntax.scoped)
    symbol.home.postponeAll(symbol.scope.names(), (name) => symbol.scope.own(name));
  if (!isFixed) {
    symbol.underlying = holding([least, most], [UNSIGNED, INT, SIZE, LONG]);
    symbol.promoted = holding([least, most], [INT, UNSIGNED, LONG]);
  }
  // In C, an enum is only a name for an integer type, and its enumerators stay integers.
  if (isC(cx, syntax)) {
    const { id: name, token: at } = lastPart(syntax.name);
    return enter(cx, symbol.home, { kind: "type", name, at, type: symbol.underlying }, syntax.name);
  }
  isClosed = true;
  for (const retype of retypes) retype();
}
