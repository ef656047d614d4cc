import {
  type ExpressionSyntax,
  type FunctionTypeSyntax,
  isQualified,
  lastPart,
  type ParameterSyntax,
  placeholderIn,
  type Span,
  type TypeSyntax,
} from "../../parse/syntax.ts";
import { isC } from "../c-language.ts";
import { folded, integerExpression, requireConstant } from "../constants/evaluate.ts";
import { type Context, fail, inScope, isDeviceCode, lack } from "../context.ts";
import { convert } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import type { FunctionSymbol, Variable } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import {
  arrayOf,
  type ArrayType,
  AUTO,
  bare,
  BUILTIN_TYPES,
  decayed,
  type FunctionType,
  functionType,
  memberPointer,
  pointerTo,
  qualify,
  referenceTo,
  SIZE,
  sizeOf,
  type Type,
  VOID,
} from "../model/types.ts";
import { hiddenVariable } from "../model/variables.ts";
import { newClass } from "../templates/instances.ts";
import { isComplete } from "./lookup.ts";
import { expansions } from "./packs.ts";
import { findName, resolveName, typeOf } from "./resolve.ts";

export function resolveType(cx: Context, syntax: TypeSyntax): Type {
  switch (syntax.kind) {
    case "builtin":
      return BUILTIN_TYPES.get(syntax.name) ?? VOID;
    case "named":
      return namedType(cx, syntax);
    case "auto":
      return fail(cx, syntax, "autoNotAllowed");
    case "decltype": {
      const operand = cx.unit.check.value({ ...cx, unevaluated: true }, syntax.operand);
      return syntax.keepsReference ? declaredType(operand, syntax.operand) : operand.type;
    }
    case "underlying": {
      const inner = resolveType(cx, syntax.inner);
      return inner.kind === "enum"
        ? inner.symbol.underlying
        : fail(cx, syntax, "notAType", { name: sourceText(syntax) });
    }
    case "qualified":
      return qualify(resolveType(cx, syntax.inner), syntax);
    case "pointer": {
      const inner = resolveType(cx, syntax.inner);
      return inner.kind === "reference"
        ? fail(cx, syntax, "badDerivedType", { what: "pointer", type: spellType(inner) })
        : pointerTo(inner);
    }
    case "memberPointer": {
      const owner = resolveType(cx, syntax.owner);
      if (owner.kind !== "class") fail(cx, syntax, "notAScope", { type: spellType(owner) });
      return memberPointer(
        syntax.inner.kind === "function" ? qualify(bare(owner), syntax.inner) : bare(owner),
        resolveType(cx, syntax.inner),
      );
    }
    case "reference": {
      const inner = resolveType(cx, syntax.inner);
      return inner.kind === "void"
        ? fail(cx, syntax, "badDerivedType", { what: "reference", type: "void" })
        : referenceTo(inner, syntax.rvalue);
    }
    case "array": {
      const length = syntax.length && arrayLength(cx, syntax.length);
      const element = resolveType(cx, syntax.inner);
      const isObject = element.kind !== "void" && element.kind !== "reference" && element.kind !== "function";
      if (!isObject || (element.kind === "array" && element.length === undefined))
        fail(cx, syntax, "badDerivedType", { what: "array", type: spellType(element) });
      const array = arrayOf(element, length);
      if (isComplete(cx, array, syntax) && sizeOf(array) > MAX_OBJECT_BYTES)
        fail(cx, syntax, "arrayTooLarge", { type: spellType(array) });
      return array;
    }
    case "function":
      return resolveSignature(cx, syntax).type;
  }
}

const MAX_OBJECT_BYTES = 2 ** 53;

function namedType(cx: Context, { name, tag }: TypeSyntax & { kind: "named" }): Type {
  const part = lastPart(name);
  if (tag && tag !== "enum" && !isQualified(name) && findName(cx, name, true).length === 0) {
    const lacked = name.first.file.library ? undefined : cx.unit.library.lackedName(part.id);
    if (lacked && /^(cuda|CU)/.test(part.id)) lack(cx, name, `${lacked} (\`${part.id}\`)`);
    const home = cx.scope.chain().find((scope) => scope.kind === "block") ?? cx.scope.namespace;
    const { type } = newClass(cx.unit, part.id, part.token, tag, home);
    home.add(part.id, { kind: "type", name: part.id, at: part.token, type });
  }
  return typeOf(cx, resolveName(cx, name, tag !== undefined)[0], part, name);
}

/** What `decltype` gives: a name's type as declared, or else a reference for an expression that is an object. */
export function declaredType(operand: Expression, syntax: ExpressionSyntax): Type {
  if (syntax.kind === "name" || syntax.kind === "member") {
    const storage =
      operand.kind === "dereference" && operand.operand.kind === "load" ? operand.operand.operand : operand;
    return (
      (storage.kind === "variable" && !storage.variable.binding
        ? storage.variable.type
        : storage.kind === "part"
          ? storage.field?.type
          : undefined) ?? operand.type
    );
  }
  return operand.category === "prvalue" ? operand.type : referenceTo(operand.type, operand.category === "xvalue");
}

function arrayLength(cx: Context, syntax: ExpressionSyntax): ArrayType["length"] {
  const written = integerExpression({ ...cx, constant: true }, syntax);
  if (!cx.arrayLengths && isC(cx, syntax) && cx.scope.kind !== "namespace" && !folded(cx.unit, written))
    lack(cx, syntax, "a variable-length array as a parameter, or in a `typedef` or `sizeof`");
  const known = cx.arrayLengths ? folded(cx.unit, written) : requireConstant(cx, written);
  if (known?.kind === "constant")
    return known.value < 0 ? fail(cx, syntax, "negativeLength", { length: String(known.value) }) : Number(known.value);
  const variable = hiddenVariable(cx, SIZE, syntax);
  cx.arrayLengths?.push({ kind: "declare", variable, initializer: convert(written, SIZE), span: syntax });
  return variable;
}

/** Refuses a run-time array length where the GPU, or static storage, needs a constant. */
export function refuseVariableLength(cx: Context, span: Span, words: ReadonlySet<string>): void {
  const text = sourceText(span);
  if (words.has("__shared__")) fail(cx, span, "sharedRuntimeSize", { text });
  if (isDeviceCode(cx)) fail(cx, span, "deviceRuntimeSize", { text });
  if (words.has("static") || words.has("extern")) fail(cx, span, "notConstant", { text });
  if (cx.body?.function.space === "both") lack(cx, span, "a variable-length array in a `__host__ __device__` function");
}

export interface Parameter {
  readonly variable: Variable;
  readonly syntax: ParameterSyntax;
}

/** Declares parameters in `cx.scope`, a pack as one for each element. */
export function declareParameters(
  cx: Context,
  written: readonly ParameterSyntax[],
  owner?: FunctionSymbol,
): Parameter[] {
  const typing = cx.arrayLengths ? { ...cx, arrayLengths: undefined } : cx;
  return written.flatMap((syntax) => {
    const at = syntax.name ?? syntax.first;
    const name = syntax.name?.text ?? "";
    const variables = expansions(typing, syntax.packs, syntax).map((each): Variable => {
      const declared =
        syntax.type.kind === "array" ? pointerTo(resolveType(each, syntax.type.inner)) : resolveType(each, syntax.type);
      if (syntax.type.kind === "array" && syntax.type.inner.kind === "array" && !syntax.type.inner.length)
        fail(cx, syntax, "rowLength");
      if (declared.kind === "void") fail(cx, syntax, "incompleteType", { type: "void" });
      const type = declared.kind === "array" || declared.kind === "function" ? decayed(declared) : declared;
      return {
        kind: "variable",
        name,
        at,
        type,
        scope: cx.scope,
        owner,
        isParameter: owner === cx.scope.function,
        defined: true,
      };
    });
    if (name && cx.scope.declared(name).length > 0) fail(cx, syntax, "redeclared", { name });
    if (name) cx.scope.add(name, syntax.packs ? { kind: "pack", name, at, elements: variables } : variables[0]);
    return variables.map((variable) => ({ variable, syntax }));
  });
}

export function resolveSignature(
  cx: Context,
  syntax: FunctionTypeSyntax,
): { type: FunctionType; parameters: Parameter[] } {
  const inner = inScope(cx, "function");
  const parameters = declareParameters(inner, syntax.parameters);
  const result = placeholderIn(syntax.inner) ? AUTO : resolveType(inner, syntax.inner);
  if (result.kind === "array" || result.kind === "function") fail(cx, syntax, "badResult", { type: spellType(result) });
  const types = parameters.map(({ variable }) =>
    variable.type.kind === "reference" ? variable.type : decayed(variable.type),
  );
  return { type: functionType(result, types, syntax.variadic), parameters };
}
