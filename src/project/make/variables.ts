// make's variables, and the expansion of `$(…)`.
import type { Message } from "../../ir/message.ts";
import { buildTexts as text } from "../messages.ts";
import { FUNCTIONS, replacePattern, type Surroundings } from "./functions.ts";
import { MakeStop } from "./stop.ts";

export interface Variable {
  readonly value: string;
  /** Set by `:=`, whose value was expanded once and for all. */
  readonly isExpanded?: boolean;
  readonly origin: "default" | "environment" | "file" | "command line" | "override" | "automatic";
}

/** A later scope is a copy of an earlier one with more in it. */
export type Scope = Map<string, Variable>;

export interface Assignment {
  readonly name: string;
  readonly operator: string;
  readonly value: string;
  readonly origin: Variable["origin"];
}

const DEEPEST_EXPANSION = 100;
/** In characters. A few lines that each double a variable would otherwise fill the memory. */
const MOST_EXPANDED = 10_000_000;

/** Where the first of `wanted` stands outside all brackets, or -1. */
export function indexOutsideBrackets(source: string, wanted: string, from = 0): number {
  for (let at = from, depth = 0; at < source.length; at++) {
    if (depth === 0 && wanted.includes(source[at])) return at;
    if ("({".includes(source[at])) depth++;
    else if (")}".includes(source[at]) && depth > 0) depth--;
  }
  return -1;
}

/** At commas. The last of `most` parts keeps any further commas. */
export function splitAtCommas(source: string, most: number): string[] {
  const comma = most > 1 ? indexOutsideBrackets(source, ",") : -1;
  return comma < 0 ? [source] : [source.slice(0, comma), ...splitAtCommas(source.slice(comma + 1), most - 1)];
}

export class Expander {
  /** The line that is being read or run, as `Makefile:3`. */
  place = "";
  readonly surroundings: Surroundings;
  private depth = 0;
  private expanded = 0;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  /** With the words of GNU make. */
  fail(reason: string, hint?: Message): never {
    throw new MakeStop(`${this.place || "make"}: *** ${reason}.  Stop.\n`, hint);
  }

  lack(feature: string): never {
    throw new MakeStop("", text.message("makeLacks", { place: this.place, feature }));
  }

  expand(source: string, scope: Scope): string {
    let result = "";
    let at = 0;
    for (let dollar; (dollar = source.indexOf("$", at)) >= 0;) {
      const next = source[dollar + 1] ?? "$";
      const closing = { "(": ")", "{": "}" }[next];
      const end = closing ? indexOutsideBrackets(source, closing, dollar + 2) : dollar + 1;
      if (end < 0) this.fail("unterminated variable reference");
      const value = next === "$" ? "$" : this.reference(closing ? source.slice(dollar + 2, end) : next, scope);
      if ((this.expanded += value.length + 10) > MOST_EXPANDED) throw new MakeStop("", text.message("makeTooLarge"));
      result += source.slice(at, dollar) + value;
      at = end + 1;
    }
    return result + source.slice(at);
  }

  valueOf(name: string, scope: Scope): string {
    const variable = scope.get(name);
    if (!variable || variable.isExpanded) return variable?.value ?? "";
    if (this.depth > DEEPEST_EXPANSION) this.fail(`Recursive variable '${name}' references itself (eventually)`);
    return this.expand(variable.value, scope);
  }

  assign({ name, operator, value, origin }: Assignment, scope: Scope): void {
    const old = scope.get(name);
    const isFixed = origin === "file" && (old?.origin === "command line" || old?.origin === "override");
    if (isFixed || (operator === "?=" && old)) return;
    if (operator === "!=") this.lack("!=");
    const isExpanded = operator === "+=" ? old?.isExpanded : operator.startsWith(":");
    const added = isExpanded ? this.expand(value, scope) : value;
    scope.set(name, { value: operator === "+=" && old?.value ? `${old.value} ${added}` : added, isExpanded, origin });
  }

  private reference(inside: string, scope: Scope): string {
    if (++this.depth > 3 * DEEPEST_EXPANSION) throw new MakeStop("", text.message("makeTooLarge"));
    const [, name, rest] = /^([a-z-]+)\s+(.*)$/s.exec(inside) ?? [];
    const value = name ? this.call(name, rest, scope) : this.variable(this.expand(inside, scope), scope);
    this.depth--;
    return value;
  }

  /** `NAME`, or `NAME:.cu=.o` */
  private variable(reference: string, scope: Scope): string {
    const [, name, from, to] = /^([^:]*):([^=]*)=(.*)$/s.exec(reference) ?? [];
    if (name === undefined) return this.valueOf(reference, scope);
    const stem = from.includes("%") ? "" : "%";
    return replacePattern(stem + from, stem + to, this.valueOf(name, scope));
  }

  private call(name: string, rest: string, scope: Scope): string {
    if (!Object.hasOwn(FUNCTIONS, name)) this.lack(`$(${name} …)`);
    const { least, most = least, isLazy, run } = FUNCTIONS[name];
    const given = splitAtCommas(rest, most);
    if (given.length < least) this.fail(`insufficient number of arguments (${given.length}) to function '${name}'`);
    const context = {
      ...this.surroundings,
      originOf: (variable: string) => scope.get(variable)?.origin ?? "undefined",
      expand: (source: string, bound: Readonly<Record<string, string>> = {}) =>
        this.expand(source, withValues(scope, bound)),
      place: this.place,
      fail: (reason: string) => this.fail(reason),
      lack: (feature: string) => this.lack(feature),
    };
    return run(isLazy ? given : given.map((each) => this.expand(each, scope)), context);
  }
}

export function withValues(scope: Scope, values: Readonly<Record<string, string>>): Scope {
  const inner = new Map(scope);
  for (const [name, value] of Object.entries(values)) inner.set(name, { value, isExpanded: true, origin: "automatic" });
  return inner;
}
