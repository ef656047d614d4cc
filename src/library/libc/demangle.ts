const BUILTIN_TYPES: Readonly<Record<string, string>> = {
  v: "void",
  b: "bool",
  c: "char",
  a: "signed char",
  h: "unsigned char",
  s: "short",
  t: "unsigned short",
  i: "int",
  j: "unsigned int",
  l: "long",
  m: "unsigned long",
  x: "long long",
  y: "unsigned long long",
  f: "float",
  d: "double",
};

/** A type's Itanium name as C++ spells it. One with substitutions, arrays or functions stays as it is. */
export function demangleType(mangled: string): string {
  let rest = mangled;
  let understood = true;

  function take(prefix: string): boolean {
    if (!rest.startsWith(prefix)) return false;
    rest = rest.slice(prefix.length);
    return true;
  }

  function untilEnd(item: () => string): string[] {
    const items: string[] = [];
    while (understood && !take("E")) items.push(item());
    return items;
  }

  // name := ["St"] length identifier ["I" type+ "E"]
  function name(): string {
    if (take("St")) return `std::${name()}`;
    const length = /^\d+/.exec(rest)?.[0];
    if (length === undefined) {
      understood = false;
      return "";
    }
    const identifier = rest.slice(length.length, length.length + Number(length));
    take(length + identifier);
    return take("I") ? `${identifier}<${untilEnd(type).join(", ")}>`.replace(/>>$/, "> >") : identifier;
  }

  // type := builtin | "P" type | "K" type | "N" name+ "E" | name
  function type(): string {
    if (take("P")) return `${type()}*`;
    if (take("K")) return `${type()} const`;
    if (take("N")) return untilEnd(name).join("::");
    const builtin = BUILTIN_TYPES[rest[0]];
    return builtin && take(rest[0]) ? builtin : name();
  }

  const spelled = type();
  return understood && rest === "" ? spelled : mangled;
}
