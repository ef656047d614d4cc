// What all the compiled code of one run shares: the runtime, the forms of the operations, and the way to make a function.
import { fusedMultiplyAdd } from "../../ir/operations/support.ts";
import type { Side } from "../../ir/program.ts";
import type { LinearMemory } from "../memory/linear-memory.ts";
import { isSampledTurn } from "../timing/sample.ts";
import { WARP_SIZE } from "../views.ts";
import type { Sampler } from "./device/sampling.ts";
import { type VectorForm, vectorForms } from "./device/vector-forms.ts";
import { formulaOf, planeFormulaOf, Registers } from "./formula.ts";
import { RUNTIME } from "./runtime.generated.ts";
import { EXCHANGE, LANE_NUMBERS, LANE_VECTORS, OPERANDS } from "./runtime/layout.ts";
import { moduleOf } from "./modules.ts";
import { assemble, type FunctionText, type Signature, type WasmType } from "./wasm/assemble.ts";
import { type Fused, type ScalarForm, scalarForms } from "./wasm/scalar-forms.ts";
import { four } from "./wasm/text.ts";

type Counter = { readonly value: number };

/** What JavaScript uses of runtime/index.ts. Its `bool` is 0 or 1. */
export interface Runtime {
  beginLaunch(threadsPerBlock: number, sharedCount: number): void;
  placeWarps(frames: number, frameBytes: number): void;
  useRows(length: number): void;
  limitWaiting(steps: number, polls: number): void;
  runBlocks(first: number, stride: number, total: number, count: number, pauseAfter: number, stepLimit: number): number;
  leaveBlock(): void;
  sampleEvery(blocks: number): void;
  provideUndoLog(address: number, size: number): void;
  undo(): number;
  provideTrace(address: number, size: number): void;
  provideCounters(address: number, size: number): void;
  setSharedChecks(findsRaces: number, findsUnwritten: number): void;
  beginOwnersOfLaunch(threadsPerBlock: number, blocks: number): number;
  retryBlock(): void;
  firstOwnerOfBlock(): number;
  hasOwnersLeft(): number;
  reserveOwner(): number;
  ownForInterpreter(from: number, to: number, first: number, last: number, kind: number): number;
  widenRange(loan: number, from: number, to: number, kind: number): void;
  readonly blocksDone: Counter;
  readonly stepsDone: Counter;
  readonly stepsOfBlock: Counter;
  readonly longestClock: Counter;
  readonly latestWarp: Counter;
  readonly changesMemory: Counter;
  readonly traceEnd: Counter;
}

/** The calls of runtime/callers.ts that concern memory. */
export interface Lenders {
  lend(id: number): number;
  refuseWrite(loan: number): void;
  splitCells(loan: number): void;
  lendToHost(id: number, writes: number): void;
  growUndoLog(bytes: number): void;
}

/** Thrown through compiled code. It is no `Error`, since finding a stack trace would take longer than many a block. */
export class GivenUp {
  readonly reason: number;

  constructor(reason: number) {
    this.reason = reason;
  }
}

const integers = (count: number, result?: WasmType): Signature => ({
  parameters: Array<WasmType>(count).fill("i32"),
  result,
});
const FUSED: Signature = { parameters: ["v128", "v128", "v128"], result: "v128" };

/** What generated code may call. */
const CALLABLE: Readonly<Record<string, Signature>> = {
  operate: integers(1),
  operateOnPlanes: integers(2),
  loanOf: integers(1, "i32"),
  checkLoad: { parameters: [...integers(5).parameters, "i64"] },
  checkTestedLoad: { parameters: [...integers(5).parameters, "i64"] },
  checkRampLoad: { parameters: [...integers(7).parameters, "i64"] },
  checkActiveBounds: integers(6),
  layRamp: integers(4),
  lanesBelow: integers(4, "i32"),
  storeRamp: integers(6),
  access: integers(6),
  accessEach: integers(5),
  countRequest: integers(5),
  countRamp: integers(8),
  countEach: integers(3),
  sampleStretch: integers(2),
  sampleAccess: integers(4),
  commonValue: integers(1, "i32"),
  fillPlanes: integers(4),
  poll: integers(0),
  preemptWaiting: integers(1),
  fence: integers(1),
  applyFunction: integers(2, "i32"),
  syncWarp: integers(1),
  shuffle: integers(3),
  combine: integers(2),
  match: integers(2),
  countHolding: integers(1),
  fillBytes: integers(3),
  borrowForHost: integers(2),
  hostLoad: integers(4, "i32"),
  hostStore: integers(3, "i32"),
  hostZero: integers(3, "i32"),
  hostUnset: integers(4, "i32"),
  hostCopy: integers(5, "i32"),
  fusedFloats: FUSED,
  fusedDoubles: FUSED,
};

const relaxed: Fused = (shape, a, b, c) => `(${shape}.relaxed_madd ${a} ${b} ${c})`;
export const emulated: Fused = (shape, a, b, c) =>
  `(call $fused${shape === "f32x4" ? "Floats" : "Doubles"} ${a} ${b} ${c})`;

/** Relaxed SIMD may or may not fuse. (1 + e) * (1 - e) - 1 tells: it is 0 after two roundings. */
export function hasFusedInstruction(): boolean {
  const double = (low: number, high: number): string => `(v128.const ${low} ${high} ${low} ${high})`;
  const floats = relaxed("f32x4", four(0x3f800001), four(0x3f7ffffe), four(0xbf800000));
  const doubles = relaxed("f64x2", double(1, 0x3ff00000), double(-2, 0x3fefffff), double(0, 0xbff00000));
  const body = `(i32.and (i32.eq (i32x4.extract_lane 0 ${floats}) (i32.const 0xa8800000))
    (i32.eq (i32x4.extract_lane 1 ${doubles}) (i32.const 0xb9700000)))`;
  const bytes = assemble({ parameters: [], result: "i32", locals: [], body }, CALLABLE);
  if (!WebAssembly.validate(bytes)) return false;
  const env = { memory: new WebAssembly.Memory({ initial: 0, maximum: 0 }) };
  return (new WebAssembly.Instance(new WebAssembly.Module(bytes), { env }).exports.run as () => number)() === 1;
}

let prepared: { readonly module: WebAssembly.Module; readonly fused: Fused } | false | undefined;

/** A content security policy can forbid WebAssembly, and an old browser lacks its vectors. */
export function mayCompile(): boolean {
  try {
    prepared ??= {
      module: new WebAssembly.Module(new Uint8Array(RUNTIME)),
      fused: hasFusedInstruction() ? relaxed : emulated,
    };
  } catch {
    prepared = false;
  }
  return prepared !== false;
}

/** The operations that compiled code leaves to JavaScript, by the number that it calls them with. */
class Formulas {
  readonly all: ((registers: Registers, planes: Registers) => void)[] = [];
  private readonly indices = new Map<string, number>();

  add(formula: (registers: Registers, planes: Registers) => void): number {
    return this.all.push(formula) - 1;
  }

  indexOf(name: string, side: Side): number {
    const key = `${side} ${name}`;
    if (!this.indices.has(key))
      this.indices.set(key, this.add(side === "host" ? formulaOf(name, side) : planeFormulaOf(name, WARP_SIZE)));
    return this.indices.get(key)!;
  }
}

/** Needs `mayCompile()`. */
export class Toolkit {
  readonly linear: LinearMemory;
  readonly runtime: Runtime;
  /** The runtime runs the kernel that is at index 1. */
  readonly table = new WebAssembly.Table({ element: "anyfunc", initial: 2 });
  readonly formulas = new Formulas();
  /** Of the whole linear memory. They are replaced when it grows. */
  words!: Int32Array;
  bytes!: Uint8Array;
  /** Set by the launch that is being profiled. See runtime/callers.ts. */
  priceRequest!: (site: number, isShared: number, offsets: number, lanes: number, answer: number) => number;
  /** Set by the launch that is being sampled. */
  sampler: Sampler | undefined = undefined;
  private readonly fused: Fused;
  private readonly env: WebAssembly.ModuleImports;
  private registers!: Registers;
  private planes!: Registers;
  private knownForms: {
    host?: ReadonlyMap<string, ScalarForm>;
    device?: ReadonlyMap<string, ScalarForm>;
    vector?: ReadonlyMap<string, VectorForm>;
  } = {};

  constructor(linear: LinearMemory, lenders: Lenders, fused?: Fused) {
    if (!prepared) throw new Error("WebAssembly is not available.");
    const { memory } = linear;
    this.linear = linear;
    this.fused = fused ?? prepared.fused;
    linear.onGrow = () => {
      this.words = new Int32Array(memory.buffer);
      this.bytes = new Uint8Array(memory.buffer);
      this.registers = new Registers(memory.buffer, EXCHANGE);
      this.planes = new Registers(memory.buffer, OPERANDS);
    };
    linear.onGrow();
    for (let lane = 0; lane < WARP_SIZE; lane++) this.set(LANE_NUMBERS + 4 * lane, lane);
    for (let word = 0; word < 64; word++) this.set(LANE_VECTORS + 4 * word, -(((word >> 2) >> (word & 3)) & 1));
    const giveUp = (reason: number): never => {
      throw new GivenUp(reason);
    };
    const operateOnPlanes = (lanes: number, formula: number): void => {
      this.registers.active = this.planes.active = lanes;
      this.formulas.all[formula](this.registers, this.planes);
    };
    const priceRequest: Toolkit["priceRequest"] = (site, isShared, offsets, lanes, answer) =>
      this.priceRequest(site, isShared, offsets, lanes, answer);
    const callers = {
      ...lenders,
      giveUp,
      priceRequest,
      fusedExactly: fusedMultiplyAdd,
      samplesTurn: isSampledTurn,
      endSampledBlock: () => this.sampler!.endBlock(),
    };
    const { exports } = new WebAssembly.Instance(prepared.module, { callers, env: { memory, table: this.table } });
    this.runtime = exports as unknown as Runtime;
    this.env = {
      ...exports,
      memory,
      operateOnPlanes,
      sampleStretch: (index: number, lanes: number) => this.sampler!.stretch(index, lanes),
      sampleAccess: (index: number, loan: number, offsets: number, lanes: number) =>
        this.sampler!.access(index, loan, offsets, lanes),
      operate: (formula: number) => operateOnPlanes(1, formula),
    };
  }

  get hostForms(): ReadonlyMap<string, ScalarForm> {
    return (this.knownForms.host ??= scalarForms("host", this.fused));
  }

  get deviceForms(): ReadonlyMap<string, ScalarForm> {
    return (this.knownForms.device ??= scalarForms("device", this.fused));
  }

  get vectorForms(): ReadonlyMap<string, VectorForm> {
    return (this.knownForms.vector ??= vectorForms(this.fused));
  }

  /** The one place where text becomes code. */
  compile(text: FunctionText): (...parameters: number[]) => number {
    const module = moduleOf(text, CALLABLE);
    return new WebAssembly.Instance(module, { env: this.env }).exports.run as (...parameters: number[]) => number;
  }

  /** The unsigned word at an address. */
  get(address: number): number {
    return this.words[address >>> 2] >>> 0;
  }

  set(address: number, word: number): void {
    this.words[address >>> 2] = word;
  }
}
