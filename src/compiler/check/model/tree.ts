import type { Span } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import type { Callable, ClassSymbol, Field, FunctionSymbol, TemplateArgument, Variable } from "./symbols.ts";
import type { Type } from "./types.ts";

/**
 * The checked program, with every conversion, temporary and implicit call spelled out. An expression's type is never
 * a reference. A prvalue of class or array type is a recipe that initialises whatever object it is given.
 */
export type Expression = ExpressionShape & {
  readonly type: Type;
  readonly category: "lvalue" | "xvalue" | "prvalue";
  readonly span: Span;
};

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=";

export type ExpressionShape =
  /** A bigint for integers, enums and pointers; a number for floats, but see constants/long-double.ts. `null` marks the literal `0` and `NULL`. */
  | {
      readonly kind: "constant";
      readonly value: bigint | number;
      readonly null?: boolean;
      /** For findings: a `sizeof` of a pointer that it was worked out from, and the float that it was converted from. */
      readonly pointerSize?: Span;
      readonly wasFloat?: number;
    }
  /** With its terminator. */
  | { readonly kind: "string"; readonly bytes: Uint8Array }
  /** For a reference, the pointer that stands for it. */
  | { readonly kind: "variable"; readonly variable: Variable }
  /** `withoutObject` makes a plain function of a lambda's call operator; one that `dispatches` calls the overrider. */
  | {
      readonly kind: "function";
      readonly function: FunctionSymbol;
      readonly withoutObject?: boolean;
      readonly dispatches?: boolean;
    }
  | { readonly kind: "typeInfo"; readonly of: Type }
  /** A field, or without one a base or derived class, `offset` bytes into an object. */
  | { readonly kind: "part"; readonly object: Expression; readonly offset: number; readonly field?: Field }
  | { readonly kind: "load" | "address" | "dereference" | "convert"; readonly operand: Expression }
  /** The same object or bits, with another type or category. */
  | { readonly kind: "relabel"; readonly operand: Expression }
  /** Converts a pointer between base and derived class; null stays null. */
  | { readonly kind: "adjust"; readonly operand: Expression; readonly offset: number }
  | { readonly kind: "unary"; readonly operator: "-" | "~"; readonly operand: Expression }
  /** Both operands have the same type, but for a shift. */
  | {
      readonly kind: "binary";
      readonly operator: ArithmeticOperator | ComparisonOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  /** `pointer + index`, or minus, in elements. */
  | { readonly kind: "offset"; readonly pointer: Expression; readonly index: Expression; readonly backwards: boolean }
  | { readonly kind: "logical"; readonly operator: "&&" | "||"; readonly left: Expression; readonly right: Expression }
  | {
      readonly kind: "conditional";
      readonly condition: Expression;
      readonly whenTrue: Expression;
      readonly whenFalse: Expression;
    }
  | { readonly kind: "comma"; readonly left: Expression; readonly right: Expression }
  | { readonly kind: "discard"; readonly operand: Expression }
  /** For a class, `value` is the object whose bytes are copied. */
  | { readonly kind: "assign"; readonly target: Expression; readonly value: Expression }
  /** `+=`, `++` and the like. `result` is written over `current` and `operand`. A prvalue gives the old value. */
  | { readonly kind: "update"; readonly target: Expression; readonly operand: Expression; readonly result: Expression }
  | { readonly kind: "current" | "operand" }
  | CallShape
  /** Runs a constructor, whose `this` is not among the arguments. */
  | { readonly kind: "construct"; readonly call: CallShape; readonly zeroFirst: boolean }
  | { readonly kind: "copy"; readonly source: Expression }
  /** Initialises the listed parts, and an array's remaining elements with `rest`. `self` points to the object. */
  | {
      readonly kind: "aggregate";
      readonly parts: readonly AggregatePart[];
      readonly rest?: Expression;
      readonly self?: Variable;
    }
  | { readonly kind: "zero" | "uninitialized" }
  /** Gives a prvalue an object. It lives to the end of the full expression, or if `extended` of the block. */
  | { readonly kind: "temporary"; readonly value: Expression; extended?: boolean }
  | { readonly kind: "initialize"; readonly target: Expression; readonly value: Expression }
  | { readonly kind: "destroy"; readonly object: Expression }
  /** Points an object under construction or destruction at the virtual tables of `of`. */
  | { readonly kind: "installTables"; readonly object: Expression; readonly of: ClassSymbol }
  | { readonly kind: "statements"; readonly statements: readonly Statement[]; readonly result?: Expression }
  | { readonly kind: "variadicArguments" | "unwind" };

/** References are passed and returned as pointers, and `this` is the first argument. */
export interface CallShape {
  readonly kind: "call";
  /** A `function`, or a pointer to one. */
  readonly callee: Expression;
  readonly args: readonly Expression[];
  /** What `...` stands for. */
  readonly extras?: readonly Expression[];
  readonly virtual?: boolean;
  /** C++ fixes the order of the arguments here. Elsewhere it is the real compilers'. */
  readonly order?: "forwards" | "backwards";
}

export interface AggregatePart {
  readonly offset: number;
  readonly field?: Field;
  readonly value: Expression;
}

export type ExpressionOf<Kind> = Expression & { readonly kind: Kind };

export interface Label {
  readonly name: string;
}

export type Statement = StatementShape & { readonly span: Span };

export type StatementShape =
  | { readonly kind: "evaluate"; readonly expression: Expression }
  /** A static variable has no initializer here: the statement only brings it into scope. */
  | { readonly kind: "declare"; readonly variable: Variable; readonly initializer?: Expression }
  /** Unless `scoped`, what it declares lives on to the end of the block around it. */
  | { readonly kind: "block"; readonly statements: readonly Statement[]; readonly scoped: boolean }
  | {
      readonly kind: "if";
      readonly condition: Expression;
      readonly whenTrue: Statement;
      readonly whenFalse?: Statement;
    }
  | {
      readonly kind: "loop";
      readonly testsFirst: boolean;
      readonly condition?: Expression;
      readonly step?: Expression;
      readonly body: Statement;
    }
  /** A case without a value is the default. */
  | {
      readonly kind: "switch";
      readonly value: Expression;
      readonly cases: readonly SwitchCase[];
      readonly body: Statement;
    }
  | { readonly kind: "label" | "goto"; readonly label: Label }
  | { readonly kind: "break" | "continue" }
  | { readonly kind: "return"; readonly value?: Expression }
  /** Runs `action` when the enclosing block is left, or only when an exception leaves it. */
  | { readonly kind: "defer"; readonly action: Expression; readonly onlyOnUnwind: boolean }
  | { readonly kind: "try"; readonly body: Statement; readonly handler: Statement };

export type StatementOf<Kind> = Statement & { readonly kind: Kind };

export interface SwitchCase {
  readonly value?: bigint;
  readonly label: Label;
}

/** A braced list has no type until it initialises something. */
export interface BracedList {
  readonly kind: "braces";
  readonly items: readonly Argument[];
  readonly designators: readonly (Token | undefined)[];
  readonly span: Span;
}

/** A name of functions, before a call or a target type picks one. */
export interface Overloads {
  readonly kind: "overloads";
  readonly name: string;
  readonly candidates: readonly Callable[];
  readonly templateArguments?: readonly TemplateArgument[];
  readonly object?: Expression;
  /** Named with `::`, which turns off virtual dispatch and argument-dependent lookup. */
  readonly qualified?: boolean;
  readonly span: Span;
}

export type Argument = Expression | BracedList | Overloads;

export function isExpression(argument: Argument): argument is Expression {
  return argument.kind !== "braces" && argument.kind !== "overloads";
}
