import { type Context, spanOf } from "../../compiler/check/context.ts";
import { convertTo } from "../../compiler/check/conversions/implicit.ts";
import type { Variable } from "../../compiler/check/model/symbols.ts";
import type { Expression } from "../../compiler/check/model/tree.ts";
import { LONG, type Type } from "../../compiler/check/model/types.ts";
import { hiddenVariable } from "../../compiler/check/model/variables.ts";
import type { NameScope } from "../../compiler/parse/names.ts";
import { createParser } from "../../compiler/parse/parse.ts";
import type { Parser } from "../../compiler/parse/parser.ts";
import { Rejection } from "../../compiler/rejection.ts";
import type { Token } from "../../compiler/token.ts";
import type { Diagnostic, Message } from "../../ir/message.ts";
import type { Debuggee } from "../debuggee.ts";
import { attempt, Refusal, refuse } from "../refusal.ts";
import { filesNamed } from "../symbols.ts";
import { borrowGlobal, type CodePoint, frontEndAt, scopeAt } from "./scope.ts";
import type { Value } from "./values.ts";

/** An expression that has been through the compiler's parser and checker. */
export interface Checked {
  readonly cx: Context;
  readonly tree: Expression;
  /** The `n` of each `@n` that follows it. */
  readonly repeats: readonly Expression[];
  /** The stand-in variables for `$1` and `$name` in the expression. */
  readonly held: ReadonlyMap<Variable, string>;
}

/** The value of `$1`, `$$2` or `$name`. */
export type Recall = (name: string) => Value;

const LONGEST_EXPRESSION = 2000;

/** As in `(@global float *)p`. Our pointers know their space, so it says nothing new. */
const SPACE_QUALIFIER =
  /(?<=^|[(*]\s*|const\s+)@(shared|global|local|generic|constant|parameter|register|managed_global)\b/g;

/** As in `'grid.cu'::count`, for a static variable of another file. */
const IN_FILE = /'([^']+)'::(\w+)/g;

type Wording = (args: NonNullable<Message["args"]>) => string;
const noSymbol: Wording = ({ name }) => `No symbol "${name}" in current context.`;
const noMember: Wording = ({ name }) => `There is no member or method named ${name}.`;

/** The checker's errors for which gdb has words of its own. */
const GDB_WORDING: Readonly<Record<string, Wording>> = {
  undeclared: noSymbol,
  undeclaredMeant: noSymbol,
  missingInclude: noSymbol,
  declaredLater: noSymbol,
  noThis: () => noSymbol({ name: "this" }),
  noMember,
  noMemberMeant: noMember,
  noMemberAmong: noMember,
  noMembers: () => "Attempt to extract a component of a value that is not a structure.",
  notAPointer: () => "Attempt to take contents of a non-pointer value.",
  voidPointee: () => "Attempt to take contents of a non-pointer value.",
  notSubscriptable: ({ type }) => `cannot subscript something of type \`${type}'`,
  notAssignable: () => "Left operand of assignment is not an lvalue.",
  noAddress: () => "Attempt to take address of value not located in memory.",
  notAValue: () => "Attempt to use a type name as an expression",
  badNumber: ({ text }) => `Invalid number "${text}".`,
};

/** Reads one line that was typed at a point of the program. */
class Reading {
  readonly cx: Context;
  readonly held = new Map<Variable, string>();
  readonly tokens: readonly Token[];
  /** The name that the checker last failed to find. */
  private missing: string | undefined;
  private readonly debuggee: Debuggee;
  private readonly text: string;
  private readonly names: NameScope;

  constructor(debuggee: Debuggee, text: string, point: CodePoint | undefined, recall: Recall) {
    if (text.length > LONGEST_EXPRESSION) refuse(`Expression too long: the limit is ${LONGEST_EXPRESSION} characters.`);
    this.debuggee = debuggee;
    this.text = text;
    const scope = scopeAt(debuggee.debugInfo, point);
    ({ cx: this.cx, names: this.names } = scope);
    // Each replacement is as long as what it replaces, so that an error's column stays right.
    const plain = text
      .replaceAll(SPACE_QUALIFIER, (word) => " ".repeat(word.length))
      .replaceAll(IN_FILE, (whole, file: string, name: string, offset: number) => {
        const alias = `_${offset}`.padEnd(whole.length, "_");
        const files = filesNamed([...debuggee.sources.keys()], file);
        const isFound = borrowGlobal(debuggee.debugInfo, scope, { name, alias, files });
        return isFound ? alias : refuse(`No symbol "${name}" in specified context.`);
      });
    this.tokens = frontEndAt(debuggee.debugInfo, point).expand(plain) ?? this.syntaxError(1);
    for (const token of this.tokens) {
      if (!token.text.startsWith("$") || this.cx.scope.declared(token.text).length > 0) continue;
      const variable = hiddenVariable(this.cx, recall(token.text).type, spanOf(token));
      this.cx.scope.add(token.text, variable);
      this.held.set(variable, token.text);
    }
  }

  /** Does the work again for as long as it fails on a name that another unit has. */
  withOtherUnits<Result>(work: () => Result): Result {
    for (const tried = new Set<string>(); ;) {
      const result = attempt(work);
      if (!(result instanceof Refusal)) return result;
      const { missing: name, debuggee, cx, names } = this;
      if (!name || tried.has(name) || !borrowGlobal(debuggee.debugInfo, { cx, names }, { name, alias: name }))
        throw result;
      tried.add(name);
    }
  }

  parser(): Parser {
    const parser = createParser(this.tokens);
    parser.names = this.names;
    return parser;
  }

  parse<Syntax>(parser: Parser, production: (parser: Parser) => Syntax): Syntax {
    try {
      const syntax = production(parser);
      if (parser.diagnostics.length === 0 && (parser.atEnd || parser.at("@"))) return syntax;
    } catch (thrown) {
      if (!(thrown instanceof Rejection)) throw thrown;
    }
    return this.syntaxError(parser.atEnd ? this.text.length + 1 : parser.token.column);
  }

  check<Result>(work: (cx: Context) => Result): Result {
    const { diagnostics } = this.cx.unit;
    const before = diagnostics.length;
    try {
      const result = work(this.cx);
      const error = diagnostics.slice(before).find(({ severity }) => severity === "error");
      return error ? this.reject(error) : result;
    } catch (thrown) {
      if (thrown instanceof Rejection) return this.reject(thrown.diagnostic);
      throw thrown;
    } finally {
      diagnostics.length = before;
    }
  }

  private syntaxError(column: number): never {
    return refuse(`A syntax error in expression, near \`${this.text.slice(column - 1)}'.`);
  }

  private reject(diagnostic: Diagnostic | undefined): never {
    if (!diagnostic) return this.syntaxError(1);
    const { message } = diagnostic;
    const wording = GDB_WORDING[message.key.replace("checker:", "")];
    if (wording === noSymbol) this.missing = String(message.args?.name);
    return refuse(wording?.(message.args ?? {}) ?? this.debuggee.render(message));
  }
}

// debugger-expression = expression ("@" expression)*
export function readExpression(
  debuggee: Debuggee,
  text: string,
  point: CodePoint | undefined,
  recall: Recall,
): Checked {
  const reading = new Reading(debuggee, text, point, recall);
  return reading.withOtherUnits(() => readParts(reading));
}

function readParts(reading: Reading): Checked {
  const parser = reading.parser();
  const parts = [];
  do parts.push(reading.parse(parser, parser.grammar.expression));
  while (parser.accept("@"));
  const [tree, ...counts] = parts.map((syntax) => reading.check((cx) => cx.unit.check.value(cx, syntax)));
  const repeats = counts.map((count) => reading.check((cx) => convertTo(cx, count, LONG)));
  return { cx: reading.cx, tree, repeats, held: reading.held };
}

/** Nothing where the text does not name a type. */
export function readType(
  debuggee: Debuggee,
  text: string,
  point: CodePoint | undefined,
  recall: Recall,
): Type | undefined {
  const reading = new Reading(debuggee, text, point, recall);
  const parser = reading.parser();
  const syntax = reading.check(() =>
    parser.attempt(() => (parser.grammar.startsType(parser) ? parser.grammar.typeId(parser) : undefined)),
  );
  return syntax && parser.atEnd ? reading.check((cx) => cx.unit.check.type(cx, syntax)) : undefined;
}
