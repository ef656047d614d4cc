import { CONSTRUCTOR, CONVERSION, DESTRUCTOR, isInvented, type Name, type Span } from "../../parse/syntax.ts";
import { spliceLines } from "../../preprocess/lines.ts";
import type { SourceFile } from "../../token.ts";
import type { Scope } from "./scope.ts";
import type { Callable, ClassSymbol, FunctionSymbol, TemplateArgument } from "./symbols.ts";
import { type Argument, type Expression } from "./tree.ts";
import { bare, isBool, type Type } from "./types.ts";

/** As C++ writes it, around an optional declarator. */
export function spellType(type: Type, inner: string = ""): string {
  const qualifiers = (type.const ? "const " : "") + (type.volatile ? "volatile " : "");
  const named = (name: string): string =>
    qualifiers + name + (inner === "" || inner.startsWith("[") ? "" : " ") + inner;
  switch (type.kind) {
    case "pointer":
    case "reference": {
      const symbol = type.kind === "pointer" ? "*" : type.rvalue ? "&&" : "&";
      const declarator = (symbol + qualifiers + inner).trimEnd();
      return spellType(
        type.to,
        type.to.kind === "array" || type.to.kind === "function" ? `(${declarator})` : declarator,
      );
    }
    case "memberPointer": {
      const declarator = `${spellType(bare(type.owner))}::*${qualifiers}${inner}`.trimEnd();
      return type.member.kind === "function"
        ? spellType(type.member, `(${declarator})`) + (type.owner.const ? " const" : "")
        : spellType(type.member, declarator);
    }
    case "array":
      return spellType(type.element, `${inner}[${typeof type.length === "number" ? type.length : ""}]`);
    case "function":
      return spellType(type.result, `${inner}(${spellParameters(type)})`);
    case "class":
      return named(spellClass(type.symbol));
    case "enum":
      return named(spellScope(type.symbol.home) + readable(type.symbol.name, "enum"));
    default:
      return named(type.bareKey);
  }
}

function spellParameters(type: FunctionSymbol["type"]): string {
  return [...type.parameters.map((parameter) => spellType(parameter)), ...(type.variadic ? ["..."] : [])].join(", ");
}

/** A type without a name is written as it was declared, with its body left out. */
const readable = (name: string, key: string): string => (isInvented(name) ? `${key} {...}` : name);

/** The headers keep their own parts in this namespace, which no message names. */
const INTERNAL = "__ws";

export function isInternal({ home }: Scope): boolean {
  return (home.kind === "namespace" && home.name === INTERNAL) || (!!home.parent && isInternal(home.parent));
}

const POLICIES = new Set(["allocator", "default_delete", "less", "hash", "equal_to"]);

/** `std::vector<int>` is written without the allocator that nobody names. */
function isUsualPolicy(argument: TemplateArgument): boolean {
  const symbol = argument.kind === "type" && argument.type.kind === "class" ? argument.type.symbol : undefined;
  return symbol !== undefined && symbol.at.file.library && POLICIES.has(symbol.name);
}

/** A name can double in length with each level of a template. */
const LONGEST_NAME = 400;
const classNames = new WeakMap<ClassSymbol, string>();

export function spellClass(symbol: ClassSymbol): string {
  const name = classNames.get(symbol) ?? fullName(symbol);
  classNames.set(symbol, name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 3)}...` : name);
  return classNames.get(symbol) ?? name;
}

function fullName(symbol: ClassSymbol): string {
  if (symbol.at.file.library && /^basic_[io]stream$/.test(symbol.name)) return symbol.name.replace("basic_", "std::");
  const all = symbol.instanceOf?.args;
  const args = symbol.at.file.library
    ? all?.slice(0, Math.max(1, all.findLastIndex((each) => !isUsualPolicy(each)) + 1))
    : all;
  return spellScope(symbol.home) + readable(symbol.name, symbol.key) + spellTemplateArguments(args);
}

/** "std::", or "" for the global scope and inside functions. */
export function spellScope(scope: Scope): string {
  const { home } = scope;
  if (home.kind === "class" && home.class) return `${spellClass(home.class)}::`;
  if (home.kind !== "namespace" || !home.parent) return "";
  return spellScope(home.parent) + (home.name === "" || home.name === INTERNAL ? "" : `${home.name}::`);
}

function spellTemplateArgument(argument: TemplateArgument): string[] {
  switch (argument.kind) {
    case "type":
      return [spellType(argument.type)];
    case "template":
      return [argument.template.name];
    case "pack":
      return argument.items.flatMap(spellTemplateArgument);
    case "value":
      return [spellValue(argument.value)];
  }
}

function spellValue(value: Expression): string {
  if (value.kind === "constant") return isBool(value.type) ? String(value.value !== 0n) : String(value.value);
  if (value.kind === "address" || value.kind === "relabel") return spellValue(value.operand);
  if (value.kind === "variable" && value.variable.space) return spellScope(value.variable.scope) + value.variable.name;
  return value.kind === "function" ? spellFunctionName(value.function) : sourceText(value.span);
}

export function spellTemplateArguments(args: readonly TemplateArgument[] | undefined): string {
  return args ? `<${args.flatMap(spellTemplateArgument).join(", ")}>` : "";
}

export function spellFunctionName(callable: Callable): string {
  const owner = callable.member?.owner;
  const prefix = owner ? `${spellClass(owner)}::` : spellScope(callable.scope.namespace);
  if (owner && callable.name === CONSTRUCTOR) return prefix + readable(owner.name, owner.key);
  if (owner && callable.name === DESTRUCTOR) return `${prefix}~${readable(owner.name, owner.key)}`;
  if (callable.kind === "functionTemplate") return prefix + callable.name;
  if (callable.name === CONVERSION) return `${prefix}operator ${spellType(callable.type.result)}`;
  return prefix + callable.name + spellTemplateArguments(callable.instanceOf?.args);
}

export function spellSignature(callable: Callable): string {
  if (callable.kind === "function") return `${spellFunctionName(callable)}(${spellParameters(callable.type)})`;
  return `${spellFunctionName(callable)}(${callable.syntax.type.parameters.map(sourceText).join(", ")})`;
}

export function spellName(name: Name): string {
  return (name.global ? "::" : "") + name.parts.map((part) => part.id).join("::");
}

export function spellArgumentType(argument: Argument): string {
  if (argument.kind === "braces") return `{${argument.items.map(spellArgumentType).join(", ")}}`;
  return argument.kind === "overloads" ? argument.name : spellType(argument.type);
}

const linesOfFile = new WeakMap<SourceFile, readonly string[]>();
const LONGEST_EXCERPT = 120;

/** The text as written, on one line. */
export function sourceText({ first, last }: Span): string {
  let lines = linesOfFile.get(first.file);
  if (!lines) linesOfFile.set(first.file, (lines = spliceLines(first.file.text).lines));
  const end = last.file === first.file && last.endLine >= first.line ? last : first;
  const covered = lines.slice(first.line - 1, Math.min(end.endLine, first.line + 4));
  if (covered.length === 0) return first.text;
  if (end.endLine - first.line < covered.length)
    covered[covered.length - 1] = covered[covered.length - 1].slice(0, end.endColumn - 1);
  covered[0] = covered[0].slice(first.column - 1, first.column + 2 * LONGEST_EXCERPT);
  const text = covered.map((line) => line.trim()).join(" ") || first.text;
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}...` : text;
}

/** "thrust::sort" for "thrust::sort<int *>". */
export const withoutArguments = (name: string): string => name.replace(/(?<=\w)<.*>$/, "");
