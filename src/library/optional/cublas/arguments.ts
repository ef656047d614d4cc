/** Reads and checks a call's arguments by the names that BLAS gives its parameters. */
import type { Message } from "../../../ir/message.ts";
import type { NativeCall } from "../../../machine/native.ts";
import { isNull } from "../../../machine/pointer.ts";
import { argumentName, StatusFailure } from "../status.ts";
import { DATA_TYPES, type ElementType } from "./elements.ts";
import { type Handle, STATUS } from "./handles.ts";
import type { Operation, Scalar, Triangle } from "./matrix.ts";
import { cublasText as text } from "./messages.ts";
import {
  decodeMatrix,
  encodeMatrix,
  type Item,
  matrixOf,
  type Operand,
  type ScalarOperand,
  scalarOf,
} from "./operands.ts";

/** What a call does for each item, when its turn comes. */
export type Step = (item: Item) => Iterable<void> | void;

/** Checks the arguments, in the order of the parameters. It gives nothing if there is no work. */
export type Routine = (args: Arguments) => Step | undefined;

/** One function of cuBLAS, or one for each of several types. */
export interface BlasFunction {
  /** Without "cublas". `?` is the type's letter. */
  readonly name: string;
  readonly letters: string;
  /** After the handle. `*A` is an array of pointers. `Atype`, `strideA`, `lda` and `incx` say more about `A` and `x`. */
  readonly parameters: string;
  readonly routine: Routine;
  /** The name under which the real library prints that an argument is illegal. Some functions print nothing. */
  readonly complainsAs?: string;
  /** How it numbers the parameters in that line, if not by their places: by those in another list, or "negative". */
  readonly numbered?: string;
}

export function dataType(call: NativeCall, code: number): ElementType {
  return DATA_TYPES[code] ?? call.refuse("unsupported", text.message("lackedType", { code }));
}

/** A scalar that is on the host is read at once. */
export function scalarArgument(
  call: NativeCall,
  index: number,
  parameter: string,
  type: ElementType,
  isOnDevice: boolean,
): ScalarOperand {
  const pointer = call.pointer(index);
  if (isNull(pointer)) throw new StatusFailure(STATUS.invalidValue, text.message("nullScalar", { parameter }));
  if (isOnDevice)
    return { name: argumentName(call, index, parameter), type, pointer, rows: 1, columns: 1, step: 1, kind: "scalar" };
  return scalarOf(decodeMatrix(type, Uint8Array.from(call.read(pointer, type.size)).buffer, 1, 1));
}

export class Arguments {
  readonly call: NativeCall;
  readonly handle: Handle;
  /** Of the letter in the function's name. */
  readonly type: ElementType;
  /** Set by `result`: the host waits for the task, and then does this. */
  afterTask: (() => void) | undefined = undefined;
  private readonly blasFunction: BlasFunction;
  private readonly parameters: readonly string[];

  constructor(call: NativeCall, handle: Handle, type: ElementType, blasFunction: BlasFunction) {
    this.call = call;
    this.handle = handle;
    this.type = type;
    this.blasFunction = blasFunction;
    this.parameters = ["handle", ...blasFunction.parameters.replaceAll("*", "").split(" ")];
  }

  has(parameter: string): boolean {
    return this.parameters.includes(parameter);
  }

  indexOf(parameter: string): number {
    return this.parameters.indexOf(parameter);
  }

  number(parameter: string): number {
    return this.call.number(this.indexOf(parameter));
  }

  illegal(parameter: string, reason: Message): never {
    const { complainsAs, numbered } = this.blasFunction;
    const place = this.indexOf(parameter);
    const number = numbered === "negative" ? -place : numbered ? numbered.split(" ").indexOf(parameter) + 1 : place;
    if (complainsAs !== undefined)
      this.call.machine.output.print(
        "stdout",
        ` ** On entry to ${complainsAs} parameter number ${number} had an illegal value\n`,
      );
    throw new StatusFailure(STATUS.invalidValue, reason);
  }

  size(parameter: string): number {
    const value = this.number(parameter);
    return value >= 0 ? value : this.illegal(parameter, text.message("negative", { parameter, value }));
  }

  operation(parameter: string): Operation {
    return this.choice(parameter, ["none", "transpose", "adjoint"]);
  }

  triangle(): Triangle {
    return this.choice("uplo", ["lower", "upper"]);
  }

  isOnLeft(): boolean {
    return this.choice("side", [true, false]);
  }

  hasUnitDiagonal(): boolean {
    return this.choice("diag", [false, true]);
  }

  typeOf(parameter: string): ElementType {
    return this.has(`${parameter}type`) ? dataType(this.call, this.number(`${parameter}type`)) : this.type;
  }

  scalar(parameter: string, type = this.typeOf(parameter)): ScalarOperand {
    return scalarArgument(this.call, this.indexOf(parameter), parameter, type, this.handle.pointerMode === 1);
  }

  /** `rows` and `columns` are those after the operation. */
  matrix(parameter: string, rows: number, columns: number, operation: Operation = "none"): Operand {
    if (operation !== "none") return this.matrix(parameter, columns, rows);
    const leading = `ld${parameter.toLowerCase()}`;
    const step = this.number(leading);
    if (step < Math.max(rows, 1))
      this.illegal(
        leading,
        text.message("leadingDimension", { leading, step, parameter, rows, least: Math.max(rows, 1) }),
      );
    return { ...this.place(parameter), rows, columns, step, kind: "matrix" };
  }

  vector(parameter: string, rows: number): Operand {
    const step = this.has(`inc${parameter}`) ? this.number(`inc${parameter}`) : 1;
    return { ...this.place(parameter), rows, columns: 1, step, kind: "vector" };
  }

  /** A vector whose increment must not be 0. */
  spreadVector(parameter: string, rows: number): Operand {
    const operand = this.vector(parameter, rows);
    return operand.step !== 0 ? operand : this.illegal(`inc${parameter}`, text.message("zeroIncrement", { parameter }));
  }

  /** Gives the function with which the task delivers the call's one result. */
  result(type: ElementType): (item: Item, value: Scalar) => void {
    const { call } = this;
    const { name, pointer } = this.place("result");
    if (isNull(pointer))
      throw new StatusFailure(STATUS.invalidValue, text.message("nullScalar", { parameter: "result" }));
    if (this.handle.pointerMode === 1)
      return (item, value) =>
        item.store({ name, type, pointer, rows: 1, columns: 1, step: 1, kind: "scalar" }, matrixOf(value));
    let bytes: Uint8Array;
    this.afterTask = () => call.write(pointer, bytes);
    return (_, value) => void (bytes = encodeMatrix(type, matrixOf(value)));
  }

  private choice<Value>(parameter: string, values: readonly Value[]): Value {
    const value = this.number(parameter);
    return values[value] ?? this.illegal(parameter, text.message("unknownChoice", { parameter, value }));
  }

  private place(parameter: string): Pick<Operand, "name" | "type" | "pointer" | "batch"> {
    const index = this.indexOf(parameter);
    const stride = this.has(`stride${parameter}`) ? this.number(`stride${parameter}`) : undefined;
    return {
      name: argumentName(this.call, index, parameter),
      type: this.typeOf(parameter),
      pointer: this.call.pointer(index),
      batch: this.blasFunction.parameters.includes(`*${parameter} `) ? "pointers" : stride,
    };
  }
}
