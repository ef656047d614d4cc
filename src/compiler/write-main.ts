import type { Diagnostic } from "../ir/message.ts";
import { analyze, type CompileRequest, readUnit } from "./analyze.ts";
import { findMain } from "./check/entry.ts";
import { spellFunctionName, spellType } from "./check/model/spelling.ts";
import {
  type FunctionSymbol,
  type FunctionTemplate,
  inLibrary,
  type TemplateArgument,
  type Variable,
} from "./check/model/symbols.ts";
import { constant } from "./check/model/nodes.ts";
import { bare, FLOAT, INT, isBool, type Type, withoutReference } from "./check/model/types.ts";
import { instanceForType } from "./check/templates/function-templates.ts";
import { spanOf, type Unit } from "./check/context.ts";
import { Rejection } from "./rejection.ts";
import type { Token } from "./token.ts";

const SIZE_NAME =
  /^(n|m|k|w|h|len|length|size|count|dim|rows|cols|columns|width|height|depth|pitch|stride|ld[abc]|n[xyz]|num.*|n_.*|.*(size|len|length|count|rows|cols|width|height|elements))$/i;
const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n";
const SHOWN = 8;

/** How the kernel is launched, guessed from the built-in variables that it reads. */
interface Shape {
  readonly side: number;
  readonly elements: number;
  readonly configuration: string;
}

function shapeOf(kernel: FunctionSymbol, tokens: readonly Token[]): Shape {
  const own = kernel.syntax
    ? tokens.slice(tokens.indexOf(kernel.syntax.first), tokens.lastIndexOf(kernel.syntax.last))
    : [];
  const text = own.map((token) => token.text).join(" ");
  const shared = /extern __shared__|__shared__ extern/.test(text) ? ", 256 * sizeof(double)" : "";
  const isFlat = !/(threadIdx|blockIdx) \. y/.test(text);
  const blocks = text.includes("blockIdx") ? 2 : 1;
  if (!isFlat) {
    const tile = Number(/__shared__ [^;]*?\[ (8|16|32) \]/.exec(text)?.[1] ?? 16);
    return {
      side: tile * blocks,
      elements: (tile * blocks) ** 2,
      configuration: `dim3(${blocks}, ${blocks}), dim3(${tile}, ${tile})${shared}`,
    };
  }
  const threads = Math.min(
    kernel.body?.maxThreads ?? 1024,
    Number(/__shared__ [^;]*?\[ (32|64|128|256|512|1024) \]/.exec(text)?.[1] ?? 64),
  );
  const side = threads * blocks;
  const sizes = kernel.body?.parameters.filter(isSize).length ?? 0;
  return { side, elements: sizes > 1 ? side * side : side, configuration: `${blocks}, ${threads}${shared}` };
}

const isSize = ({ name, type }: Variable): boolean => type.kind === "integer" && !isBool(type) && SIZE_NAME.test(name);

function printing(type: Type, element: string): string | undefined {
  if (type.kind === "float") return `printf(" %g", (double)${element});`;
  return type.kind === "integer" ? `printf(" %lld", (long long)${element});` : undefined;
}

interface Lines {
  readonly argument: string;
  readonly before: string[];
  readonly after: string[];
}

function buffer(name: string, pointee: Type, elements: number): Lines {
  const element = pointee.kind === "void" ? INT : bare(pointee);
  const [host, device] = [`h_${name}`, `d_${name}`];
  const bytes = `${elements} * sizeof(${spellType(element)})`;
  const pointer = (variable: string): string =>
    spellType(element, element.kind === "array" ? `(*${variable})` : `*${variable}`);
  const print = printing(element, `${host}[i]`);
  const before = [
    `${pointer(host)} = (${pointer("")})calloc(${elements}, sizeof(${spellType(element)}));`,
    ...(print ? [`for (int i = 0; i < ${elements}; i++) ${host}[i] = i % 10;`] : []),
    `${pointer(device)};`,
    `cudaMalloc(&${device}, ${bytes});`,
    `cudaMemcpy(${device}, ${host}, ${bytes}, cudaMemcpyHostToDevice);`,
  ];
  const shown = [
    `cudaMemcpy(${host}, ${device}, ${bytes}, cudaMemcpyDeviceToHost);`,
    `printf("${name}:");`,
    `for (int i = 0; i < ${SHOWN}; i++) ${print}`,
    `printf(" ...\\n");`,
  ];
  return {
    argument: device,
    before,
    after: [...(print && !pointee.const ? shown : []), `cudaFree(${device});`, `free(${host});`],
  };
}

function linesFor(parameter: Variable, index: number, shape: Shape): Lines {
  const type = bare(withoutReference(parameter.type));
  const name = parameter.name || `parameter${index + 1}`;
  if (type.kind === "pointer" && type.to.kind !== "function") return buffer(name, type.to, shape.elements);
  const value = isSize(parameter)
    ? String(shape.side)
    : type.kind === "float"
      ? "2"
      : type.kind === "integer"
        ? "1"
        : "{}";
  return { argument: name, before: [`${spellType(type, name)} = ${value};`], after: [] };
}

function launchOf(kernel: FunctionSymbol, tokens: readonly Token[]): string[] {
  const shape = shapeOf(kernel, tokens);
  const parts = kernel.body?.parameters.map((parameter, index) => linesFor(parameter, index, shape)) ?? [];
  const args = parts.map(({ argument }) => argument);
  const isHidden = args.includes(kernel.name);
  const launch = [
    `${isHidden ? "::" : ""}${spellFunctionName(kernel)}<<<${shape.configuration}>>>(${args.join(", ")});`,
    `printf("launch: %s\\n", cudaGetErrorString(cudaGetLastError()));`,
    `printf("run: %s\\n", cudaGetErrorString(cudaDeviceSynchronize()));`,
  ];
  return [parts.flatMap(({ before }) => before), launch, parts.flatMap(({ after }) => after)]
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

/** A kernel template is tried with `float` for each type and 32 for each number. */
function instantiate(unit: Unit, template: FunctionTemplate): void {
  const span = spanOf(template.at);
  const args = template.head.map((parameter): TemplateArgument =>
    parameter.kind === "value" ? { kind: "value", value: constant(32, INT, span) } : { kind: "type", type: FLOAT },
  );
  const instance = instanceForType({ unit, scope: template.scope }, template, args, undefined, span);
  if (instance) unit.check.define(unit, instance);
}

function kernelsOf(unit: Unit): FunctionSymbol[] {
  for (const entity of unit.global.names().flatMap((name) => unit.global.declared(name))) {
    if (entity.kind === "functionTemplate" && entity.syntax.specifiers.words.has("__global__") && !inLibrary(entity))
      instantiate(unit, entity);
  }
  return unit.kernels.toSorted((a, b) => a.at.line - b.at.line);
}

/** The text to append to a source that has kernels and no `main()`. Nothing where it has errors, or no kernel. */
export function writeMain(request: CompileRequest): string | undefined {
  const reports: Diagnostic[][] = [];
  try {
    const { unit, tokens } = analyze(request.library, readUnit(request, request.project.units[0], false), reports);
    const kernels = unit && !findMain(unit) ? kernelsOf(unit) : [];
    if (kernels.length === 0 || reports.flat().some(({ severity }) => severity === "error")) return undefined;
    const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
    const launches = kernels.map((kernel) => launchOf(kernel, tokens));
    const body = launches.length === 1 ? launches[0] : launches.flatMap((lines) => ["{", ...indent(lines), "}"]);
    return `\n${HEADERS}\n// The sizes and values here are guesses from the parameters. Change them to suit the kernel.\nint main() {\n${indent(body).join("\n")}\n  return 0;\n}\n`;
  } catch (thrown) {
    if (thrown instanceof Rejection) return undefined;
    throw thrown;
  }
}
