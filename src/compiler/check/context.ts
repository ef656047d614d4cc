import type { HeaderLibrary } from "../../ir/library.ts";
import type { Diagnostic, Message, MessageName, Note, Severity } from "../../ir/message.ts";
import type { BuildOptions } from "../../project/build-options.ts";
import type { Language } from "../../project/paths.ts";
import type {
  BlockSyntax,
  DeclarationSyntax,
  ExpressionSyntax,
  Span,
  TemplateArgumentSyntax,
  TypeSyntax,
  VariableSyntax,
} from "../parse/syntax.ts";
import { compilerMessages, isStackOverflow, MAX_NESTING, Rejection, unsupported } from "../rejection.ts";
import { rangeOfTokens, type Token } from "../token.ts";
import type { Conversion } from "./conversions/ranking.ts";
import { checkerMessages } from "./messages.ts";
import { Scope, type ScopeKind } from "./model/scope.ts";
import { spellClass, spellFunctionName, withoutArguments } from "./model/spelling.ts";
import type { ClassSymbol, FunctionSymbol, Membership, TemplateArgument, Trail, Variable } from "./model/symbols.ts";
import type { Argument, Expression, Label, Statement, SwitchCase } from "./model/tree.ts";
import type { Type } from "./model/types.ts";

/** The notes that explain why a constraint does not hold; nothing where it does. */
export type Failure = readonly Note[] | undefined;

/** The parts of the checker that earlier ones call back into. */
export interface Recursion {
  argument(cx: Context, syntax: ExpressionSyntax): Argument;
  value(cx: Context, syntax: ExpressionSyntax): Expression;
  type(cx: Context, syntax: TypeSyntax): Type;
  /** The type of a template's value parameter, which may be deduced from its argument. */
  parameterType(cx: Context, syntax: TypeSyntax, argument: Expression): Type;
  templateArgument(cx: Context, syntax: TemplateArgumentSyntax): TemplateArgument;
  conversion(cx: Context, argument: Argument, to: Type, allowUser: boolean): Conversion | undefined;
  block(cx: Context, syntax: BlockSyntax): Statement;
  declaration(cx: Context, syntax: DeclarationSyntax, member?: Membership): void;
  /** Defines a variable with static storage under `name`, in no scope. */
  staticVariable(cx: Context, syntax: VariableSyntax, name: string): Variable;
  completeClass(cx: Context, symbol: ClassSymbol, span: Span): void;
  /** Looks for the definition of a static member that stands outside its class template. */
  defineVariable(unit: Unit, variable: Variable): void;
  constraint(cx: Context, syntax: ExpressionSyntax): Failure;
  /** Checks a function's body, unless that is done or under way. */
  define(unit: Unit, symbol: FunctionSymbol): void;
}

/** How one of a project's units is compiled. */
export interface UnitSettings {
  readonly path: string;
  /** Its place in the order of linking. */
  readonly index: number;
  readonly language: Language;
  readonly build: BuildOptions;
  /** The unit names a member that can leave a `std::vector` with more room than elements. */
  readonly leavesRoomInVectors?: boolean;
  /** It includes libcu++, whose `cuda::std` is our `std`. */
  readonly hasDeviceStandard?: boolean;
}

/** All that one translation unit's checking shares. */
export interface Unit extends UnitSettings {
  readonly check: Recursion;
  readonly library: HeaderLibrary;
  readonly global: Scope;
  readonly diagnostics: Diagnostic[];
  /** Names whose absence is already explained by another error. */
  readonly excusedNames: Set<string>;
  /** The names that the user declares at namespace scope, to explain a use that comes too early. */
  readonly laterDeclarations: Map<string, Token>;
  /** The user's functions whose bodies are still to be checked. */
  readonly queue: FunctionSymbol[];
  /** Member functions whose class is not yet complete. */
  readonly waitingBodies: FunctionSymbol[];
  readonly kernels: FunctionSymbol[];
  /** What the user defines or instantiates outside functions, which other units may then use. */
  readonly definitions: (FunctionSymbol | Variable)[];
  /** In the order in which they were declared. */
  readonly classes: ClassSymbol[];
  /** The variables that live on the GPU. */
  readonly deviceVariables: Variable[];
  /** What runs before `main`, in order. */
  readonly startup: { readonly variable: Variable; readonly statement: Statement }[];
  usesTry: boolean;
  /** The program could tell an exception from the message that ends a program. Known before anything is checked. */
  readonly seesExceptions: boolean;
  /** The instantiation that began last. */
  latestTrail?: Trail;
  nextId: number;
}

/** The function whose body is being checked. */
export interface BodyState {
  readonly function: FunctionSymbol;
  readonly self: Variable | undefined;
  /** The scope of its outermost block. */
  readonly outermost: Scope;
  readonly labels: Map<string, { readonly label: Label; readonly at: Token; placed: boolean }>;
  /** Where locals were declared, to explain a use after their block has ended. */
  readonly ended: Map<string, Token>;
  /** The local that each `return` names, or nothing where it gives something else. */
  readonly returned: Set<Variable | undefined>;
  /** One of its statements had an error. */
  hasGaps?: boolean;
}

export interface Context {
  readonly unit: Unit;
  readonly scope: Scope;
  readonly trail?: Trail;
  readonly body?: BodyState;
  /** Inside `sizeof` or `decltype`. */
  readonly unevaluated?: boolean;
  /** Typed into the debugger, from which nothing is private. */
  readonly debugging?: boolean;
  /** Inside an expression that the compiler must evaluate itself. */
  readonly constant?: boolean;
  /** The `this` of a default member initializer, while its aggregate is initialised from a list. */
  readonly aggregate?: Variable;
  /** The last expression in GNU's `({ ... })`. */
  readonly resultOfBlock?: ExpressionSyntax;
  readonly inLoop?: boolean;
  readonly switch?: { readonly type: Type; readonly cases: SwitchCase[] };
  /** Where the lengths of variable-length arrays may be computed. */
  readonly arrayLengths?: Statement[];
}

export type CheckerKey = MessageName<typeof checkerMessages.english>;

export function inScope(cx: Context, kind: ScopeKind): Context {
  return { ...cx, scope: new Scope(kind, cx.scope) };
}

export const spanOf = (token: Token): Span => ({ first: token, last: token });

const MAX_INSTANTIATIONS = 20_000;

export function extendTrail(cx: Context, span: Span, into: Trail["into"]): Trail {
  const depth = (cx.trail?.depth ?? 0) + 1;
  if (depth > MAX_NESTING || cx.unit.nextId > MAX_INSTANTIATIONS) {
    const limit = depth > MAX_NESTING ? MAX_NESTING : MAX_INSTANTIATIONS;
    const key = depth > MAX_NESTING ? "templateDepth" : "templateCount";
    throw new Rejection({ ...diagnose(cx, "error", span, key, { name: into.name, limit }), cause: "limit" });
  }
  return (cx.unit.latestTrail = { span, into, outer: cx.trail, depth });
}

/** A browser's worker has so small a stack that endless instantiation fills it before the limit is reached. */
function blameTemplates({ latestTrail: trail }: Unit, thrown: unknown): void {
  if (!isStackOverflow(thrown) || !trail || trail.depth < MAX_NESTING / 8) return;
  const args = { name: trail.into.name, limit: trail.depth };
  throw new Rejection({ ...diagnose({ trail }, "error", trail.span, "templateDepth", args), cause: "limit" });
}

export function note(at: Token, key: CheckerKey, args?: Message["args"]): Note {
  return { message: checkerMessages.message(key, args), range: at.file.library ? undefined : rangeOfTokens(at) };
}

const MAX_TRAIL_NOTES = 3;
/** A longer name of the library's is shown without its template arguments. */
const LONGEST_NAME = 100;

/** An error inside the library is moved to the user's line that led there; one in a template stays, with a note. */
function place(cx: Pick<Context, "trail">, span: Span): Pick<Diagnostic, "range" | "notes"> {
  const notes: Note[] = [];
  let where = span;
  for (let step = cx.trail; step && notes.length < MAX_TRAIL_NOTES; step = step.outer) {
    if (step.span.first.file.library) continue;
    const { into } = step;
    const name =
      into.kind === "function" ? spellFunctionName(into) : into.kind === "class" ? spellClass(into) : into.name;
    if (where.first.file.library) {
      where = step.span;
      notes.push({
        message: checkerMessages.message("insideLibrary", {
          name: name.length > LONGEST_NAME ? withoutArguments(name) : name,
        }),
      });
    } else notes.push(note(step.span.first, "instantiatedHere", { name }));
  }
  const range = rangeOfTokens(where.first, where.last);
  if (range.macro && !range.macro.definition.library) {
    notes.unshift({
      message: compilerMessages.message("macroDefinedHere", { name: range.macro.name }),
      range: range.macro.definition,
    });
  }
  return { range, notes };
}

export function diagnose(
  cx: Pick<Context, "trail">,
  severity: Severity,
  span: Span,
  key: CheckerKey,
  args?: Message["args"],
  notes: readonly Note[] = [],
): Diagnostic {
  return { ...errorAt(cx, span, checkerMessages.message(key, args), notes), severity };
}

export function errorAt(cx: Pick<Context, "trail">, span: Span, message: Message, notes: readonly Note[]): Diagnostic {
  const placed = place(cx, span);
  return { severity: "error", message, range: placed.range, notes: [...notes, ...placed.notes] };
}

/**
 * The headers in `bits/partial` hold only the most used part of the real ones. An error that involves one may well be
 * ours, so it is not blamed on the program. This gives the name of the header that `at` is in, if it is such a one.
 */
export function partialLibrary({ file }: Token): string | undefined {
  const name = file.library ? /^bits\/partial\/(\w+)/.exec(file.name)?.[1] : undefined;
  return name && `\`<${name}>\``;
}

export function fail(
  cx: Pick<Context, "trail">,
  span: Span,
  key: CheckerKey,
  args?: Message["args"],
  notes?: readonly Note[],
): never {
  const error = diagnose(cx, "error", span, key, args, notes);
  const isAboutView = Object.values(args ?? {}).some(
    (text) => typeof text === "string" && text.includes("std::ranges::"),
  );
  const partial = isAboutView ? "`<ranges>`" : partialLibrary(span.first);
  if (!partial) throw new Rejection(error);
  throw new Rejection(error, {
    ...unsupported(`this use of ${partial}`, error.range),
    notes: [{ message: error.message }],
  });
}

/** Records an error that leaves the rest of the construct fit to be checked. */
export function report(
  cx: Context,
  span: Span,
  key: CheckerKey,
  args?: Message["args"],
  notes?: readonly Note[],
): void {
  cx.unit.diagnostics.push(diagnose(cx, "error", span, key, args, notes));
}

export function warn(cx: Context, span: Span, key: CheckerKey, args?: Message["args"], notes?: readonly Note[]): void {
  if (!span.first.file.library) cx.unit.diagnostics.push(diagnose(cx, "warning", span, key, args, notes));
}

export function lack(cx: Pick<Context, "trail">, span: Span, construct: string): never {
  throw new Rejection(unsupported(construct, place(cx, span).range));
}

/** As `lack`, where a trial would otherwise take it for a failed substitution and choose something else. */
export function lackForGood(cx: Context, span: Span, construct: string): never {
  cx.unit.diagnostics.push(unsupported(construct, place(cx, span).range));
  throw new Rejection();
}

/** Checks one statement or declaration. An error in it is recorded, and checking goes on. */
export function recovering<T>(unit: Unit, check: () => T): T | undefined {
  try {
    return check();
  } catch (thrown) {
    blameTemplates(unit, thrown);
    if (!(thrown instanceof Rejection) || thrown.diagnostic?.cause === "limit") throw thrown;
    if (thrown.diagnostic) unit.diagnostics.push(thrown.shown ?? thrown.diagnostic);
    return undefined;
  }
}

/** Substitution failure is not an error. */
export function trial<T>(check: () => T): T | undefined {
  try {
    return check();
  } catch (thrown) {
    if (!(thrown instanceof Rejection) || thrown.diagnostic?.cause === "limit") throw thrown;
    return undefined;
  }
}

export function isDeviceCode(cx: Context): boolean {
  return cx.body?.function.space === "device" || cx.body?.function.space === "kernel";
}

/** What the library and templates declare is checked only once it is needed. */
export function isCheckedOnDemand(scope: Scope, at: Token): boolean {
  return at.file.library || scope.chain().some((each) => each.kind === "template");
}
