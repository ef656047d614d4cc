// Turns one function in WebAssembly's folded text form into a module. A run may do this many times while the user
// waits, and the general assemblers on npm take over ten times as long, so this one knows only what we write:
//
//   (name immediate... operand...)      locals by number, labels and imports by $name, a memory offset as a number
//   (block $label ...)  (loop $label ...)  (if condition (then ...) (else ...))      none of these has a result
import { opcodeTable, signed, signedWide, unsigned } from "./opcodes.ts";

export type WasmType = "i32" | "i64" | "f32" | "f64" | "v128";

export interface Signature {
  readonly parameters: readonly WasmType[];
  readonly result?: WasmType;
}

export interface FunctionText extends Signature {
  /** Those after the parameters. */
  readonly locals: readonly WasmType[];
  readonly body: string;
}

const TYPE_CODES: Readonly<Record<WasmType, number>> = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
const [NO_RESULT, ELSE, END] = [0x40, 0x05, 0x0b];

const isAccess = (name: string): boolean => name.includes(".load") || name.includes(".store");

let opcodes: ReadonlyMap<string, readonly number[]> | undefined;

class BodyAssembler {
  readonly bytes: number[] = [];
  /** The names of the functions that it calls, by their index in the module. */
  readonly imports: string[] = [];
  private readonly tokens: readonly string[];
  private readonly labels: string[] = [];
  private next = 0;

  constructor(body: string) {
    this.tokens = body.match(/[()]|[^\s()]+/g) ?? [];
  }

  /** instructions = ( "(" instruction ")" )*. Blocks nest too deeply for a recursion, so they are only opened and closed. */
  instructions(): void {
    const { tokens, labels } = this;
    const outerLabels = labels.length;
    for (;;) {
      const depth = labels.length;
      if (tokens[this.next] === "(" && tokens[this.next + 1] !== "then") {
        this.next++;
        this.instruction();
        if (labels.length > depth) continue;
      } else if (depth > outerLabels) this.close();
      else return;
      if (tokens[this.next++] !== ")") throw new Error(`Unexpected ${tokens[this.next - 1]} in WebAssembly.`);
    }
  }

  private instruction(): void {
    const { tokens, bytes } = this;
    const name = tokens[this.next++];
    const opcode = (opcodes ??= opcodeTable()).get(name);
    if (!opcode) throw new Error(`Unknown WebAssembly instruction ${name}.`);
    const first = this.next;
    while (tokens[this.next] !== "(" && tokens[this.next] !== ")") this.next++;
    const end = this.next;
    if (name !== "block" && name !== "loop") this.instructions();
    for (let index = 0; index < opcode.length; index++) bytes.push(opcode[index]);
    if (name === "block" || name === "loop") this.open(tokens[first]);
    else if (name === "if") this.arms();
    else if (name.startsWith("local.")) bytes.push(...unsigned(Number(tokens[first])));
    else if (name === "i32.const") bytes.push(...signed(Number(tokens[first]) | 0));
    else if (end > first || isAccess(name)) bytes.push(...this.immediates(name, tokens.slice(first, end)));
  }

  private open(label: string): void {
    this.bytes.push(NO_RESULT);
    this.labels.push(label);
  }

  private close(): void {
    this.labels.pop();
    this.bytes.push(END);
  }

  private arms(): void {
    this.open("");
    while (this.tokens[this.next] === "(") {
      if (this.tokens[this.next + 1] === "else") this.bytes.push(ELSE);
      this.next += 2;
      this.instructions();
      this.next++;
    }
    this.close();
  }

  private immediates(name: string, given: readonly string[]): number[] {
    switch (name) {
      case "i64.const":
        return signedWide(BigInt.asIntN(64, BigInt(given[0])));
      case "v128.const":
        return [...new Uint8Array(Int32Array.from(given, Number).buffer)];
      case "br":
      case "br_if":
        return this.depthOf(given[0]);
      case "call":
        if (!this.imports.includes(given[0].slice(1))) this.imports.push(given[0].slice(1));
        return unsigned(this.imports.indexOf(given[0].slice(1)));
      default: {
        const numbers = given.flatMap((number) => unsigned(Number(number)));
        // An access starts with a hint of its alignment, which engines ignore.
        return isAccess(name) ? [0, ...(given.length > 0 ? numbers : [0])] : numbers;
      }
    }
  }

  private depthOf(label: string): number[] {
    const index = this.labels.lastIndexOf(label);
    if (index < 0) throw new Error(`Unknown WebAssembly label ${label}.`);
    return unsigned(this.labels.length - 1 - index);
  }
}

const sized = (bytes: readonly number[]): number[] => unsigned(bytes.length).concat(bytes);
const list = (items: readonly (readonly number[])[]): number[] => unsigned(items.length).concat(...items);
const section = (id: number, items: readonly (readonly number[])[]): number[] => [id].concat(sized(list(items)));
const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);

function typeOf({ parameters, result }: Signature): number[] {
  return [0x60, ...sized(parameters.map((type) => TYPE_CODES[type])), ...sized(result ? [TYPE_CODES[result]] : [])];
}

/** The module exports the function as `run`. It imports `env.memory`, and from `env` those of `known` that it calls. */
export function assemble(source: FunctionText, known: Readonly<Record<string, Signature>>): Uint8Array<ArrayBuffer> {
  const body = new BodyAssembler(source.body);
  body.instructions();
  const own = body.imports.length;
  const imports = body.imports.map((name, index) => [...text("env"), ...text(name), 0, index]);
  const locals = list(source.locals.map((type) => [1, TYPE_CODES[type]]));
  return Uint8Array.from(
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, [...body.imports.map((name) => typeOf(known[name])), typeOf(source)]),
      section(2, [...imports, [...text("env"), ...text("memory"), 2, 0, 0]]),
      section(3, [[own]]),
      section(7, [[...text("run"), 0, own]]),
      section(10, [sized(locals.concat(body.bytes, END))]),
    ),
  );
}
