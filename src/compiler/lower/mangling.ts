import type { Scope } from "../check/model/scope.ts";
import type { TemplateArgument } from "../check/model/symbols.ts";
import type { Type } from "../check/model/types.ts";

const BUILTIN_CODES: Readonly<Record<string, string>> = {
  void: "v",
  bool: "b",
  char: "c",
  "signed char": "a",
  "unsigned char": "h",
  short: "s",
  "unsigned short": "t",
  int: "i",
  "unsigned int": "j",
  long: "l",
  "unsigned long": "m",
  "long long": "x",
  "unsigned long long": "y",
  float: "f",
  double: "d",
  "long double": "e",
  wchar_t: "w",
  char8_t: "Du",
  char16_t: "Ds",
  char32_t: "Di",
  "std::nullptr_t": "Dn",
};

function mangleArgument(argument: TemplateArgument): string {
  if (argument.kind === "type") return mangle(argument.type);
  if (argument.kind === "pack") return `J${argument.items.map(mangleArgument).join("")}E`;
  if (argument.kind === "template") return component(argument.template.name);
  const { value } = argument;
  return `L${mangle(value.type)}${value.kind === "constant" ? String(value.value).replace("-", "n") : ""}E`;
}

function component(name: string, args?: readonly TemplateArgument[]): string {
  return `${name.length}${name}${args ? `I${args.map(mangleArgument).join("")}E` : ""}`;
}

function enclosing(scope: Scope): string[] {
  const { home } = scope;
  if (home.class) return [...enclosing(home.class.home), component(home.class.name, home.class.instanceOf?.args)];
  if (home.kind !== "namespace" || !home.parent) return [];
  return [...enclosing(home.parent), home.name === "std" ? "St" : component(home.name || "_GLOBAL__N_1")];
}

function unqualifiedCode(type: Type): string {
  switch (type.kind) {
    case "pointer":
      return `P${mangle(type.to)}`;
    case "reference":
      return (type.rvalue ? "O" : "R") + mangle(type.to);
    case "memberPointer":
      return `M${unqualifiedCode(type.owner)}${type.owner.const ? "K" : ""}${mangle(type.member)}`;
    case "array":
      return `A${typeof type.length === "number" ? type.length : ""}_${mangle(type.element)}`;
    case "function":
      return `F${mangle(type.result)}${type.parameters.map(mangle).join("") || (type.variadic ? "" : "v")}${type.variadic ? "z" : ""}E`;
    case "class":
    case "enum": {
      const { symbol } = type;
      const outer = enclosing(symbol.home).join("");
      const own = component(symbol.name, symbol.kind === "class" ? symbol.instanceOf?.args : undefined);
      return outer === "" || outer === "St" ? outer + own : `N${outer}${own}E`;
    }
    default:
      return BUILTIN_CODES[type.bareKey];
  }
}

/** What `typeid(T).name()` gives under the Itanium ABI, but for its back-references to repeated parts. */
export function mangle(type: Type): string {
  return (type.kind === "array" ? "" : (type.volatile ? "V" : "") + (type.const ? "K" : "")) + unqualifiedCode(type);
}
