// What kind of argument each parameter needs, judged by its type alone.
import { spellType } from "../compiler/check/model/spelling.ts";
import { type ClassSymbol, type FunctionSymbol, inLibrary } from "../compiler/check/model/symbols.ts";
import { bare, innermostElement, isBool, type Type, withoutReference } from "../compiler/check/model/types.ts";

interface Named {
  /** As the function spells it: "n", "A.width". */
  readonly path: string;
  /** The variable in the written main. */
  readonly name: string;
  readonly type: Type;
}

export type Parameter = Named &
  (
    | { readonly kind: "integer" | "tensor" }
    | { readonly kind: "fixed"; readonly value: string }
    | { readonly kind: "buffer" | "vector"; readonly element: Type }
    | { readonly kind: "struct"; readonly members: readonly Parameter[] }
    /** Only the user can say what it should be. */
    | { readonly kind: "unknown" }
  );

export type ParameterOf<Kind> = Parameter & { readonly kind: Kind };

/** The written main has its own use for these. */
const TAKEN = new Set(["i", "grid", "block", "result", "sharedBytes", "arguments", "show", "error"]);

const FLOAT_VALUES: readonly (readonly [RegExp, string])[] = [
  [/eps|tol|soft/i, "1e-5"],
  [/^(lr|dt|p|prob\w*|momentum|beta_?\d|\w*rate|\w*decay|thresh\w*|dropout\w*)$/i, "0.5"],
  [/^(min|lo|low|start)|min$/i, "0"],
  [/^(max|hi|high|end)|max$/i, "16"],
  [/(?:)/, "2"],
];

const libraryClass = (type: Type): ClassSymbol | undefined =>
  type.kind === "class" && inLibrary(type.symbol) ? type.symbol : undefined;

export const isTensor = (type: Type): boolean => libraryClass(type)?.name === "Tensor";

/** It can be set from a number and printed as one. */
export const isNumber = (type: Type): boolean =>
  type.kind === "integer" ||
  type.kind === "float" ||
  /^(__half|__nv_bfloat16|Half|BFloat16)$/.test(libraryClass(type)?.name ?? "");

export function typeArgument(type: Type): Type | undefined {
  const first = libraryClass(type)?.instanceOf?.args[0];
  return first?.kind === "type" ? first.type : undefined;
}

function holdsPointer(type: Type): boolean {
  const element = innermostElement(type);
  if (element.kind !== "class") return element.kind === "pointer" || element.kind === "function";
  return element.symbol.virtuals.length > 0 || element.symbol.fields.some((field) => holdsPointer(field.type));
}

/** The numbers in one element: "" for a number itself, ".x" and ".y" for a pair. */
export function numbersIn(type: Type): { readonly member: string; readonly type: Type }[] {
  if (isNumber(type)) return [{ member: "", type }];
  const fields = type.kind === "class" ? type.symbol.fields : [];
  return fields
    .filter(({ member, anonymous, type }) => member.visibility === "public" && !anonymous && !type.const)
    .flatMap((field) => numbersIn(field.type).map((inner) => ({ ...inner, member: `.${field.name}${inner.member}` })));
}

function classParameter(named: Named, symbol: ClassSymbol): Parameter {
  const { type, path } = named;
  const inner = typeArgument(type);
  if (isTensor(type) || (symbol.name === "optional" && inner && isTensor(inner))) return { ...named, kind: "tensor" };
  if (inLibrary(symbol)) {
    if (symbol.name === "vector" && inner && !holdsPointer(inner)) return { ...named, kind: "vector", element: inner };
    if (symbol.name === "Scalar") return { ...named, kind: "fixed", value: "2" };
    if (/^(optional|string|basic_string)$/.test(symbol.name)) return { ...named, kind: "fixed", value: "{}" };
    if (holdsPointer(type)) return { ...named, kind: "unknown" };
  }
  const open = symbol.fields.filter((field) => field.member.visibility === "public" && !field.type.const);
  const members = open
    .filter((field) => field.type.kind !== "array" && !field.anonymous)
    .map((field) => parameterOf(`${path}.${field.name}`, field.type));
  const hidesPointer = symbol.fields.some(
    (field) => holdsPointer(field.type) && (!open.includes(field) || field.type.kind === "array"),
  );
  return hidesPointer ? { ...named, kind: "unknown" } : { ...named, kind: "struct", members };
}

function parameterOf(path: string, declared: Type): Parameter {
  const type = bare(withoutReference(declared));
  const named = { path, name: TAKEN.has(path) ? `${path}_` : path.replaceAll(".", "_"), type };
  if (isBool(type)) return { ...named, kind: "fixed", value: "true" };
  if (type.kind === "integer") return { ...named, kind: "integer" };
  if (type.kind === "enum") return { ...named, kind: "fixed", value: `(${spellType(type)})0` };
  if (isNumber(type))
    return { ...named, kind: "fixed", value: FLOAT_VALUES.find(([name]) => name.test(path.replace(/.*\./, "")))![1] };
  if (type.kind === "class") return classParameter(named, type.symbol);
  if (type.kind !== "pointer" && type.kind !== "array") return { ...named, kind: "unknown" };
  const element = bare(innermostElement(type.kind === "pointer" ? type.to : type));
  if (/^CU(stream|event)_st$/.test(libraryClass(element)?.name ?? "")) return { ...named, kind: "fixed", value: "0" };
  const isTable = element.kind === "pointer" && isNumber(element.to);
  return (holdsPointer(element) && !isTable) || type.kind === "array"
    ? { ...named, kind: "unknown" }
    : { ...named, kind: "buffer", element };
}

export function parametersOf(entry: FunctionSymbol): Parameter[] {
  return (entry.body?.parameters ?? []).map(({ name, type }, index) =>
    parameterOf(name === "" ? `parameter${index + 1}` : name, type),
  );
}

/** With the members of structs, which come before their struct. */
export function flattened(parameters: readonly Parameter[]): Parameter[] {
  return parameters.flatMap((each) => (each.kind === "struct" ? [...flattened(each.members), each] : [each]));
}
