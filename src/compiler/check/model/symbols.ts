import type { Diagnostic, Note } from "../../../ir/message.ts";
import type { Global, GlobalSpace, Kernel } from "../../../ir/program.ts";
import type {
  AliasSyntax,
  ClassKey,
  ClassSyntax,
  ConceptSyntax,
  ExpressionSyntax,
  FunctionSyntax,
  Notice,
  Span,
  TemplateHead,
  VariableSyntax,
  Visibility,
} from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import type { ConstantObject } from "../constants/objects.ts";
import type { Scope } from "./scope.ts";
import type { Expression, Statement } from "./tree.ts";
import type { ClassType, FunctionType, IntegerType, Type } from "./types.ts";

export interface Membership {
  readonly owner: ClassSymbol;
  readonly visibility: Visibility;
}

interface Named {
  readonly name: string;
  /** Its name in its declaration. */
  readonly at: Token;
  readonly member?: Membership;
  readonly notice?: Notice;
}

/** How checking came to be inside a template or a library function, innermost step first. */
export interface Trail {
  readonly span: Span;
  readonly into: FunctionSymbol | ClassSymbol | Template;
  readonly outer: Trail | undefined;
  readonly depth: number;
}

/** Syntax that is checked later, with the scope that it was written in. */
export interface Deferred<Syntax> {
  readonly syntax: Syntax;
  readonly scope: Scope;
}

export interface Variable extends Named {
  readonly kind: "variable";
  type: Type;
  /** Where a variable with static storage lives; absent for an automatic one. */
  space?: GlobalSpace;
  sharing?: Global["sharing"];
  readonly scope: Scope;
  /** The function that it is local to. */
  readonly owner?: FunctionSymbol;
  readonly isParameter?: boolean;
  readonly constexpr?: boolean;
  /** A name in `auto [a, b]`: a reference that `decltype` does not show as one. */
  readonly binding?: boolean;
  align?: number;
  defined: boolean;
  /** Its name in its definition, which may come after the declaration. */
  definedAt?: Token;
  /** For a variable outside functions: private to its unit, defined in one unit, or defined in each that uses it. */
  linkage?: "internal" | "external" | "inline";
  /** The value of a `const` scalar that is known while compiling. */
  constant?: Expression;
  /** The initial value of a static or `constexpr` object, where that is known while compiling. */
  initial?: ConstantObject;
}

export interface Field extends Named {
  readonly kind: "field";
  readonly member: Membership;
  readonly type: Type;
  offset: number;
  /** A bit-field: `width` bits from bit `start` of the `unit` bytes at `offset`. */
  bits?: { readonly width: number; start: number; unit: number };
  readonly align?: number;
  /** It may be less aligned than its type. */
  packed?: boolean;
  readonly mutable?: boolean;
  /** An anonymous union or struct. */
  readonly anonymous?: boolean;
  readonly initializer?: VariableSyntax["initializer"];
}

/** `inferred` runs wherever its body can: the special members that the compiler writes. */
export type ExecutionSpace = "host" | "device" | "both" | "kernel" | "inferred";

export type SpecialMember = "default" | "copy" | "move" | "copyAssignment" | "moveAssignment" | "destructor";

export interface FunctionSymbol extends Named {
  readonly kind: "function";
  type: FunctionType;
  /** Its definition where one is known, else its declaration. Absent for implicit members. */
  syntax?: FunctionSyntax;
  /** The scope that `syntax` is checked in, template arguments included. */
  scope: Scope;
  space: ExecutionSpace;
  defaults: (Deferred<ExpressionSyntax> | undefined)[];
  /** The `*this` of a member function that is not static. */
  readonly object?: { readonly type: Type; readonly reference?: "&" | "&&" };
  virtual?: boolean;
  readonly pure?: boolean;
  readonly explicit?: boolean;
  readonly deleted?: boolean;
  /** Which kind of function it is, where the compiler writes the body. */
  defaulted?: SpecialMember | "comparison";
  /** For an inherited constructor, the base's own. */
  readonly inherits?: FunctionSymbol;
  readonly instanceOf?: { readonly template: FunctionTemplate; readonly args: readonly TemplateArgument[] };
  /** The library's `__device__` function with the same signature. */
  deviceTwin?: FunctionSymbol;
  /** The library's function that the user declares again, and means unless they define their own. */
  redeclares?: FunctionSymbol;
  /** Why the compiler could not write its body. */
  obstacle?: Diagnostic;
  state: "declared" | "checking" | "defined" | "failed";
  body?: FunctionBody;
  trail?: Trail;
}

export interface FunctionBody {
  /** `this` comes first. */
  readonly parameters: readonly Variable[];
  readonly statement: Statement;
  readonly end: Token;
  /** The local that every `return` names, which is then built in the caller's memory. */
  readonly namedResult?: Variable;
  /** A defaulted special member that only copies bytes, or does nothing. */
  readonly trivial?: boolean;
  readonly maxThreads?: number;
  readonly clusterDim?: Kernel["clusterDim"];
}

export interface BaseClass {
  readonly symbol: ClassSymbol;
  readonly visibility: Visibility;
  /** It is written with a template's parameter, so an unqualified name is not looked up in it. */
  readonly dependent?: boolean;
  offset: number;
}

export interface ClassSymbol {
  readonly kind: "class";
  name: string;
  readonly at: Token;
  key: ClassKey;
  readonly type: ClassType;
  /** Where it is declared. */
  readonly home: Scope;
  /** Its members, from when completion starts. */
  scope: Scope;
  state: "declared" | "completing" | "complete";
  definition?: Deferred<ClassSyntax>;
  readonly instanceOf?: { readonly template: ClassTemplate; readonly args: readonly TemplateArgument[] };
  readonly bases: BaseClass[];
  readonly fields: Field[];
  /** Its virtual table's slots, those of its primary base first. */
  virtuals: FunctionSymbol[];
  size: number;
  /** Without the tail padding that a derived class may use. */
  dataSize: number;
  align: number;
  /** Laid out as C would: a derived class leaves its tail padding alone. */
  plain?: boolean;
  readonly friendNames: Set<string>;
  /** Functions defined as friends, which only argument-dependent lookup finds. */
  friends?: Scope;
  /** Inherited names that a public `using` opens up. */
  readonly exposed: Set<string>;
  readonly outOfLine: Deferred<FunctionSyntax | VariableSyntax | ClassSyntax>[];
  /** It stands for any type while two templates are compared. */
  isStandIn?: boolean;
  /** A lambda's closure: the field that holds each captured variable. */
  captures?: Map<Variable | "this", Field>;
}

export interface EnumSymbol {
  readonly kind: "enum";
  readonly name: string;
  readonly scoped: boolean;
  readonly home: Scope;
  readonly scope: Scope;
  underlying: IntegerType;
  promoted: Type;
}

export type TemplateArgument =
  | { readonly kind: "type"; readonly type: Type }
  /** A constant, or the address of a function. */
  | { readonly kind: "value"; readonly value: Expression }
  | { readonly kind: "template"; readonly template: Template }
  | { readonly kind: "pack"; readonly items: readonly TemplateArgument[] };

interface TemplateBase extends Named {
  head: TemplateHead;
  scope: Scope;
}

export interface FunctionTemplate extends TemplateBase {
  readonly kind: "functionTemplate";
  readonly syntax: FunctionSyntax;
  /** For the inherited form of a base's constructor template. */
  readonly inherits?: FunctionTemplate;
  readonly instances: Map<string, FunctionSymbol>;
}

export interface ClassTemplate extends TemplateBase {
  readonly kind: "classTemplate";
  readonly id: number;
  syntax: ClassSyntax;
  /** Partial and explicit. */
  readonly specializations: Deferred<ClassSyntax>[];
  readonly outOfLine: ClassSymbol["outOfLine"];
  readonly guides: Deferred<FunctionSyntax>[];
  readonly instances: Map<string, ClassSymbol>;
}

export interface AliasTemplate extends TemplateBase {
  readonly kind: "aliasTemplate";
  readonly id: number;
  readonly syntax: AliasSyntax;
}

export interface VariableTemplate extends TemplateBase {
  readonly kind: "variableTemplate";
  readonly id: number;
  readonly syntax: VariableSyntax;
  readonly specializations: Deferred<VariableSyntax>[];
  readonly instances: Map<string, Variable>;
}

export interface Concept extends TemplateBase {
  readonly kind: "concept";
  readonly id: number;
  readonly syntax: ConceptSyntax;
  /** For each list of arguments that was tried, why it fails; nothing where it fits. */
  readonly verdicts: Map<string, readonly Note[] | undefined>;
}

export type Template = ClassTemplate | AliasTemplate | VariableTemplate | Concept;
export type Callable = FunctionSymbol | FunctionTemplate;

export type Entity =
  | Variable
  | Field
  | Callable
  | Template
  | (Named & { readonly kind: "type"; readonly type: Type })
  | (Named & { readonly kind: "namespace"; readonly scope: Scope })
  /** An enumerator, or a template's value parameter. */
  | (Named & { readonly kind: "expression"; value: Expression })
  /** A member of an anonymous union, reached through `holder`. */
  | (Named & { readonly kind: "indirect"; readonly holder: Field | Variable; readonly target: Entity })
  | (Named & { readonly kind: "pack"; readonly elements: readonly Entity[] })
  /** Its declaration had an error, so its uses report none. */
  | (Named & { readonly kind: "poisoned" });

export function isCallable(entity: Entity): entity is Callable {
  return entity.kind === "function" || entity.kind === "functionTemplate";
}

export function inLibrary(entity: { readonly at: Token }): boolean {
  return entity.at.file.library;
}

const BUILT_IN_VARIABLES = new Set(["threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"]);

export function isBuiltInVariable(variable: Variable): boolean {
  return BUILT_IN_VARIABLES.has(variable.name) && inLibrary(variable);
}

/** `operator new` or `operator delete`, for one object or for an array. */
export const namesAllocator = (name: string): boolean =>
  name.startsWith("operator new") || name.startsWith("operator delete");
