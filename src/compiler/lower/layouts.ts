import type { Layout, RecordLayout, ScalarLayout } from "../../ir/layout.ts";
import { spellType } from "../check/model/spelling.ts";
import type { ClassSymbol } from "../check/model/symbols.ts";
import { bare, integerOf, isBool, sizeOf, type Type } from "../check/model/types.ts";

const records = new WeakMap<ClassSymbol, RecordLayout>();

function fieldsOf(symbol: ClassSymbol, start: number): RecordLayout["fields"] {
  return [
    ...symbol.bases.flatMap((base) => fieldsOf(base.symbol, start + base.offset)),
    ...symbol.fields.flatMap(({ name, offset, type, anonymous }) =>
      anonymous && type.kind === "class"
        ? fieldsOf(type.symbol, start + offset)
        : [{ name, offset: start + offset, layout: layoutOf(type) }],
    ),
  ];
}

function scalarKind(type: Type): ScalarLayout["kind"] {
  if (type.kind === "integer" || type.kind === "enum")
    return isBool(type) ? "bool" : integerOf(type).signed ? "signed" : "unsigned";
  if (type.kind === "float") return "float";
  return type.kind === "pointer" || type.kind === "reference" || type.kind === "nullptr" ? "pointer" : "opaque";
}

export function layoutOf(type: Type): Layout {
  const known = type.kind === "class" ? records.get(type.symbol) : undefined;
  if (known) return known;
  const common = { name: spellType(bare(type)), size: sizeOf(type) };
  if (type.kind === "array")
    return {
      kind: "array",
      ...common,
      element: layoutOf(type.element),
      length: typeof type.length === "number" ? type.length : 0,
    };
  if (type.kind !== "class" || type.symbol.state !== "complete") return { kind: scalarKind(type), ...common };
  const record: RecordLayout = { kind: "record", ...common, fields: fieldsOf(type.symbol, 0) };
  records.set(type.symbol, record);
  return record;
}
