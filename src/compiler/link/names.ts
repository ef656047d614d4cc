// The names by which units find each other's functions and variables. They do the job of mangled names, and are never
// shown. What is private to a unit has that unit's number in its name, so no other unit can match it.
import type { Unit } from "../check/context.ts";
import type { Scope } from "../check/model/scope.ts";
import { sourceText } from "../check/model/spelling.ts";
import { type ClassSymbol, type FunctionSymbol, inLibrary, type TemplateArgument } from "../check/model/symbols.ts";
import type { Variable } from "../check/model/symbols.ts";
import type { Type } from "../check/model/types.ts";
import { C_LINKAGE, CONVERSION, isInvented } from "../parse/syntax.ts";
import type { Token } from "../token.ts";

export const hasCLinkage = ({ syntax, member, instanceOf }: FunctionSymbol): boolean =>
  !member && !instanceOf && syntax?.specifiers.words.has(C_LINKAGE) === true;

export const isStaticFunction = (symbol: FunctionSymbol): boolean =>
  !symbol.member && !inLibrary(symbol) && symbol.syntax?.specifiers.words.has("static") === true;

const placeOf = ({ file, line, column }: Token): string => `${file.name}:${line}:${column}`;
const functionAround = (scope: Scope): FunctionSymbol | undefined => scope.chain().find((s) => s.function)?.function;

export class LinkNames {
  private readonly unitOf: (scope: Scope) => Unit;
  private readonly classes = new Map<ClassSymbol, string>();

  constructor(unitOf: (scope: Scope) => Unit) {
    this.unitOf = unitOf;
  }

  ofFunction(symbol: FunctionSymbol): string {
    const { name, type, object, member, instanceOf } = symbol;
    const mark = isStaticFunction(symbol) ? this.privateMark(symbol.scope) : "";
    if (hasCLinkage(symbol)) return mark + name;
    const home = member ? `${this.ofClass(member.owner)}::` : this.ofScope(symbol.scope.namespace);
    // The library has templates that differ only in the conditions in their result type.
    const template = instanceOf && inLibrary(symbol) ? placeOf(symbol.at) : "";
    const result = name === CONVERSION ? this.ofType(type.result) : "";
    const self = object ? qualifiersOf(object.type) + (object.reference ?? "") : "";
    return mark + home + name + template + this.ofArguments(instanceOf?.args) + result + this.ofParameters(type) + self;
  }

  /** As with g++, a variable's type is no part of its name. */
  ofVariable({ name, member, scope, linkage }: Variable): string {
    const home = member ? `${this.ofClass(member.owner)}::` : this.ofScope(scope.namespace);
    return (linkage === "internal" ? this.privateMark(scope) : "") + home + name;
  }

  ofType(type: Type): string {
    return this.ofBareType(type) + qualifiersOf(type);
  }

  private privateMark(scope: Scope): string {
    return `[unit ${this.unitOf(scope).index}]`;
  }

  private ofBareType(type: Type): string {
    switch (type.kind) {
      case "pointer":
        return `${this.ofType(type.to)}*`;
      case "reference":
        return this.ofType(type.to) + (type.rvalue ? "&&" : "&");
      case "memberPointer":
        return `(${this.ofType(type.member)} ${this.ofType(type.owner)}::*)`;
      case "array":
        return `${this.ofType(type.element)}[${typeof type.length === "number" ? type.length : ""}]`;
      case "function":
        return `(${this.ofType(type.result)}${this.ofParameters(type)})`;
      case "class":
        return this.ofClass(type.symbol);
      case "enum":
        // An invented name ends with a serial number, which depends on what else the unit holds.
        return this.ofScope(type.symbol.home) + type.symbol.name.replace(/:\d+\)$/, ")");
      default:
        return type.bareKey;
    }
  }

  private ofParameters({ parameters, variadic }: FunctionSymbol["type"]): string {
    return `(${parameters.map((each) => this.ofType(each)).join()}${variadic ? "..." : ""})`;
  }

  private ofClass(symbol: ClassSymbol): string {
    const known = this.classes.get(symbol);
    if (known) return known;
    const own = symbol.captures || isInvented(symbol.name) || functionAround(symbol.home) ? this.byPlace(symbol) : "";
    const name = this.ofScope(symbol.home) + (own || symbol.name) + this.ofArguments(symbol.instanceOf?.args);
    this.classes.set(symbol, name);
    return name;
  }

  /** For a lambda, or a class that is local or has no name. One use of a macro can put several at one place. */
  private byPlace(symbol: ClassSymbol): string {
    const [place, owner] = [placeOf(symbol.at), functionAround(symbol.home)];
    const rivals = this.unitOf(symbol.home).classes.filter(
      (other) =>
        other.at.line === symbol.at.line && placeOf(other.at) === place && functionAround(other.home) === owner,
    );
    return `{${owner ? "" : this.privateMark(symbol.home)}${place} ${rivals.indexOf(symbol)}}`;
  }

  private ofScope({ home }: Scope): string {
    if (home.class) return `${this.ofClass(home.class)}::`;
    if (home.function) return `${this.ofFunction(home.function)}::`;
    if (!home.parent) return "";
    return this.ofScope(home.parent) + (home.kind === "namespace" ? `${home.name || this.privateMark(home)}::` : "");
  }

  private ofArguments(args: readonly TemplateArgument[] | undefined): string {
    return args ? `<${args.map((each) => this.ofArgument(each)).join()}>` : "";
  }

  private ofArgument(argument: TemplateArgument): string {
    switch (argument.kind) {
      case "type":
        return this.ofType(argument.type);
      case "pack":
        return this.ofArguments(argument.items);
      case "template":
        return this.ofScope(argument.template.scope) + argument.template.name;
      case "value": {
        const { value } = argument;
        if (value.kind === "constant") return `(${this.ofType(value.type)})${value.value}`;
        if (value.kind === "address" && value.operand.kind === "function")
          return `&${this.ofFunction(value.operand.function)}`;
        return placeOf(value.span.first) + sourceText(value.span);
      }
    }
  }
}

const qualifiersOf = (type: Type): string => (type.const ? " const" : "") + (type.volatile ? " volatile" : "");
