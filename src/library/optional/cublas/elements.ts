/** The types of number that cuBLAS's operands hold. */
import { floatOfBits, fromHalf, toBrainFloat, toHalf } from "../../../ir/operations/support.ts";

/** Half-precision numbers are computed as floats, and integers as doubles. */
export type Numbers = Float32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

export interface ElementType {
  /** As C++ spells it. */
  readonly name: string;
  readonly size: number;
  /** The type of the two parts of a complex number. */
  readonly part?: ElementType;
  /** The parts of complex numbers alternate. The result may share the buffer. */
  decode(buffer: ArrayBuffer): Numbers;
  encode(numbers: Numbers): ArrayBuffer;
}

function narrowFloat(name: string, widen: (bits: number) => number, narrow: (value: number) => number): ElementType {
  return {
    name,
    size: 2,
    decode: (buffer) => new Float32Array(new Uint16Array(buffer)).map(widen),
    encode: (numbers) => new Uint16Array(numbers.map(narrow)).buffer,
  };
}

function plain(
  name: string,
  Stored: new (source: Numbers) => { buffer: ArrayBuffer },
  size: number,
  decode: ElementType["decode"],
): ElementType {
  return { name, size, decode, encode: (numbers) => new Stored(numbers).buffer };
}

export const FLOAT: ElementType = plain("float", Float32Array, 4, (buffer) => new Float32Array(buffer));
export const DOUBLE: ElementType = plain("double", Float64Array, 8, (buffer) => new Float64Array(buffer));
export const INT: ElementType = plain("int", Int32Array, 4, (buffer) => new Float64Array(new Int32Array(buffer)));
export const BYTE: ElementType = plain("int8_t", Int8Array, 1, (buffer) => new Float64Array(new Int8Array(buffer)));
export const HALF: ElementType = narrowFloat("__half", fromHalf, (value) => toHalf(value, "rn"));
export const BRAIN_FLOAT: ElementType = narrowFloat("__nv_bfloat16", (bits) => floatOfBits(bits << 16), toBrainFloat);
export const COMPLEX: ElementType = { ...FLOAT, name: "cuComplex", size: 8, part: FLOAT };
export const DOUBLE_COMPLEX: ElementType = { ...DOUBLE, name: "cuDoubleComplex", size: 16, part: DOUBLE };

/** By the letter in a function's name. */
export const LETTERS = { S: FLOAT, D: DOUBLE, C: COMPLEX, Z: DOUBLE_COMPLEX, H: HALF } as const;

/** By `cudaDataType`. */
export const DATA_TYPES: Readonly<Record<number, ElementType>> = {
  0: FLOAT,
  1: DOUBLE,
  2: HALF,
  3: BYTE,
  4: COMPLEX,
  5: DOUBLE_COMPLEX,
  10: INT,
  14: BRAIN_FLOAT,
};

/** The real type that a product is computed in. Older programs give a `cudaDataType` in place of a `cublasComputeType_t`. */
export function computeType(code: number): ElementType | undefined {
  if (code < 64) return DATA_TYPES[code]?.part ?? DATA_TYPES[code];
  return { 64: HALF, 65: HALF, 70: DOUBLE, 71: DOUBLE, 72: INT, 73: INT }[code] ?? FLOAT;
}

/** Whether cuBLAS multiplies matrices of these types. */
export function canMultiply(compute: ElementType, a: ElementType, b: ElementType, c: ElementType): boolean {
  if (a !== b) return false;
  if (compute === INT) return a === BYTE && (c === INT || c === BYTE);
  if (a === c && (a.part ?? a) === compute) return true;
  return compute === FLOAT && (a === BYTE ? c === FLOAT : a.size === 2 && (c === a || c === FLOAT));
}

export function zerosLike(numbers: Numbers, length = numbers.length): Numbers {
  return numbers instanceof Float32Array ? new Float32Array(length) : new Float64Array(length);
}
