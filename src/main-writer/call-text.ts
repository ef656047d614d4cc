// Writes the C++ that makes one function's arguments, calls it and prints what it left.
import { spellFunctionName, spellType } from "../compiler/check/model/spelling.ts";
import type { FunctionSymbol } from "../compiler/check/model/symbols.ts";
import { bare, isBool, sameBare, type Type } from "../compiler/check/model/types.ts";
import { productOf } from "./blocks.ts";
import { isNumber, isTensor, numbersIn, type Parameter, typeArgument } from "./parameters.ts";
import { type Buffer, type Fill, placeOf, rowsOf, type Setup } from "./setup.ts";
import type { Target } from "./targets.ts";
import { scalarTypeOf } from "./tensors.ts";

export interface Line {
  readonly text: string;
  /** The parameter whose memory this line allocates. */
  readonly allocates?: string;
}

type Lines = readonly (Line | string)[];

interface Part {
  readonly argument: string;
  readonly before: Lines;
  readonly shown?: Lines;
  readonly freed?: Lines;
}

const SHOWN = 8;

const FILLS: Readonly<Record<Fill, string | undefined>> = {
  digits: "i % 9 + 1",
  fractions: "i % 10 / 10.0f",
  ramp: "i",
  counts: "i + 1",
  few: "i % 4",
  shape: "4",
  none: "-1",
  zero: undefined,
};

const spelled = (type: Type, declarator?: string): string =>
  spellType(type, declarator)
    .replace(/^unsigned long\b(?! long)/, "size_t")
    .replace("CUstream_st *", "cudaStream_t ");

function printed(type: Type, value: string): [format: string, argument: string] {
  return type.kind === "integer"
    ? ["%lld", `(long long)${value}`]
    : ["%g", type.kind === "float" ? value : `(float)${value}`];
}

function shownLines(label: string, array: string, element: Type, length: string): string[] {
  const numbers = numbersIn(element)
    .slice(0, 4)
    .map(({ member, type }) => printed(type, `${array}[i]${member}`));
  if (numbers.length === 0) return [];
  const formats = numbers.map(([format]) => format).join(", ");
  const format = numbers.length > 1 ? `(${formats})` : formats;
  if (length === "1")
    return [`printf("${label}: ${format}\\n", ${numbers.map(([, value]) => value.replace("[i]", "[0]")).join(", ")});`];
  return [
    `printf("${label}:");`,
    `for (size_t i = 0; i < ${SHOWN} && i < ${length}; i++) printf(" ${format}", ${numbers.map(([, value]) => value).join(", ")});`,
    `printf("\\n");`,
  ];
}

function fillLines(array: string, element: Type, fill: Fill, length: string): string[] {
  const value = FILLS[fill];
  const stores = numbersIn(element).map(({ member, type }) => {
    const number = isBool(type) ? "i % 2" : type.kind === "class" ? `(float)(${value})` : value;
    return `${array}[i]${member} = ${number};`;
  });
  if (!value || stores.length === 0) return [];
  const head = `for (size_t i = 0; i < ${length}; i++)`;
  return stores.length === 1 ? [`${head} ${stores[0]}`] : [`${head} {`, ...stores.map((store) => `  ${store}`), "}"];
}

/** With `hasPrefixes`, the user's names already say which side a pointer is for. */
function bufferPart({ path, name, type, kind }: Parameter, buffer: Buffer, fill: Fill, hasPrefixes: boolean): Part {
  const { element, extent, margin, place, isShown, grownBy } = buffer;
  const length = `${name}_length`;
  const [host, device] = hasPrefixes
    ? [place === "device" ? `${name}_on_host` : name, name]
    : [`h_${name}`, `d_${name}`];
  const count = margin > 0 ? `${margin} + ${extent.text}` : extent.text;
  const declared = `size_t ${length} = ${count};${grownBy ? ` // grown to what ${grownBy} touches` : ""}`;
  const filled = fillLines(host, element, fill, length);
  const shown = isShown ? shownLines(path, host, element, length) : [];
  if (kind === "vector")
    return {
      argument: host,
      before: [declared, { text: `${spelled(type, host)}(${length});`, allocates: path }, ...filled],
      shown,
    };
  const [pointer, size] = [spelled(element, "*"), `sizeof(${spelled(element)})`];
  const cast = type.kind === "pointer" && type.to.kind === "array" ? `(${spelled(type)})` : "";
  const start = `${place !== "device" ? host : device}${margin > 0 ? ` + ${margin}` : ""}`;
  const argument = cast && margin > 0 ? `${cast}(${start})` : cast + start;
  const made = `${spelled(element, `*${host}`)} = (${pointer})calloc(${length}, ${size});`;
  if (place === "managed") {
    const allocated = { text: `cudaMallocManaged(&${host}, ${length} * ${size});`, allocates: path };
    const before = [declared, `${spelled(element, `*${host}`)}; // used by both host and device code`, allocated];
    return {
      argument,
      before: [...before, `memset(${host}, 0, ${length} * ${size});`, ...filled],
      shown,
      freed: [`cudaFree(${host});`],
    };
  }
  if (place === "host")
    return {
      argument,
      before: [declared, { text: made, allocates: path }, ...filled],
      shown,
      freed: [`free(${host});`],
    };
  const bytes = `${length} * ${size}`;
  return {
    argument,
    before: [
      declared,
      made,
      ...filled,
      `${spelled(element, `*${device}`)};`,
      { text: `cudaMalloc(&${device}, ${bytes});`, allocates: path },
      `cudaMemcpy(${device}, ${host}, ${bytes}, cudaMemcpyHostToDevice);`,
    ],
    shown: shown.length > 0 ? [`cudaMemcpy(${host}, ${device}, ${bytes}, cudaMemcpyDeviceToHost);`, ...shown] : [],
    freed: [`cudaFree(${device});`, `free(${host});`],
  };
}

/** An array of pointers on the device, each to a row of its own. */
function tablePart({ path, name, type }: Parameter, table: Buffer, row: Buffer, fill: Fill): Part {
  const [rows, length, values, pointers] = ["rows", "row_length", "row", "pointers"].map((part) => `${name}_${part}`);
  const [number, pointer] = [spelled(row.element), spelled(row.element, "*")];
  const [rowBytes, tableBytes] = [`${length} * sizeof(${number})`, `${rows} * sizeof(${pointer})`];
  const shown = row.isShown ? shownLines(`${path}[0]`, values, row.element, length) : [];
  return {
    argument: table.element.kind === "pointer" && table.element.to.const ? `(${spelled(type)})d_${name}` : `d_${name}`,
    before: [
      `size_t ${rows} = ${table.extent.text}, ${length} = ${row.extent.text};`,
      `${pointer}${values} = (${pointer})calloc(${length}, sizeof(${number}));`,
      ...fillLines(values, row.element, fill, length),
      `${pointer}*${pointers} = (${pointer}*)malloc(${tableBytes});`,
      `for (size_t i = 0; i < ${rows}; i++) {`,
      { text: `  cudaMalloc(&${pointers}[i], ${rowBytes});`, allocates: rowsOf(path) },
      `  cudaMemcpy(${pointers}[i], ${values}, ${rowBytes}, cudaMemcpyHostToDevice);`,
      "}",
      `${pointer}*d_${name};`,
      { text: `cudaMalloc(&d_${name}, ${tableBytes});`, allocates: path },
      `cudaMemcpy(d_${name}, ${pointers}, ${tableBytes}, cudaMemcpyHostToDevice);`,
    ],
    shown:
      shown.length > 0 ? [`cudaMemcpy(${values}, ${pointers}[0], ${rowBytes}, cudaMemcpyDeviceToHost);`, ...shown] : [],
    freed: [
      `for (size_t i = 0; i < ${rows}; i++) cudaFree(${pointers}[i]);`,
      `cudaFree(d_${name});`,
      `free(${pointers});`,
      `free(${values});`,
    ],
  };
}

function tensorPart(target: Target, { path, name }: Parameter, shape: readonly number[], fill: Fill): Part {
  const type = scalarTypeOf(target, path);
  const options = `torch::dtype(torch::${type}).device(torch::${placeOf(target, path) === "host" ? "kCPU" : "kCUDA"})`;
  const sizes = `{${shape.join(", ")}}`;
  const made =
    fill === "zero"
      ? `zeros(${sizes}, ${options})`
      : type.includes("Float")
        ? `rand(${sizes}, ${options})`
        : fill === "ramp"
          ? `arange(${productOf(shape)}, ${options}).view(${sizes})`
          : `randint(${type === "kBool" ? 2 : fill === "digits" ? 10 : 4}, ${sizes}, ${options})`;
  return {
    argument: name,
    before: [{ text: `torch::Tensor ${name} = torch::${made};`, allocates: path }],
    shown:
      target.entry.type.result.kind === "void" && target.uses.has(path, "written", "atomic")
        ? [`show("${path}", ${name});`]
        : [],
  };
}

function partOf(target: Target, setup: Setup, input: Parameter, earlier: ReadonlyMap<string, Part>): Part {
  const { path, name, type } = input;
  const fill = setup.guess.fills.get(path) ?? "digits";
  const [buffer, shape] = [setup.buffers.get(path), setup.tensors.get(path)];
  const row = setup.buffers.get(rowsOf(path));
  if (buffer && row) return tablePart(input, buffer, row, fill);
  if (buffer)
    return bufferPart(
      input,
      buffer,
      fill,
      target.inputs.some((each) => /^[dh]_|_[dh]$/.test(each.name)),
    );
  if (shape) return tensorPart(target, input, shape, fill);
  const value = input.kind === "fixed" ? input.value : (setup.integers.get(path) ?? "{}");
  const declared = `${spelled(type, name)} = ${value};${input.kind === "unknown" ? " // to be filled in" : ""}`;
  const members = input.kind === "struct" ? input.members : [];
  const stores = members.map(
    (member) => `${name}${member.path.slice(path.length)} = ${earlier.get(member.path)?.argument};`,
  );
  return { argument: name, before: [declared, ...stores] };
}

function spellShape(sizes: readonly (string | number)[]): string {
  return sizes.slice(0, Math.max(1, sizes.findLastIndex((size) => String(size) !== "1") + 1)).join(", ");
}

function launchSizes({ uses }: Target, { guess, grid, sharedElements }: Setup): string[] {
  const threads = productOf(guess.block);
  const perThread = [
    ...(sharedElements === threads ? [] : [sharedElements / threads]),
    ...["x", "y", "z"].filter((_, axis) => guess.block[axis] > 1).map((axis) => `block.${axis}`),
  ];
  const count = sharedElements % threads === 0 && threads > 1 ? perThread.join(" * ") : sharedElements;
  return [
    `dim3 block(${spellShape(guess.block)});`,
    `dim3 grid(${spellShape(grid.map(({ text }) => text))});`,
    ...(uses.dynamicShared ? [`size_t sharedBytes = ${count} * sizeof(${spelled(bare(uses.dynamicShared))});`] : []),
  ];
}

function resultLines({ entry }: Target, { guess }: Setup): Lines | undefined {
  const { result } = entry.type;
  const inner = typeArgument(result);
  if (isTensor(result)) return [`show("result", result);`];
  if (isNumber(result)) return [`printf("result: ${printed(result, "result").join('\\n", ')});`];
  if (guess.freesResult) return ["cudaFree((void *)result);"];
  const isList = result.kind === "class" && result.symbol.name === "vector" && inner;
  if (isList && isTensor(inner)) return [`for (const torch::Tensor &each : result) show("result", each);`];
  return isList ? shownLines("result", "result", inner, "result.size()") : undefined;
}

function callLines(target: Target, setup: Setup, args: readonly string[]): string[] {
  const { entry, isKernel, uses, inputs } = target;
  const callee = (inputs.some(({ name }) => name === entry.name) ? "::" : "") + spellFunctionName(entry);
  const shared = uses.dynamicShared ? ", sharedBytes" : "";
  if (!isKernel) return [`${resultLines(target, setup) ? "auto result = " : ""}${callee}(${args.join(", ")});`];
  if (!uses.libraryCalls.has("grid.sync")) return [`${callee}<<<grid, block${shared}>>>(${args.join(", ")});`];
  return [
    `void *arguments[] = {${args.map((argument) => `&${argument}`).join(", ") || "nullptr"}};`,
    `cudaLaunchCooperativeKernel((void *)${callee}, grid, block, arguments${shared});`,
  ];
}

/** The paragraphs of a function's body. */
export function callText(target: Target, setup: Setup): Line[][] {
  const { inputs, parameters, isKernel } = target;
  const parts = new Map<string, Part>();
  for (const input of inputs) parts.set(input.path, partOf(target, setup, input, parts));
  const partsOf = (kinds: RegExp): Part[] =>
    inputs.filter(({ kind }) => kinds.test(kind)).map(({ path }) => parts.get(path)!);
  const companion = (symbol: FunctionSymbol): string => {
    const args = (symbol.body?.parameters ?? []).map(
      ({ name, type }) =>
        inputs.find((input) => input.path === name && sameBare(input.type, type))?.name ?? setup.sizes[0]?.text ?? 1024,
    );
    return `${spellFunctionName(symbol)}(${args.join(", ")});`;
  };
  const all = [...parts.values()];
  const paragraphs: Lines[] = [
    [
      ...partsOf(/integer|fixed|unknown/).flatMap(({ before }) => before),
      ...(isKernel ? launchSizes(target, setup) : []),
    ],
    ...partsOf(/buffer|vector/).map(({ before }) => before),
    partsOf(/tensor|struct/).flatMap(({ before }) => before),
    [
      ...target.before.map(companion),
      ...callLines(
        target,
        setup,
        parameters.map(({ path }) => parts.get(path)!.argument),
      ),
      `printf("launch: %s\\n", cudaGetErrorString(cudaGetLastError()));`,
      `printf("run: %s\\n", cudaGetErrorString(cudaDeviceSynchronize()));`,
    ],
    [...(resultLines(target, setup) ?? []), ...all.flatMap(({ shown = [] }) => shown)],
    [...target.after.map(companion), ...all.flatMap(({ freed = [] }) => freed)],
  ];
  return paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map((line) => (typeof line === "string" ? { text: line } : line)));
}
