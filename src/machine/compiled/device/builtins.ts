// The machine's intrinsics (../../intrinsics) in the lane IR, apart from barriers. One that is missing here sends each
// block that reaches it to the interpreter.
import type { ValueType } from "../../../ir/instructions.ts";
import { BULK_BYTES } from "../../fuel.ts";
import { SHARED_OFFSET_BITS, SHARED_UNDERRUN } from "../../intrinsics/shared-addresses.ts";
import { SEED_MULTIPLIER } from "../../intrinsics/thread.ts";
import type { NumberFormula } from "../../native.ts";
import { OFFSET_BIAS } from "../../pointer.ts";
import { WARP_SIZE } from "../../views.ts";
import * as layout from "../runtime/layout.ts";
import { int } from "../wasm/text.ts";
import {
  constant,
  FIRST_SHARED_ID,
  type Input,
  type OpWriter,
  valueOf,
  type Variant,
  type Word,
  ZERO,
} from "./lane-ir.ts";
import { ACTIVE_LANES, FIRST_THREAD_OFFSET } from "./warp-locals.ts";

export interface BuiltinCall extends Variant {
  readonly writer: OpWriter;
  /** The name, split at its dots. */
  readonly parts: readonly string[];
  /** The words of each argument. A pointer's are its low half and its id. */
  readonly args: readonly (readonly Input[])[];
  readonly result: readonly Word[];
  /** Of a shuffle: the mark that goes along with the value, and where it arrives. */
  readonly handedMark: readonly Input[];
  readonly mark: readonly Word[];
}

/** False if it has no translation. */
type Translation = (call: BuiltinCall) => void | false;

const axisOf = ({ parts }: BuiltinCall): number => "xyz".indexOf(parts[1]);

function dimension(address: number): Translation {
  return (call) =>
    call.writer.add({ op: "scalar", text: `(i32.load ${int(address + 4 * axisOf(call))})` }, call.result, []);
}

function threadIndex(call: BuiltinCall): void {
  const { writer, result, row, ramps } = call;
  const axis = axisOf(call);
  const address = layout.THREAD_INDEX + axis * layout.THREAD_INDEX_AXIS;
  const stride = row > 1 ? Number(axis === 0) : undefined;
  if (row === WARP_SIZE ? axis > 0 : axis === 2 && ramps !== "none")
    writer.add({ op: "scalar", text: `(i32.load ${address} ${FIRST_THREAD_OFFSET})` }, result, []);
  else writer.add({ op: "plane", address, byThread: true, stride, down: Number(axis === 1) }, result, []);
}

function seed({ writer, result }: BuiltinCall): void {
  const words = [layout.LAUNCH_NUMBER, ...[0, 4, 8].map((axis) => layout.BLOCK_INDEX + axis)];
  const parts = [...words.map((at) => `(i32.load ${int(at)})`), `(i32.shr_u ${FIRST_THREAD_OFFSET} ${int(2)})`];
  const hash = parts.reduce((sum, part) => `(i32.mul (i32.add ${sum} ${part}) ${int(SEED_MULTIPLIER)})`, int(0));
  writer.add({ op: "scalar", text: `(i32.shr_u ${hash} ${int(1)})` }, result, []);
}

function laneNumber({ writer, result, row }: BuiltinCall): void {
  writer.add({ op: "plane", address: layout.LANE_NUMBERS, stride: 1, down: row % WARP_SIZE }, result, []);
}

const ATOMICS: Readonly<Record<string, number>> = {
  add: layout.ATOMIC_ADD,
  "add.f": layout.ATOMIC_ADD_FLOAT,
  sub: layout.ATOMIC_SUB,
  inc: layout.ATOMIC_INC,
  dec: layout.ATOMIC_DEC,
  and: layout.ATOMIC_AND,
  or: layout.ATOMIC_OR,
  xor: layout.ATOMIC_XOR,
  exch: layout.ATOMIC_EXCHANGE,
  cas: layout.ATOMIC_CAS,
  load: layout.ATOMIC_LOAD,
  peek: layout.ATOMIC_LOAD,
  "min.i": layout.ATOMIC_MIN,
  "max.i": layout.ATOMIC_MAX,
  "min.u": layout.ATOMIC_MIN_UNSIGNED,
  "max.u": layout.ATOMIC_MAX_UNSIGNED,
};

function atomic({ writer, parts: [, operation, type, scope], args, result, isTraced }: BuiltinCall): void | false {
  const action = ATOMICS[`${operation}.${type[0]}`] ?? ATOMICS[operation];
  const size = Number(type.slice(1)) / 8;
  if (action === undefined || (size !== 4 && size !== 8)) return false;
  const [low, id] = args[0];
  const [value, valueHigh = ZERO] = args.at(-1)!;
  // Racecheck's advice names a lock in shared memory, which a trace would not show. A loop that retries an update compares with no constant.
  const mayTakeLock = operation === "exch" || (operation === "cas" && valueOf(args[1][0]) !== undefined);
  if (isTraced && mayTakeLock) writer.giveUpIf(writer.compute("ge.u32", id, constant(FIRST_SHARED_ID)));
  const values = operation === "cas" ? [value, valueHigh, ...args[1]] : (args[1] ?? []);
  writer.add({ op: "atomic", action, size, align: size, isBlockScoped: scope === "block" }, result, [
    id,
    low,
    ...values,
  ]);
}

const SHUFFLES: Readonly<Record<string, number>> = {
  idx: layout.SHUFFLE_INDEX,
  up: layout.SHUFFLE_UP,
  down: layout.SHUFFLE_DOWN,
  xor: layout.SHUFFLE_XOR,
};

function shuffle({ writer, parts, args: [mask, value, by, width], result, handedMark, mark }: BuiltinCall): void {
  const handed = [...value, ...mark.map(() => handedMark[0] ?? ZERO)];
  const to = [...(result.length > 0 ? result : writer.words(value.length)), ...mark];
  writer.add({ op: "call", name: "shuffle", numbers: [SHUFFLES[parts[1]], handed.length] }, to, [
    ...mask,
    ...by,
    ...width,
    ...handed,
  ]);
}

const COMBINATIONS: Readonly<Record<string, number>> = {
  "vote.ballot": layout.VOTE_BALLOT,
  "vote.any": layout.VOTE_ANY,
  "vote.all": layout.VOTE_ALL,
  "vote.uni": layout.VOTE_UNIFORM,
  "reduce.add.i32": layout.REDUCE_ADD,
  "reduce.add.u32": layout.REDUCE_ADD,
  "reduce.min.i32": layout.REDUCE_MIN,
  "reduce.max.i32": layout.REDUCE_MAX,
  "reduce.min.u32": layout.REDUCE_MIN_UNSIGNED,
  "reduce.max.u32": layout.REDUCE_MAX_UNSIGNED,
  "reduce.and.u32": layout.REDUCE_AND,
  "reduce.or.u32": layout.REDUCE_OR,
  "reduce.xor.u32": layout.REDUCE_XOR,
};

function combine({ writer, parts, args, result }: BuiltinCall): void | false {
  const mode = COMBINATIONS[parts.join(".")];
  return mode !== undefined && writer.add({ op: "call", name: "combine", numbers: [mode] }, result, args.flat());
}

function match({ writer, parts, args: [mask, [low, high = ZERO]], result }: BuiltinCall): void {
  writer.add({ op: "call", name: "match", numbers: [Number(parts[1] === "all")] }, result, [...mask, low, high]);
}

/** For a native that has a formula, such as `erf`. `types` are those of the result and of the arguments. */
export function applyFormula(
  { writer, args, result }: BuiltinCall,
  formula: NumberFormula,
  [resultType, ...types]: readonly (ValueType | undefined)[],
): void | false {
  if (!resultType || resultType === "i64" || types.length > 3) return false;
  const doubles = [0, 1, 2].flatMap((index) => {
    if (!types[index] || types[index] === "f64") return args[index] ?? [ZERO, ZERO];
    const words = writer.words(2);
    writer.add({ op: "compute", name: `convert.f64.${types[index]}` }, words, args[index]);
    return words;
  });
  const value = resultType === "f64" ? result : writer.words(2);
  writer.add(
    { op: "formula", formula: resultType === "i32" ? (x, y, z) => formula(x, y, z) | 0 : formula },
    value,
    doubles,
  );
  if (resultType !== "f64") writer.add({ op: "compute", name: `convert.${resultType}.f64` }, result, value);
}

/** 0 where it is not known. */
const constantSize = ([low, high]: readonly Input[]): number => (valueOf(high) === 0 ? (valueOf(low) ?? 0) : 0);

/** A short `memcpy`, as programs use it to look at the bits of a value. */
function copyBytes({ writer, args: [to, from, count], result, isTraced }: BuiltinCall): void | false {
  const size = constantSize(count);
  if (isTraced || size <= 0 || size > 4 * layout.ACCESS_WORDS || (size > 2 && size % 4 !== 0)) return false;
  const [words, align] = [writer.words(2 * Math.ceil(size / 4)), Math.min(size, 4)];
  writer.add({ op: "load", size, align }, words, from.toReversed());
  writer.add({ op: "store", size, align }, [], [...to.toReversed(), ...words]);
  writer.move(result, to);
}

function zeroBytes({ writer, args: [to, byte, count], result, isTraced }: BuiltinCall): void | false {
  const size = constantSize(count);
  if (isTraced || size <= 0 || valueOf(byte[0]) !== 0 || size >= BULK_BYTES) return false;
  writer.add({ op: "fill", size, mark: 0 }, [], to.toReversed());
  writer.move(result, to);
}

/** Between pointers and the addresses of 32 bits that PTX has for shared memory. */
function sharedAddress({ writer, parts, args, result }: BuiltinCall): void | false {
  const [bits, bias, beforeFirst] = [SHARED_OFFSET_BITS, OFFSET_BIAS, FIRST_SHARED_ID - 1].map(constant);
  if (parts[1] === "address") {
    const [low, id] = args[0];
    const variable = writer.compute("sub.i32", id, beforeFirst);
    writer.giveUpIf(writer.compute("shr.u32", variable, constant(32 - SHARED_OFFSET_BITS)));
    const start = writer.compute("shl.i32", variable, bits);
    return writer.move(result, [writer.compute("add.i32", start, writer.compute("add.i32", low, bias))]);
  }
  if (parts[1] !== "pointer") return false;
  const [address] = args[0];
  const rounded = writer.compute("add.i32", address, constant(SHARED_UNDERRUN));
  const variable = writer.make({ op: "common" }, writer.compute("shr.u32", rounded, bits));
  const offset = writer.compute("sub.i32", address, writer.compute("shl.i32", variable, bits));
  writer.move(result, [writer.compute("add.i32", offset, bias), writer.compute("add.i32", variable, beforeFirst)]);
}

/** By the part of the name before the first dot. */
export const TRANSLATIONS: ReadonlyMap<string, Translation> = new Map<string, Translation>([
  ["blockIdx", dimension(layout.BLOCK_INDEX)],
  ["blockDim", dimension(layout.BLOCK_DIM)],
  ["gridDim", dimension(layout.GRID_DIM)],
  ["threadIdx", threadIndex],
  ["seed", seed],
  ["laneid", laneNumber],
  ["activemask", ({ writer, result }) => writer.add({ op: "scalar", text: ACTIVE_LANES }, result, [])],
  ["fence", ({ writer }) => writer.add({ op: "call", name: "fence", numbers: [] }, [], [])],
  ["syncwarp", ({ writer, args }) => writer.add({ op: "call", name: "syncWarp", numbers: [] }, [], args[0])],
  ["atomic", atomic],
  ["memmove", copyBytes],
  ["memset", zeroBytes],
  ["shared", sharedAddress],
  ["shfl", shuffle],
  ["vote", combine],
  ["reduce", combine],
  ["match", match],
]);
