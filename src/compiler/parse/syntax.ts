import type { Token } from "../token.ts";

export interface Span {
  readonly first: Token;
  readonly last: Token;
}

/** `a::b<int>::c`. The last part is the name itself. */
export interface Name extends Span {
  readonly global: boolean;
  readonly parts: readonly NamePart[];
  /** It depends on a template's parameter, and lacks the keyword that it needs to name a type, or a template. */
  readonly lacks?: "typename" | "template";
}

export interface NamePart {
  /** An identifier, "operator+", `CONVERSION`, or `DESTRUCTOR`. */
  readonly id: string;
  readonly token: Token;
  readonly args?: readonly TemplateArgumentSyntax[];
  /** The target of a conversion function, or the `decltype` that starts a qualified name. */
  readonly type?: TypeSyntax;
}

export const CONSTRUCTOR = "(constructor)";
export const DESTRUCTOR = "(destructor)";
export const CONVERSION = "(conversion)";

/** On a pattern followed by `...`: the packs that it expands. */
export type Packs = readonly string[];

export type TemplateArgumentSyntax =
  | { readonly kind: "type"; readonly type: TypeSyntax; readonly packs?: Packs }
  | { readonly kind: "value"; readonly value: ExpressionSyntax; readonly packs?: Packs };

export type TypeSyntax = Span &
  (
    | { readonly kind: "builtin"; readonly name: string }
    /** `tag` is the `struct` of `struct Node`. */
    | { readonly kind: "named"; readonly name: Name; readonly tag?: ClassKey | "enum" }
    /** `concept` is the `Small<4>` of `Small<4> auto`. */
    | { readonly kind: "auto"; readonly decltype: boolean; readonly concept?: Name }
    | { readonly kind: "decltype"; readonly operand: ExpressionSyntax; readonly keepsReference: boolean }
    | { readonly kind: "underlying"; readonly inner: TypeSyntax }
    | { readonly kind: "qualified"; readonly inner: TypeSyntax; readonly const: boolean; readonly volatile: boolean }
    | { readonly kind: "pointer"; readonly inner: TypeSyntax }
    | { readonly kind: "memberPointer"; readonly inner: TypeSyntax; readonly owner: TypeSyntax }
    | { readonly kind: "reference"; readonly inner: TypeSyntax; readonly rvalue: boolean }
    | { readonly kind: "array"; readonly inner: TypeSyntax; readonly length?: ExpressionSyntax }
    | FunctionTypeShape
  );

interface FunctionTypeShape {
  readonly kind: "function";
  /** The result. */
  readonly inner: TypeSyntax;
  readonly parameters: readonly ParameterSyntax[];
  readonly variadic: boolean;
  readonly const: boolean;
  readonly volatile: boolean;
  readonly reference?: "&" | "&&";
}
export type FunctionTypeSyntax = Span & FunctionTypeShape;

export interface ParameterSyntax extends Span {
  readonly name?: Token;
  readonly type: TypeSyntax;
  readonly default?: ExpressionSyntax;
  readonly packs?: Packs;
}

export type CastKind = "static_cast" | "reinterpret_cast" | "const_cast" | "dynamic_cast" | "c";

export type ExpressionSyntax = Span &
  (
    | { readonly kind: "number" | "character" | "true" | "false" | "nullptr" | "null" | "this" }
    | { readonly kind: "string"; readonly pieces: readonly Token[] }
    | { readonly kind: "name"; readonly name: Name }
    | { readonly kind: "parenthesized"; readonly inner: ExpressionSyntax }
    | { readonly kind: "unary" | "postfix"; readonly operator: string; readonly operand: ExpressionSyntax }
    | {
        readonly kind: "binary";
        readonly operator: string;
        readonly left: ExpressionSyntax;
        readonly right: ExpressionSyntax;
      }
    | {
        readonly kind: "conditional";
        readonly condition: ExpressionSyntax;
        /** Absent in GNU's `a ?: b`. */
        readonly whenTrue?: ExpressionSyntax;
        readonly whenFalse: ExpressionSyntax;
      }
    | { readonly kind: "call"; readonly callee: ExpressionSyntax; readonly args: readonly ExpressionSyntax[] }
    | {
        readonly kind: "launch";
        readonly callee: ExpressionSyntax;
        readonly configuration: readonly ExpressionSyntax[];
        readonly args: readonly ExpressionSyntax[];
      }
    | { readonly kind: "index"; readonly object: ExpressionSyntax; readonly index: ExpressionSyntax }
    | { readonly kind: "member"; readonly object: ExpressionSyntax; readonly arrow: boolean; readonly name: Name }
    | { readonly kind: "cast"; readonly cast: CastKind; readonly type: TypeSyntax; readonly operand: ExpressionSyntax }
    /** `T(a, b)` or `T{a, b}` */
    | { readonly kind: "construct"; readonly type: TypeSyntax; readonly initializer: InitializerSyntax }
    | { readonly kind: "braces"; readonly items: readonly ExpressionSyntax[] }
    | { readonly kind: "designated"; readonly field: Token; readonly value: ExpressionSyntax }
    | { readonly kind: "sizeof" | "alignof" | "typeid"; readonly operand: TemplateArgumentSyntax }
    | { readonly kind: "noexcept"; readonly operand: ExpressionSyntax }
    | { readonly kind: "packSize"; readonly pack: string }
    | { readonly kind: "expansion"; readonly pattern: ExpressionSyntax; readonly packs: Packs }
    | {
        readonly kind: "fold";
        readonly operator: string;
        readonly pattern: ExpressionSyntax;
        readonly packs: Packs;
        readonly initial?: ExpressionSyntax;
        readonly fromLeft: boolean;
      }
    | {
        readonly kind: "new";
        readonly global: boolean;
        readonly placement: readonly ExpressionSyntax[];
        readonly type: TypeSyntax;
        readonly initializer?: InitializerSyntax;
      }
    | { readonly kind: "delete"; readonly global: boolean; readonly array: boolean; readonly operand: ExpressionSyntax }
    | { readonly kind: "throw"; readonly operand?: ExpressionSyntax }
    | { readonly kind: "trait"; readonly trait: string; readonly args: readonly TemplateArgumentSyntax[] }
    | { readonly kind: "offsetof"; readonly type: TypeSyntax; readonly member: ExpressionSyntax }
    /** GNU's `({ ... })` */
    | { readonly kind: "statements"; readonly block: BlockSyntax }
    | {
        readonly kind: "requires";
        readonly parameters: readonly ParameterSyntax[];
        readonly requirements: readonly RequirementSyntax[];
      }
    | LambdaShape
  );

export type ExpressionOf<Kind> = ExpressionSyntax & { readonly kind: Kind };

/** One line of a requires-expression. */
export type RequirementSyntax = Span &
  (
    | { readonly kind: "type"; readonly type: TypeSyntax }
    | { readonly kind: "nested"; readonly constraint: ExpressionSyntax }
    /** `result` is the concept after `->`. */
    | {
        readonly kind: "valid";
        readonly expression: ExpressionSyntax;
        readonly noexcept?: boolean;
        readonly result?: Name;
      }
  );

interface LambdaShape {
  readonly kind: "lambda";
  readonly defaultCapture?: "=" | "&";
  readonly captures: readonly CaptureSyntax[];
  /** The unqualified identifiers in its body, `this` included: what a default capture may have to take. */
  readonly mentions: ReadonlySet<string>;
  readonly call: FunctionSyntax;
}

export interface CaptureSyntax {
  readonly name: Token;
  readonly byReference: boolean;
  readonly packs?: Packs;
  readonly value?: ExpressionSyntax;
}

/** `= x` is `equals` with one argument, which may be a braced list; `{a, b}` is `braces` with the list as its one argument. */
export interface InitializerSyntax extends Span {
  readonly style: "equals" | "parentheses" | "braces";
  readonly args: readonly ExpressionSyntax[];
}

export type ConditionSyntax = ExpressionSyntax | VariableSyntax;

export interface BlockSyntax extends Span {
  readonly kind: "block";
  readonly statements: readonly StatementSyntax[];
}

export type StatementSyntax =
  | BlockSyntax
  | (Span &
      (
        | { readonly kind: "empty" | "break" | "continue" }
        | { readonly kind: "expression"; readonly expression: ExpressionSyntax }
        | { readonly kind: "declarations"; readonly declarations: readonly DeclarationSyntax[] }
        | {
            readonly kind: "if";
            readonly constexpr: boolean;
            readonly start?: StatementSyntax;
            readonly condition: ConditionSyntax;
            readonly whenTrue: StatementSyntax;
            readonly whenFalse?: StatementSyntax;
          }
        | {
            readonly kind: "loop";
            readonly testsFirst: boolean;
            readonly start?: StatementSyntax;
            readonly condition?: ConditionSyntax;
            readonly step?: ExpressionSyntax;
            readonly body: StatementSyntax;
          }
        | {
            readonly kind: "rangeFor";
            readonly start?: StatementSyntax;
            readonly variable: VariableSyntax;
            readonly range: ExpressionSyntax;
            readonly body: StatementSyntax;
          }
        | {
            readonly kind: "switch";
            readonly start?: StatementSyntax;
            readonly condition: ConditionSyntax;
            readonly body: StatementSyntax;
          }
        /** Without a value, `default:`. `upTo` is for GNU's `case 1 ... 9:`. */
        | {
            readonly kind: "case";
            readonly value?: ExpressionSyntax;
            readonly upTo?: ExpressionSyntax;
            readonly statement: StatementSyntax;
          }
        | { readonly kind: "label"; readonly label: Token; readonly statement: StatementSyntax }
        | { readonly kind: "goto"; readonly label: Token }
        | { readonly kind: "return"; readonly value?: ExpressionSyntax }
        | { readonly kind: "try"; readonly body: BlockSyntax; readonly handlers: readonly HandlerSyntax[] }
      ));

export type StatementOf<Kind> = StatementSyntax & { readonly kind: Kind };

export interface HandlerSyntax {
  /** Absent for `catch (...)`. */
  readonly parameter?: ParameterSyntax;
  readonly body: BlockSyntax;
}

/** Keywords and attributes that qualify a declaration rather than its type. */
export interface Specifiers {
  /** "static", "__device__", "override", "noreturn" ... */
  readonly words: Set<string>;
  alignment?: TemplateArgumentSyntax;
  /** From `packed` or `#pragma pack`: the largest alignment of a class's members, in bytes. */
  packing?: number;
  launchBounds?: ExpressionSyntax;
  clusterDims?: ExpressionSyntax[];
  /** The condition under which a function promises not to throw. */
  noexcept?: ExpressionSyntax;
  /** The condition of `explicit(...)`. */
  explicit?: ExpressionSyntax;
  /** The requires-clause after a function's parameters. */
  constraint?: ExpressionSyntax;
  /** From `__asm__("label")`. */
  label?: string;
  /** What a use of the declared name is answered with. */
  notice?: Notice;
}

export interface Notice {
  readonly kind: "deprecated" | "removed" | "unsupported";
  readonly text: string;
}

export type TemplateParameterSyntax = {
  readonly name: string;
  readonly pack: boolean;
  readonly default?: TemplateArgumentSyntax;
  /** What the parameter's concept asks. The last parameter also holds the template's requires-clause. */
  readonly constraints?: readonly ExpressionSyntax[];
} & ({ readonly kind: "type" | "template" } | { readonly kind: "value"; readonly type: TypeSyntax });

/** One `template <...>`; empty for an explicit specialisation. */
export type TemplateHead = readonly TemplateParameterSyntax[];

interface NamedDeclaration extends Span {
  readonly name: Name;
  readonly specifiers: Specifiers;
  /** Outermost first. */
  readonly heads: readonly TemplateHead[];
}

export interface VariableSyntax extends NamedDeclaration {
  readonly kind: "variable";
  readonly type: TypeSyntax;
  readonly initializer?: InitializerSyntax;
  readonly bitWidth?: ExpressionSyntax;
  /** The names of `auto [a, b]`. */
  readonly bindings?: readonly Token[];
}

export interface FunctionSyntax extends NamedDeclaration {
  readonly kind: "function";
  readonly type: FunctionTypeSyntax;
  readonly definition?: "default" | "delete" | "pure";
  /** Parses on the first call, so that a library function which is never used costs next to nothing. */
  readonly body?: () => FunctionBodySyntax;
}

export interface FunctionBodySyntax {
  readonly initializers: readonly {
    readonly name: Name;
    readonly initializer: InitializerSyntax;
    readonly packs?: Packs;
  }[];
  readonly block: BlockSyntax;
  /** Of a constructor's function-try-block, which covers its initializers too. */
  readonly handlers?: readonly HandlerSyntax[];
}

export type ClassKey = "struct" | "class" | "union";
export type Visibility = "public" | "protected" | "private";

export interface ClassSyntax extends NamedDeclaration {
  readonly kind: "class";
  readonly key: ClassKey;
  /** The typedef name of an unnamed class. */
  alias?: string;
  readonly bases: readonly {
    readonly type: TypeSyntax;
    readonly visibility: Visibility;
    readonly packs?: Packs;
    readonly dependent?: boolean;
  }[];
  /** Absent in a forward declaration. */
  readonly members?: readonly DeclarationSyntax[];
}

export interface EnumSyntax extends NamedDeclaration {
  readonly kind: "enum";
  readonly scoped: boolean;
  alias?: string;
  readonly underlying?: TypeSyntax;
  readonly enumerators?: readonly {
    readonly name: Token;
    readonly value?: ExpressionSyntax;
    readonly notice?: Notice;
  }[];
}

export interface AliasSyntax extends NamedDeclaration {
  readonly kind: "alias";
  readonly type: TypeSyntax;
}

export interface ConceptSyntax extends NamedDeclaration {
  readonly kind: "concept";
  readonly constraint: ExpressionSyntax;
}

/** Each declares one thing: the parser splits `struct A { ... } a, *b;` into three. */
export type DeclarationSyntax =
  | VariableSyntax
  | FunctionSyntax
  | ClassSyntax
  | EnumSyntax
  | AliasSyntax
  | ConceptSyntax
  | (Span &
      (
        | {
            readonly kind: "namespace";
            readonly id: string;
            readonly inline: boolean;
            readonly members: readonly DeclarationSyntax[];
          }
        | { readonly kind: "namespaceAlias"; readonly id: string; readonly target: Name }
        | {
            readonly kind: "using" | "usingNamespace" | "usingEnum" | "friendClass";
            readonly target: Name;
            readonly packs?: Packs;
          }
        | { readonly kind: "staticAssert"; readonly condition: ExpressionSyntax; readonly text?: string }
        /** Of a function, or of the class with that name. */
        | { readonly kind: "instantiation"; readonly target: FunctionSyntax | Name }
        | { readonly kind: "visibility"; readonly visibility: Visibility }
        | { readonly kind: "deductionGuide"; readonly guide: FunctionSyntax }
        /** Declarations of the library that are not parsed yet. */
        | { readonly kind: "skimmed"; readonly names: readonly string[]; parse(name: string): DeclarationSyntax[] }
      ));

export type DeclarationOf<Kind> = DeclarationSyntax & { readonly kind: Kind };

export const isField = (syntax: DeclarationSyntax): syntax is VariableSyntax =>
  syntax.kind === "variable" && !syntax.specifiers.words.has("static");

export function lastPart(name: Name): NamePart {
  return name.parts[name.parts.length - 1];
}

export function isQualified(name: Name): boolean {
  return name.global || name.parts.length > 1;
}

/** The identifier, where the name is nothing more than one. */
export function plainIdentifier(name: Name): string | undefined {
  return isQualified(name) || name.parts[0].args ? undefined : name.parts[0].id;
}

export function simpleName(token: Token, id: string = token.text): Name {
  return { first: token, last: token, global: false, parts: [{ id, token }] };
}

export function namedTypeSyntax(token: Token, id: string): TypeSyntax {
  return { kind: "named", first: token, last: token, name: simpleName(token, id) };
}

export function placeholderIn(syntax: TypeSyntax): (TypeSyntax & { kind: "auto" }) | undefined {
  if (syntax.kind === "auto") return syntax;
  return "inner" in syntax ? placeholderIn(syntax.inner) : undefined;
}

/** The type with its `auto` replaced by a name. */
export function replaceAuto(type: TypeSyntax, id: string): TypeSyntax {
  if (type.kind === "auto") return { ...namedTypeSyntax(type.first, id), last: type.last };
  return "inner" in type ? { ...type, inner: replaceAuto(type.inner, id) } : type;
}

/** `Small<4>`, written before a type `T`, asks for `Small<T, 4>`. */
export function conceptOf(concept: Name, type: TypeSyntax): ExpressionSyntax {
  const part = lastPart(concept);
  const parts = concept.parts.with(-1, { ...part, args: [{ kind: "type", type }, ...(part.args ?? [])] });
  return { kind: "name", first: concept.first, last: concept.last, name: { ...concept, parts } };
}

/** Among a declaration's specifier words, for `extern "C"`. */
export const C_LINKAGE = "(C linkage)";

/** Unnamed classes, enums and parameters get names that no source can spell. */
export function inventedName(token: Token, serial: number): string {
  return `(unnamed ${token.line}:${token.column}:${serial})`;
}

export function isInvented(id: string): boolean {
  return id.startsWith("(unnamed");
}
