// Chooses what the written main calls: the user's own host functions where there are any, and kernels otherwise.
import { spanOf, trial, type Unit } from "../compiler/check/context.ts";
import { constant } from "../compiler/check/model/nodes.ts";
import type { Scope } from "../compiler/check/model/scope.ts";
import {
  type Callable,
  type FunctionSymbol,
  type FunctionTemplate,
  inLibrary,
  isCallable,
  type TemplateArgument,
} from "../compiler/check/model/symbols.ts";
import { BOOL, FLOAT, INT, type Type } from "../compiler/check/model/types.ts";
import { instanceForType } from "../compiler/check/templates/function-templates.ts";
import { usesOf } from "./follow.ts";
import { flattened, type Parameter, parametersOf } from "./parameters.ts";
import type { Uses } from "./uses.ts";

export interface Target {
  readonly entry: FunctionSymbol;
  readonly isKernel: boolean;
  readonly parameters: readonly Parameter[];
  /** The parameters, and the members of those that are structs. */
  readonly inputs: readonly Parameter[];
  readonly uses: Uses;
  /** The user's functions that allocate what it works on, and those that free that again. */
  readonly before: readonly FunctionSymbol[];
  readonly after: readonly FunctionSymbol[];
}

/** What exercise sites call. */
export const SITE_ENTRIES = new Set(["solve", "solution"]);

const TEMPLATE_NUMBERS: readonly (readonly [RegExp, number])[] = [
  [/^B[MN]$/i, 64],
  [/^(BK|T[MN])$/i, 8],
  [/tile/i, 16],
  [/vec|item|coars|unroll|radius|per_?thread|pack|factor/i, 4],
];

function callablesIn(scope: Scope): Callable[] {
  return [...new Set(scope.names())]
    .flatMap((name) => scope.declared(name))
    .flatMap((entity) => {
      if (entity.kind === "namespace")
        return inLibrary(entity) || entity.scope.parent !== scope ? [] : callablesIn(entity.scope);
      return isCallable(entity) && !inLibrary(entity) && entity.syntax?.body ? [entity] : [];
    });
}

/** Tries `float` and then `int` for each type, with numbers that suit the parameters' names. */
function instantiate(unit: Unit, template: FunctionTemplate): FunctionSymbol | undefined {
  const span = spanOf(template.at);
  const required = template.head.filter((parameter) => !parameter.default && !parameter.pack);
  const argumentsFor = (type: Type, other: number): TemplateArgument[] =>
    required.map((parameter) => {
      if (parameter.kind !== "value") return { kind: "type", type };
      if (parameter.type.first.text === "bool") return { kind: "value", value: constant(1, BOOL, span) };
      const number = TEMPLATE_NUMBERS.find(([name]) => name.test(parameter.name))?.[1] ?? other;
      return { kind: "value", value: constant(number, INT, span) };
    });
  const isFlat = !/(thread|block)Idx\s*\.\s*y/.test(template.at.file.text);
  for (const args of [argumentsFor(FLOAT, isFlat ? 128 : 16), argumentsFor(INT, 32), argumentsFor(FLOAT, 4)]) {
    const reported = unit.diagnostics.length;
    const instance = trial(() => instanceForType({ unit, scope: template.scope }, template, args, undefined, span));
    if (instance) unit.check.define(unit, instance);
    if (instance?.body && !unit.diagnostics.slice(reported).some(({ severity }) => severity === "error"))
      return instance;
  }
  return undefined;
}

function targetOf(unit: Unit, entry: FunctionSymbol): Target {
  const parameters = parametersOf(entry);
  const inputs = flattened(parameters);
  const pathsOf = (some: readonly Parameter[]): Set<string> => new Set(some.map(({ path }) => path));
  const uses = usesOf(unit, entry, {
    names: parameters.map(({ path }) => path),
    paths: pathsOf(inputs),
    memory: pathsOf(inputs.filter(({ kind }) => kind === "buffer" || kind === "tensor" || kind === "vector")),
  });
  const isKernel = entry.space === "kernel";
  if (isKernel)
    entry.instanceOf?.args.forEach((argument, index) => {
      const isBlock = /block|thread/i.test(entry.instanceOf?.template.head[index]?.name ?? "");
      if (isBlock && argument.kind === "value" && argument.value.kind === "constant")
        uses.blockConstants.add(Number(argument.value.value));
    });
  return { entry, isKernel, parameters, inputs, uses, before: [], after: [] };
}

const runsOnlyOnDevice = ({ syntax }: Callable): boolean => syntax?.specifiers.words.has("__device__") ?? false;

export function targetsOf(unit: Unit): Target[] {
  const callables = [...new Set(callablesIn(unit.global))].filter((each) => !runsOnlyOnDevice(each));
  const all = callables.flatMap((each) => (each.kind === "function" && each.body ? [targetOf(unit, each)] : []));
  // A host function's template comes first, since it may choose the arguments of a kernel's.
  const isKernel = ({ syntax }: FunctionTemplate): number => Number(syntax.specifiers.words.has("__global__"));
  const templates = callables.filter((each) => each.kind === "functionTemplate");
  for (const template of templates.toSorted((a, b) => isKernel(a) - isKernel(b))) {
    const isUsed = all.some(({ uses }) =>
      [...uses.reached].some(({ instanceOf }) => instanceOf?.template === template),
    );
    const instance = isUsed ? undefined : instantiate(unit, template);
    if (instance) all.push(targetOf(unit, instance));
  }
  const isCalled = ({ entry }: Target): boolean =>
    all.some((other) => other.entry !== entry && other.uses.reached.has(entry));
  const roots = all.filter((each) => !isCalled(each)).toSorted((a, b) => a.entry.at.line - b.entry.at.line);
  const companions = (calls: RegExp, unless: RegExp): FunctionSymbol[] =>
    roots
      .filter(({ uses }) => uses.kernels.length === 0 && uses.calls(calls) && !uses.calls(unless))
      .filter(
        ({ entry, inputs }) => entry.type.result.kind !== "pointer" && inputs.every(({ kind }) => kind === "integer"),
      )
      .map(({ entry }) => entry);
  const [before, after] = [companions(/^cudaMalloc|ToSymbol/, /^cudaFree/), companions(/^cudaFree/, /^cudaMalloc/)];
  const ofSite = all.filter(({ entry, isKernel }) => SITE_ENTRIES.has(entry.name) && !isKernel);
  const chosen = ofSite.length > 0 ? ofSite : roots.filter(({ uses }) => uses.kernels.length > 0);
  return chosen.map((target) => ({ ...target, before, after }));
}
