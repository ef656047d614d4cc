// The interpreter's own lane loops, for the operations that have no form in WebAssembly and for folding constants.
import type { ValueType } from "../../ir/instructions.ts";
import { doubleOfHalves, highOfDouble, lowOfDouble } from "../../ir/operations/support.ts";
import type { Side } from "../../ir/program.ts";
import { isWide } from "../frame-layout.ts";
import { HOST_LANE_LOOPS, LANE_LOOPS, OPERATIONS } from "../lane-loops.generated.ts";
import type { NumberFormula } from "../native.ts";
import { lowestLane, WARP_SIZE } from "../views.ts";
import { createOp, type MachineWarp } from "../warp.ts";
import { EXCHANGE_REGISTER } from "./runtime/layout.ts";

export const wordsIn = (type: ValueType): number => (isWide(type) ? 2 : 1);

/** Four registers of a make-believe warp: three operands and a result. */
export class Registers {
  active = 1;
  readonly words: Int32Array;
  readonly floats: Float32Array;
  readonly doubles: Float64Array;

  constructor(buffer: ArrayBuffer, start: number) {
    this.words = new Int32Array(buffer, start, EXCHANGE_REGISTER);
    this.floats = new Float32Array(buffer, start, EXCHANGE_REGISTER);
    this.doubles = new Float64Array(buffer, start, EXCHANGE_REGISTER / 2);
  }
}

const REGISTER_WORDS = EXCHANGE_REGISTER / 4;
export const RESULT_REGISTER = 3;

export type Formula = (registers: Registers) => void;

export function formulaOf(name: string, side: Side): Formula {
  const loop = (side === "host" && HOST_LANE_LOOPS[name]) || LANE_LOOPS[name];
  const op = createOp(loop, RESULT_REGISTER * REGISTER_WORDS, 0, REGISTER_WORDS, 2 * REGISTER_WORDS);
  return (registers) => loop(registers as unknown as MachineWarp, op);
}

/** Works out a device operation for the active lanes. Operands and result lie in `planes`, with `lanes` words for each. */
export function planeFormulaOf(name: string, lanes: number): (registers: Registers, planes: Registers) => void {
  const { operands, result } = OPERATIONS.get(name)!;
  const widths = operands.map(wordsIn);
  const resultWidth = wordsIn(result);
  if (Math.max(resultWidth, ...widths) === 1) {
    const op = createOp(LANE_LOOPS[name], 0, 0, lanes, 2 * lanes);
    return (_, planes) => op.run(planes as unknown as MachineWarp, op);
  }
  const formula = formulaOf(name, "device");
  return (registers, { words: planes }) => {
    const { words } = registers;
    for (let operand = 0, plane = 0; operand < widths.length; operand++)
      for (let half = 0, width = widths[operand]; half < width; half++, plane += lanes)
        for (let lane = 0; lane < lanes; lane++)
          words[operand * REGISTER_WORDS + width * lane + half] = planes[plane + lane];
    formula(registers);
    for (let half = 0; half < resultWidth; half++)
      for (let lane = 0; lane < lanes; lane++)
        planes[half * lanes + lane] = words[RESULT_REGISTER * REGISTER_WORDS + resultWidth * lane + half];
  };
}

const doubleAt = (planes: Int32Array, low: number): number => doubleOfHalves(planes[low], planes[low + WARP_SIZE]);

/** As `planeFormulaOf`, for a function from three doubles to one. */
export function doublesFormulaOf(formula: NumberFormula): (registers: Registers, planes: Registers) => void {
  return (_, { words, active }) => {
    for (let rest = active; rest !== 0; rest &= rest - 1) {
      const lane = lowestLane(rest);
      const result = formula(
        doubleAt(words, lane),
        doubleAt(words, 2 * WARP_SIZE + lane),
        doubleAt(words, 4 * WARP_SIZE + lane),
      );
      words[lane] = lowOfDouble(result);
      words[WARP_SIZE + lane] = highOfDouble(result);
    }
  };
}

const FOLDING = [0, 1].map(() => new Registers(new ArrayBuffer(4 * EXCHANGE_REGISTER), 0));

/** The words of a device operation's result, from those of its operands. */
export function fold(name: string, operands: readonly number[]): number[] {
  const [registers, planes] = FOLDING;
  planes.words.set(operands);
  planeFormulaOf(name, 1)(registers, planes);
  return [...planes.words.subarray(0, wordsIn(OPERATIONS.get(name)!.result))];
}
