/** Where a call's matrices lie in the program's memory, and how its task reads and writes them. */
import type { Message } from "../../../ir/message.ts";
import type { LibraryOperand, LibraryWork, OperandBytes } from "../../../machine/library-work.ts";
import { advance, type Pointer, pointerAt } from "../../../machine/pointer.ts";
import { type ElementType, zerosLike } from "./elements.ts";
import type { Matrix, Scalar, Triangle } from "./matrix.ts";
import { cublasText as text } from "./messages.ts";

export interface Operand {
  readonly name: string;
  readonly type: ElementType;
  readonly pointer: Pointer;
  readonly rows: number;
  readonly columns: number;
  /** In elements: from one column of a matrix to the next, or from one element of a vector to the next. */
  readonly step: number;
  readonly kind: "matrix" | "row-major" | "vector" | "scalar";
  /** Only this part is touched. */
  readonly triangle?: Triangle;
  readonly skipsDiagonal?: boolean;
  /** In a batch: the elements from one item to the next, or that `pointer` is an array of the items' pointers. */
  readonly batch?: number | "pointers";
}

/** A scalar that was on the host has been read by the time of the task. */
export type ScalarOperand = Scalar | Operand;

function shapeOf({ kind, type: { name: type }, rows, columns, step }: Operand): Message {
  if (kind === "matrix") return text.message("matrix", { type, rows, columns, step });
  if (kind === "row-major") return text.message("rowMajor", { type, rows: columns, columns: rows, step });
  return step === 1
    ? text.message("elements", { type, count: rows })
    : text.message("stridedElements", { type, rows, step });
}

/** Calls `visit` for each stretch of neighbouring elements, with its place in memory and in the dense matrix. */
function eachStretch(operand: Operand, visit: (offset: number, index: number, count: number) => void): void {
  const { kind, rows, columns, step, triangle, skipsDiagonal } = operand;
  if (!triangle && step === (kind === "vector" || kind === "scalar" ? 1 : rows)) return visit(0, 0, rows * columns);
  if (kind === "vector") {
    // With a negative step, the first element is the last in memory.
    for (let row = 0; row < rows; row++) visit((step < 0 ? row - rows + 1 : row) * step, row, 1);
    return;
  }
  for (let column = 0; column < columns; column++) {
    const first = triangle === "lower" ? column + (skipsDiagonal ? 1 : 0) : 0;
    const end = triangle === "upper" ? column + (skipsDiagonal ? 0 : 1) : rows;
    visit(column * step + first, column * rows + first, end - first);
  }
}

export function decodeMatrix(
  { part, decode }: ElementType,
  buffer: ArrayBuffer,
  rows: number,
  columns: number,
): Matrix {
  const numbers = decode(buffer);
  if (!part) return { rows, columns, re: numbers };
  const parts = (first: number): Matrix["re"] =>
    zerosLike(numbers, rows * columns).map((_, at) => numbers[2 * at + first]);
  return { rows, columns, re: parts(0), im: parts(1) };
}

export function encodeMatrix({ part, encode }: ElementType, { re, im }: Matrix): Uint8Array {
  const alternating = (_: number, at: number): number => (at % 2 ? im : re)?.[at >> 1] ?? 0;
  return new Uint8Array(encode(part ? new Float64Array(2 * re.length).map(alternating) : re));
}

export const scalarOf = ({ re, im }: Matrix): Scalar => ({ re: re[0], im: im?.[0] ?? 0 });

export const matrixOf = ({ re, im }: Scalar): Matrix => ({
  rows: 1,
  columns: 1,
  re: Float64Array.of(re),
  im: Float64Array.of(im),
});

/** The memory of one item of a batch. A call that has no batch is one item. */
export class Item {
  readonly work: LibraryWork;
  private readonly index: number;

  constructor(work: LibraryWork, index: number) {
    this.work = work;
    this.index = index;
  }

  scalar(operand: ScalarOperand): Scalar {
    return "pointer" in operand ? scalarOf(this.load(operand)) : operand;
  }

  /** What lies outside the operand's triangle is 0. */
  load(operand: Operand): Matrix {
    const { type, rows, columns } = operand;
    const memory = rows * columns > 0 ? this.open(operand, "read") : undefined;
    const bytes = new Uint8Array(rows * columns * type.size);
    if (memory) this.move(operand, bytes, memory.read);
    return decodeMatrix(type, bytes.buffer, rows, columns);
  }

  /** Finds a result that does not fit before the work of computing it. */
  writer(operand: Operand): (matrix: Matrix) => void {
    const { write } = this.open(operand, "write");
    return (matrix) => this.move(operand, encodeMatrix(operand.type, matrix), write);
  }

  store(operand: Operand, matrix: Matrix): void {
    this.writer(operand)(matrix);
  }

  private move(operand: Operand, bytes: Uint8Array, access: OperandBytes["read"]): void {
    const { size } = operand.type;
    eachStretch(operand, (offset, index, count) =>
      access(offset * size, bytes.subarray(index * size, (index + count) * size)),
    );
  }

  private open(operand: Operand, kind: "read" | "write"): OperandBytes {
    const { type, rows, columns, step, batch } = operand;
    const isMatrix = operand.kind === "matrix" || operand.kind === "row-major";
    const elements = isMatrix ? (columns - 1) * step + rows : (rows - 1) * Math.abs(step) + 1;
    const shape = shapeOf(operand);
    const { index } = this;
    const described: LibraryOperand = {
      pointer:
        batch === "pointers" ? this.pointerFrom(operand) : advance(operand.pointer, index * (batch ?? 0) * type.size),
      extent: { start: 0, end: elements * type.size },
      align: (type.part ?? type).size,
      name: batch === "pointers" ? `${operand.name}[${index}]` : operand.name,
      shape: typeof batch === "number" && index > 0 ? text.message("inBatch", { shape, index, stride: batch }) : shape,
      sizeAdvice: text.message(operand.kind === "matrix" ? "matrixAdvice" : "sizeAdvice"),
      hostAdvice: operand.kind === "scalar" ? text.message("pointerModeAdvice") : undefined,
    };
    return this.work.open(described, kind);
  }

  private pointerFrom({ name, pointer }: Operand): Pointer {
    const address = new BigUint64Array(1);
    const array: LibraryOperand = {
      pointer,
      extent: { start: 0, end: 8 * (this.index + 1) },
      align: 8,
      name,
      shape: text.message("pointerArray"),
      sizeAdvice: text.message("pointerArrayAdvice"),
      hostAdvice: text.message("pointerArrayAdvice"),
    };
    this.work.open(array, "read").read(8 * this.index, new Uint8Array(address.buffer));
    return pointerAt(address[0]);
  }
}
