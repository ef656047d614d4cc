/** cuRAND's host API. The device API is all in the headers. */
import type { LibraryOperand } from "../../../machine/library-work.ts";
import type { NativeCall, NativeTable } from "../../../machine/native.ts";
import { advance } from "../../../machine/pointer.ts";
import type { Runtime } from "../../cuda/runtime.ts";
import type { OptionalNatives } from "../library.ts";
import { argumentName, enqueueTask, type StatusCall, StatusFailure, statusNative } from "../status.ts";
import { type Normal, normalDoubles, normalFloats, single } from "./distributions.ts";
import { curandText as text } from "./messages.ts";
import type { Distribution, Results, Sequence, Start } from "./sequences.ts";
import { mrgSequence, philoxOffsetChange, philoxSequence, xorwowSequence } from "./sequences.ts";

const NOT_INITIALIZED = { code: 101, name: "CURAND_STATUS_NOT_INITIALIZED", text: "no such generator" };
const TYPE_ERROR = { code: 103, name: "CURAND_STATUS_TYPE_ERROR", text: "wrong type of generator" };
const OUT_OF_RANGE = { code: 104, name: "CURAND_STATUS_OUT_OF_RANGE", text: "argument out of range" };
const NOT_MULTIPLE = { code: 105, name: "CURAND_STATUS_LENGTH_NOT_MULTIPLE", text: "length is not a multiple" };
const EARLIER_FAILURE = { code: 202, name: "CURAND_STATUS_PREEXISTING_FAILURE", text: "an earlier call failed" };

type Algorithm = (start: Start) => Sequence;

/** By `curandRngType_t`. A name is that of a generator which we lack. */
const ALGORITHMS: Readonly<Record<number, Algorithm | string>> = {
  100: xorwowSequence,
  101: xorwowSequence,
  121: mrgSequence,
  141: "CURAND_RNG_PSEUDO_MTGP32",
  142: "CURAND_RNG_PSEUDO_MT19937",
  161: philoxSequence,
  200: "CURAND_RNG_QUASI_DEFAULT",
  201: "CURAND_RNG_QUASI_SOBOL32",
  202: "CURAND_RNG_QUASI_SCRAMBLED_SOBOL32",
  203: "CURAND_RNG_QUASI_SOBOL64",
  204: "CURAND_RNG_QUASI_SCRAMBLED_SOBOL64",
};
const ORDERING = { first: 100, seeded: 102, legacy: 103, last: 104 };

const ARRAYS = { "unsigned int": Uint32Array, float: Float32Array, double: Float64Array };
/** The run may pause after this many values. */
const VALUES_AT_ONCE = 1 << 18;

interface Generator {
  readonly algorithm: Algorithm;
  readonly isOnHost: boolean;
  /** Where a new sequence would start. Its offset moves on with each call, so a new seed does not go back to 0. */
  start: Start;
  stream: number;
  /** Made at the first use after a setting has changed. */
  sequence?: Sequence;
}

const lack = (call: NativeCall, name: string): never => call.refuse("unsupported", text.message("lacked", { name }));

function* batches(
  sequence: Sequence,
  distribution: Distribution,
  buffer: Results,
  count: number,
): Iterable<[number, Uint8Array]> {
  for (let done = 0; done < count; done += buffer.length) {
    const values = buffer.subarray(0, count - done);
    sequence(distribution, values);
    yield [done * buffer.BYTES_PER_ELEMENT, new Uint8Array(values.buffer, 0, values.byteLength)];
  }
}

class Generators {
  private readonly runtime: Runtime;
  private readonly all = new Map<number, Generator>();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  create(call: NativeCall, isOnHost: boolean): void {
    const algorithm = ALGORITHMS[call.number(1)];
    if (!algorithm) throw new StatusFailure(TYPE_ERROR, text.message("unknownType"));
    if (typeof algorithm === "string") return lack(call, algorithm);
    const handle = this.runtime.newHandle();
    call.store("i64", call.pointer(0), handle);
    this.all.set(handle, { algorithm, isOnHost, start: { seed: 0n, offset: 0n, isLegacyOrder: false }, stream: 0 });
  }

  of(call: NativeCall): Generator {
    const generator = this.all.get(call.number(0));
    if (!generator) throw new StatusFailure(NOT_INITIALIZED, text.message("noGenerator"));
    return generator;
  }

  destroy(call: NativeCall): void {
    this.of(call);
    this.all.delete(call.number(0));
  }

  /** Only an offset starts the sequence again if it is set to what it was. */
  change<Key extends keyof Start>(call: NativeCall, key: Key, value: Start[Key]): void {
    const generator = this.of(call);
    if (key !== "offset" && generator.start[key] === value) return;
    generator.start = { ...generator.start, [key]: value };
    generator.sequence = undefined;
  }

  generate(call: NativeCall, type: keyof typeof ARRAYS, distribution: Distribution): void {
    const generator = this.of(call);
    const [pointer, count] = [call.pointer(1), call.unsigned(2)];
    if (count % distribution.count !== 0 && generator.algorithm !== philoxSequence)
      throw new StatusFailure(NOT_MULTIPLE, text.message("oddCount", { amount: count }));
    if (count === 0) return;
    const sequence = (generator.sequence ??= generator.algorithm(generator.start));
    const { start, algorithm } = generator;
    const moved = algorithm === philoxSequence ? philoxOffsetChange(start.offset, count) : count / distribution.count;
    generator.start = { ...start, offset: start.offset + BigInt(moved) };
    const values = (): Iterable<[number, Uint8Array]> =>
      batches(sequence, distribution, new ARRAYS[type](Math.min(count, VALUES_AT_ONCE)), count);
    const size = ARRAYS[type].BYTES_PER_ELEMENT;
    if (generator.isOnHost) {
      const usable = call.check("write", pointer, count * size);
      for (const [offset, bytes] of values()) {
        if (offset >= usable) break;
        call.write(advance(pointer, offset), bytes.subarray(0, usable - offset));
      }
      return;
    }
    const operand: LibraryOperand = {
      pointer,
      extent: { start: 0, end: count * size },
      align: size,
      name: argumentName(call, 1, "outputPtr"),
      shape: text.message("values", { count, type }),
      sizeAdvice: text.message("sizeAdvice"),
      hostAdvice: text.message("hostAdvice"),
    };
    enqueueTask(call, this.runtime, generator.stream, function* (work) {
      const output = work.open(operand, "write");
      for (const [offset, bytes] of values()) yield output.write(offset, bytes);
    });
  }
}

function hostApi(generators: Generators): Record<string, StatusCall> {
  const normal = (call: NativeCall, isLogNormal: boolean): Normal => ({
    mean: call.number(3),
    deviation: call.number(4),
    isLogNormal,
    isOnHost: generators.of(call).isOnHost,
  });
  const onlyQuasi: StatusCall = (call) => {
    generators.of(call);
    throw new StatusFailure(TYPE_ERROR, text.message("onlyQuasi"));
  };
  return {
    curandCreateGenerator: (call) => generators.create(call, false),
    curandCreateGeneratorHost: (call) => generators.create(call, true),
    curandDestroyGenerator: (call) => generators.destroy(call),
    curandSetStream: (call) => void (generators.of(call).stream = call.number(1)),
    curandSetPseudoRandomGeneratorSeed: (call) => generators.change(call, "seed", BigInt.asUintN(64, call.bigint(1))),
    curandSetGeneratorOffset: (call) => generators.change(call, "offset", BigInt.asUintN(64, call.bigint(1))),
    curandSetGeneratorOrdering(call) {
      const ordering = call.number(1);
      if (ordering === ORDERING.seeded) lack(call, "CURAND_ORDERING_PSEUDO_SEEDED");
      if (ordering < ORDERING.first || ordering > ORDERING.last)
        throw new StatusFailure(OUT_OF_RANGE, text.message("unknownOrdering"));
      generators.change(call, "isLegacyOrder", ordering === ORDERING.legacy);
    },
    curandSetQuasiRandomGeneratorDimensions: onlyQuasi,
    curandGenerateLongLong: onlyQuasi,
    curandGenerateSeeds: (call) => void generators.of(call),
    curandGenerate: (call) => generators.generate(call, "unsigned int", single("bits")),
    curandGenerateUniform: (call) => generators.generate(call, "float", single("float")),
    curandGenerateUniformDouble: (call) => generators.generate(call, "double", single("double")),
    curandGenerateNormal: (call) => generators.generate(call, "float", normalFloats(normal(call, false))),
    curandGenerateNormalDouble: (call) => generators.generate(call, "double", normalDoubles(normal(call, false))),
    curandGenerateLogNormal: (call) => generators.generate(call, "float", normalFloats(normal(call, true))),
    curandGenerateLogNormalDouble: (call) => generators.generate(call, "double", normalDoubles(normal(call, true))),
  };
}

export const natives: OptionalNatives = (runtime): NativeTable[] => [
  Object.fromEntries(
    Object.entries(hostApi(new Generators(runtime))).map(([name, body]) => [
      name,
      statusNative(runtime, name, EARLIER_FAILURE, body),
    ]),
  ),
  { "curand.refusePoisson": (call) => call.refuse("unsupported", text.message("poisson")) },
];
