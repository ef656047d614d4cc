import {
  CONSTRUCTOR,
  DESTRUCTOR,
  type FunctionBodySyntax,
  type FunctionSyntax,
  type Span,
} from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { integerConstant } from "../constants/evaluate.ts";
import { type BodyState, type Context, fail, inScope, recovering, report, spanOf, type Unit } from "../context.ts";
import { checkTry } from "../expressions/exceptions.ts";
import { block, dereference, load, variableNode } from "../model/nodes.ts";
import type { FunctionBody, FunctionSymbol, Variable } from "../model/symbols.ts";
import type { Statement } from "../model/tree.ts";
import { functionType, pointerTo, sizeOf, VOID } from "../model/types.ts";
import { hiddenVariable } from "../model/variables.ts";
import { requireComplete } from "../names/lookup.ts";
import { declareParameters } from "../names/written-types.ts";
import { checkJumps } from "../statements/jumps.ts";
import { checkStatements } from "../statements/statements.ts";
import { adoptLaterDefinition } from "../templates/function-templates.ts";
import { warnOfMissingReturn } from "../warnings/results.ts";
import { comparisonBody } from "./defaulted-comparisons.ts";
import { implicitBody } from "./implicit-bodies.ts";
import { findOutOfLineBody } from "./out-of-line.ts";
import { destructorPrologue, memberInitializers } from "./subobjects.ts";

const MAX_PARAMETER_BYTES = 32_764;

type BodyContext = Context & { readonly body: BodyState };

function enterBody(unit: Unit, symbol: FunctionSymbol): BodyContext {
  const cx = inScope({ unit, scope: symbol.scope, trail: symbol.trail }, "function");
  cx.scope.function = symbol;
  const outermost = inScope(cx, "block").scope;
  outermost.continuesParent = true;
  const { at, object } = symbol;
  const self: Variable | undefined = object && {
    kind: "variable",
    name: "this",
    at,
    type: pointerTo(object.type),
    scope: cx.scope,
    owner: symbol,
    isParameter: true,
    defined: true,
  };
  return {
    ...cx,
    body: {
      function: symbol,
      self,
      outermost,
      labels: new Map(),
      ended: new Map(),
      returned: new Set(),
    },
  };
}

function prologue(cx: BodyContext, syntax: FunctionSyntax, span: Span): Statement[] {
  const { self, function: symbol } = cx.body;
  const initializers = syntax.body?.().initializers ?? [];
  if (symbol.name !== CONSTRUCTOR && initializers.length > 0)
    fail(cx, initializers[0].name, "initializersOutsideConstructor");
  if (!self || !symbol.member) return [];
  const object = dereference(load(variableNode(self, span)));
  if (symbol.name === CONSTRUCTOR) return memberInitializers(cx, symbol.member.owner, object, initializers);
  return symbol.name === DESTRUCTOR ? destructorPrologue(cx, symbol.member.owner, object) : [];
}

function writtenBody(
  cx: BodyContext,
  syntax: FunctionSyntax,
  { block: written, handlers }: FunctionBodySyntax,
): FunctionBody {
  const { self, function: symbol, outermost, returned } = cx.body;
  const parameters = declareParameters(cx, syntax.type.parameters, symbol).map(({ variable }) => variable);
  for (const type of [symbol.type.result, ...symbol.type.parameters])
    if (type.kind === "class") requireComplete(cx, type, syntax.name);
  const bytes = symbol.type.parameters.reduce((sum, type) => sum + sizeOf(type), 0);
  if (symbol.space === "kernel" && bytes > MAX_PARAMETER_BYTES)
    report(cx, syntax.name, "parametersTooLarge", { name: symbol.name, bytes, limit: MAX_PARAMETER_BYTES });
  const before = recovering(cx.unit, () => prologue(cx, syntax, syntax.name)) ?? [];
  const whole = block(
    [...before, block(checkStatements({ ...cx, scope: outermost }, written.statements), written)],
    written,
  );
  const statement = handlers ? checkTry(cx, written, whole, handlers, true) : whole;
  checkJumps(cx, statement);
  // A statement with an error is left out, and may have been the `return`.
  if (!cx.body.hasGaps && cx.unit.excusedNames.size === 0) warnOfMissingReturn(cx, cx.body, statement);
  const [only] = returned;
  const namedResult = returned.size === 1 && only?.scope === outermost ? only : undefined;
  const { launchBounds, clusterDims = [] } = syntax.specifiers;
  const maxThreads = launchBounds && Number(integerConstant(cx, launchBounds));
  const [x, y = 1, z = 1] = clusterDims.map((syntaxOfSize) => {
    const size = Number(integerConstant(cx, syntaxOfSize));
    return size > 0 ? size : fail(cx, syntaxOfSize, "clusterSizeNotPositive", { size });
  });
  return {
    parameters: self ? [self, ...parameters] : parameters,
    statement,
    end: written.last,
    namedResult,
    maxThreads,
    clusterDim: clusterDims.length > 0 ? { x, y, z } : undefined,
  };
}

/** Where this fails, the member is deleted, and only a use of it is an error. */
function synthesize(cx: BodyContext): FunctionBody | undefined {
  const { self, function: symbol } = cx.body;
  const span = spanOf(symbol.at);
  const parameters = symbol.type.parameters.map((type) => hiddenVariable(cx, type, span));
  const object = self ? [dereference(load(variableNode(self, span)))] : [];
  try {
    const { statements, trivial } =
      symbol.member && self && symbol.defaulted !== "comparison"
        ? implicitBody(cx, symbol, symbol.member.owner, object[0], parameters)
        : comparisonBody(cx, symbol, [...object, ...parameters.map((each) => variableNode(each, span))]);
    const all = self ? [self, ...parameters] : parameters;
    return { parameters: all, statement: block(statements, span), end: symbol.at, trivial };
  } catch (thrown) {
    if (!(thrown instanceof Rejection) || thrown.diagnostic?.cause || symbol.inherits) throw thrown;
    symbol.obstacle = thrown.diagnostic;
    return undefined;
  }
}

export function define(unit: Unit, symbol: FunctionSymbol): void {
  if (symbol.state !== "declared" || symbol.deleted) return;
  const outside = { unit, scope: symbol.scope, trail: symbol.trail };
  if (symbol.syntax && (!symbol.syntax.body || symbol.instanceOf || symbol.member?.owner.instanceOf))
    findOutOfLineBody(outside, symbol);
  if (!symbol.syntax?.body) adoptLaterDefinition(outside, symbol);
  const { syntax } = symbol;
  if (!syntax?.body && !symbol.defaulted && !symbol.inherits) return;
  symbol.state = "checking";
  const cx = enterBody(unit, symbol);
  const errors = unit.diagnostics.length;
  symbol.body = recovering(unit, () => (syntax?.body ? writtenBody(cx, syntax, syntax.body()) : synthesize(cx)));
  const { result, parameters, variadic } = symbol.type;
  const isUnknown = result.kind === "auto" && unit.diagnostics.length > errors;
  if (result.kind === "auto" && !isUnknown) symbol.type = functionType(VOID, parameters, variadic);
  symbol.state = symbol.body && !isUnknown ? "defined" : "failed";
  if (symbol.space === "kernel") unit.kernels.push(symbol);
}
