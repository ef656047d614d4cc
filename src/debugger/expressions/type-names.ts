import { spellClass, spellType } from "../../compiler/check/model/spelling.ts";
import type { ClassSymbol, EnumSymbol } from "../../compiler/check/model/symbols.ts";
import { bare, type Type } from "../../compiler/check/model/types.ts";
import { isInvented } from "../../compiler/parse/syntax.ts";

type Naming = (type: Type, qualifier: string) => string;

const plainName: Naming = (type, qualifier) => qualifier + spellType(bare(type));

/**
 * As gdb spells a type around a declarator. On the device, `space` says where the object is: "@shared". What a
 * pointer there points to is "@generic".
 */
export function typeName(type: Type, space: string = "", inner: string = "", name: Naming = plainName): string {
  const qualifiers = [type.const && "const", type.volatile && "volatile", space].filter(Boolean).join(" ");
  switch (type.kind) {
    case "pointer":
    case "reference": {
      const symbol = type.kind === "pointer" ? "*" : type.rvalue ? "&&" : "&";
      const declarator = qualifiers ? `${symbol} ${qualifiers} ${inner}`.trimEnd() : symbol + inner;
      const wrapped = type.to.kind === "array" || type.to.kind === "function" ? `(${declarator})` : declarator;
      return typeName(type.to, space && "@generic", wrapped, name);
    }
    case "array":
      return typeName(type.element, space, `${inner}[${typeof type.length === "number" ? type.length : ""}]`, name);
    case "function": {
      const parameters = [...type.parameters.map((each) => typeName(each)), ...(type.variadic ? ["..."] : [])];
      return typeName(type.result, "", `${inner}(${parameters.join(", ") || "void"})`, name);
    }
    default:
      return `${name(type, qualifiers && `${qualifiers} `)} ${inner}`.trimEnd();
  }
}

export function enumerators({ scope }: EnumSymbol): { readonly name: string; readonly value: bigint }[] {
  const entities = scope.names().flatMap((name) => scope.own(name));
  // The library's are declared in the order of their first use.
  if (entities[0]?.at.file.library) entities.sort((a, b) => a.at.column - b.at.column);
  return entities.flatMap((entity) =>
    entity.kind === "expression" && entity.value.kind === "constant"
      ? [{ name: entity.name, value: BigInt(entity.value.value) }]
      : [],
  );
}

function enumDefinition(type: Type & { kind: "enum" }): string {
  const { scoped, underlying } = type.symbol;
  const items = enumerators(type.symbol).map(({ name, value }, index, all) =>
    value === (index === 0 ? 0n : all[index - 1].value + 1n) ? name : `${name} = ${value}`,
  );
  return `enum ${scoped ? "class " : ""}${spellType(bare(type))} : ${underlying.name} {${items.join(", ")}}`;
}

function classDefinition(symbol: ClassSymbol, space: string): string {
  const bases = symbol.bases.map((base) => `${base.visibility} ${spellClass(base.symbol)}`).join(", ");
  const lines = [`${symbol.key} ${spellClass(symbol)}${bases && ` : ${bases}`} {`];
  let section = symbol.key === "class" ? "" : "public";
  const add = (visibility: string, text: string): void => {
    if (visibility !== section) lines.push(`  ${(section = visibility)}:`);
    lines.push(`    ${text};`);
  };
  for (const { name, type, member, bits } of symbol.fields)
    add(member.visibility, typeName(type, space, isInvented(name) ? "" : name) + (bits ? ` : ${bits.width}` : ""));
  section = "";
  for (const method of symbol.scope.names().flatMap((name) => symbol.scope.declared(name))) {
    if (method.kind !== "function" || !method.member || !method.syntax || !/^\w/.test(method.name)) continue;
    add(method.member.visibility, typeName(method.type, "", method.name) + (method.object?.type.const ? " const" : ""));
  }
  return [...lines, "}"].join("\n");
}

/** As `ptype` shows it: with the members of the innermost class or enum. */
export function typeDefinition(whole: Type, space: string): string {
  if (whole.kind === "function") return typeName(whole);
  return typeName(whole, space, "", (type, qualifier) => {
    if (type.kind === "class") return qualifier + classDefinition(type.symbol, /@\w+/.exec(qualifier)?.[0] ?? "");
    return type.kind === "enum" ? qualifier + enumDefinition(type) : plainName(type, qualifier);
  });
}

/** As the demangler writes a parameter: `float const*`. */
export function demangled(type: Type): string {
  const qualifiers = (type.const ? " const" : "") + (type.volatile ? " volatile" : "");
  if (type.kind !== "pointer" && type.kind !== "reference") return spellType(bare(type)) + qualifiers;
  if (type.to.kind === "array" || type.to.kind === "function") return typeName(type);
  return demangled(type.to) + (type.kind === "pointer" ? "*" : type.rvalue ? "&&" : "&") + qualifiers;
}
