import type { ClassSymbol, EnumSymbol, Variable } from "./symbols.ts";

interface Qualified {
  /** Two types are the same if their keys are. */
  readonly key: string;
  /** The key without top-level qualifiers. */
  readonly bareKey: string;
  /** An array has its element's qualifiers. */
  readonly const: boolean;
  readonly volatile: boolean;
}

export interface IntegerType extends Qualified {
  readonly kind: "integer";
  readonly name: string;
  readonly size: number;
  readonly signed: boolean;
  readonly rank: number;
}

export interface FloatType extends Qualified {
  readonly kind: "float";
  readonly name: string;
  readonly size: number;
}

export interface PointerType extends Qualified {
  readonly kind: "pointer";
  readonly to: Type;
}

/** A field's offset plus one, or the address of a function that takes the object first. Null is 0. */
export interface MemberPointerType extends Qualified {
  readonly kind: "memberPointer";
  /** For a function, it is `const` if the function is. */
  readonly owner: Type;
  readonly member: Type;
}

export interface ReferenceType extends Qualified {
  readonly kind: "reference";
  readonly to: Type;
  readonly rvalue: boolean;
}

export interface ArrayType extends Qualified {
  readonly kind: "array";
  readonly element: Type;
  /** A variable holds the length of a variable-length array. */
  readonly length: number | Variable | undefined;
}

export interface FunctionType extends Qualified {
  readonly kind: "function";
  readonly result: Type;
  readonly parameters: readonly Type[];
  readonly variadic: boolean;
}

export interface ClassType extends Qualified {
  readonly kind: "class";
  readonly symbol: ClassSymbol;
}

export interface EnumType extends Qualified {
  readonly kind: "enum";
  readonly symbol: EnumSymbol;
}

/** `auto` stands for a function's result until its body is checked. */
export interface SimpleType extends Qualified {
  readonly kind: "void" | "nullptr" | "auto";
}

export type Type =
  | SimpleType
  | IntegerType
  | FloatType
  | PointerType
  | MemberPointerType
  | ReferenceType
  | ArrayType
  | FunctionType
  | ClassType
  | EnumType;

export function unqualified(key: string): Qualified {
  return { key, bareKey: key, const: false, volatile: false };
}

const integer = (name: string, size: number, signed: boolean, rank: number): IntegerType => ({
  kind: "integer",
  name,
  size,
  signed,
  rank,
  ...unqualified(name),
});
const float = (name: string, size: number): FloatType => ({ kind: "float", name, size, ...unqualified(name) });

export const VOID: Type = { kind: "void", ...unqualified("void") };
export const NULLPTR: Type = { kind: "nullptr", ...unqualified("std::nullptr_t") };
export const AUTO: Type = { kind: "auto", ...unqualified("auto") };
export const BOOL = integer("bool", 1, false, 0);
export const CHAR = integer("char", 1, true, 1);
export const INT = integer("int", 4, true, 3);
export const UNSIGNED = integer("unsigned int", 4, false, 3);
export const LONG = integer("long", 8, true, 4);
export const SIZE = integer("unsigned long", 8, false, 4);
export const LONG_LONG = integer("long long", 8, true, 5);
export const UNSIGNED_LONG_LONG = integer("unsigned long long", 8, false, 5);
export const FLOAT = float("float", 4);
export const DOUBLE = float("double", 8);
export const LONG_DOUBLE = float("long double", 16);

export const BUILTIN_TYPES: ReadonlyMap<string, Type> = new Map(
  [
    VOID,
    BOOL,
    CHAR,
    integer("signed char", 1, true, 1),
    integer("unsigned char", 1, false, 1),
    integer("short", 2, true, 2),
    integer("unsigned short", 2, false, 2),
    integer("char8_t", 1, false, 1),
    integer("char16_t", 2, false, 2),
    integer("wchar_t", 4, true, 2),
    integer("char32_t", 4, false, 2),
    INT,
    UNSIGNED,
    LONG,
    SIZE,
    LONG_LONG,
    UNSIGNED_LONG_LONG,
    FLOAT,
    DOUBLE,
    LONG_DOUBLE,
  ].map((type) => [type.key, type]),
);

export function pointerTo(to: Type): PointerType {
  const key = `${to.key}*`;
  return { kind: "pointer", to, key, bareKey: key, const: false, volatile: false };
}

export function memberPointer(owner: Type, member: Type): MemberPointerType {
  return { kind: "memberPointer", owner, member, ...unqualified(`(${member.key} ${owner.key}::*)`) };
}

export const VOID_POINTER = pointerTo(VOID);

/** A reference to a reference collapses. */
export function referenceTo(to: Type, rvalue: boolean = false): ReferenceType {
  if (to.kind === "reference") return referenceTo(to.to, rvalue && to.rvalue);
  return { kind: "reference", to, rvalue, ...unqualified(`${to.key}${rvalue ? "&&" : "&"}`) };
}

export function arrayOf(element: Type, length: ArrayType["length"]): ArrayType {
  const suffix = `[${typeof length === "object" ? "*" : (length ?? "")}]`;
  const { const: isConst, volatile } = element;
  return {
    kind: "array",
    element,
    length,
    key: element.key + suffix,
    bareKey: element.bareKey + suffix,
    const: isConst,
    volatile,
  };
}

export function functionType(result: Type, parameters: readonly Type[], variadic: boolean): FunctionType {
  const key = `(${result.key}(${parameterKey({ parameters, variadic })}))`;
  return { kind: "function", result, parameters, variadic, ...unqualified(key) };
}

export function parameterKey(type: Pick<FunctionType, "parameters" | "variadic">): string {
  return type.parameters.map((parameter) => parameter.key).join(",") + (type.variadic ? "..." : "");
}

export function withQualifiers(type: Type, isConst: boolean, volatile: boolean): Type {
  if (type.const === isConst && type.volatile === volatile) return type;
  if (type.kind === "reference" || type.kind === "function") return type;
  if (type.kind === "array") return arrayOf(withQualifiers(type.element, isConst, volatile), type.length);
  return {
    ...type,
    const: isConst,
    volatile,
    key: type.bareKey + (isConst ? " const" : "") + (volatile ? " volatile" : ""),
  };
}

export function qualify(type: Type, by: { readonly const: boolean; readonly volatile: boolean }): Type {
  return withQualifiers(type, type.const || by.const, type.volatile || by.volatile);
}

export const constOf = (type: Type): Type => withQualifiers(type, true, type.volatile);
export const bare = (type: Type): Type => withQualifiers(type, false, false);
export const withoutReference = (type: Type): Type => (type.kind === "reference" ? type.to : type);
export const sameBare = (a: Type, b: Type): boolean => a.bareKey === b.bareKey;
export const hasQualifiersOf = (a: Type, b: Type): boolean => (a.const || !b.const) && (a.volatile || !b.volatile);

/** The type that a value has once it is passed or copied. */
export function decayed(type: Type): Type {
  if (type.kind === "array") return pointerTo(type.element);
  return type.kind === "function" ? pointerTo(type) : bare(type);
}

export const isBool = (type: Type): boolean => type.bareKey === "bool";
export const isLongDouble = (type: Type): boolean => type.bareKey === "long double";
export const isIntegral = (type: Type): boolean =>
  type.kind === "integer" || (type.kind === "enum" && !type.symbol.scoped);
export const isArithmetic = (type: Type): boolean => type.kind === "float" || isIntegral(type);
export const isPointerLike = (type: Type): boolean => type.kind === "pointer" || type.kind === "nullptr";
export const isScalar = (type: Type): boolean =>
  isArithmetic(type) || isPointerLike(type) || type.kind === "enum" || type.kind === "memberPointer";
export const isCompound = (type: Type): boolean => type.kind === "class" || type.kind === "array";

export function innermostElement(type: Type): Type {
  return type.kind === "array" ? innermostElement(type.element) : type;
}

export function hasVariableSize(type: Type): boolean {
  return type.kind === "array" && (typeof type.length === "object" || hasVariableSize(type.element));
}

/** How an integer, enum or pointer is held. */
export function integerOf(type: Type): IntegerType {
  return type.kind === "integer" ? type : type.kind === "enum" ? type.symbol.underlying : SIZE;
}

/** In bytes, of a complete type whose size is constant. GNU's arithmetic on `void *` counts bytes. */
export function sizeOf(type: Type): number {
  switch (type.kind) {
    case "integer":
    case "float":
      return type.size;
    case "enum":
      return type.symbol.underlying.size;
    case "class":
      return type.symbol.size;
    case "array":
      return typeof type.length === "number" ? type.length * sizeOf(type.element) : 0;
    case "memberPointer":
      return type.member.kind === "function" ? 16 : 8;
    case "pointer":
    case "reference":
    case "nullptr":
      return 8;
    case "void":
    case "function":
    case "auto":
      return 1;
  }
}

export function alignOf(type: Type): number {
  if (type.kind === "array") return alignOf(type.element);
  return type.kind === "class" ? type.symbol.align : type.kind === "memberPointer" ? 8 : sizeOf(type);
}

export function promoted(type: Type): Type {
  if (type.kind === "enum") return type.symbol.scoped ? bare(type) : type.symbol.promoted;
  if (type.kind !== "integer" || type.rank >= INT.rank) return bare(type);
  return type.size === 4 && !type.signed ? UNSIGNED : INT;
}

/** The usual arithmetic conversions. */
export function commonArithmeticType(left: Type, right: Type): Type {
  const [a, b] = [promoted(left), promoted(right)];
  if (a.kind !== "integer" || b.kind !== "integer") {
    return b.kind !== "float" || (a.kind === "float" && a.size >= b.size) ? a : b;
  }
  if (a.signed === b.signed) return a.rank >= b.rank ? a : b;
  const [signed, unsigned] = a.signed ? [a, b] : [b, a];
  if (unsigned.rank >= signed.rank) return unsigned;
  return signed.size > unsigned.size ? signed : UNSIGNED_LONG_LONG;
}
