// Holds each WebAssembly form of an operation to the interpreter's formula, on awkward values and seeded random ones.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyByLane, applyScalar } from "../../../src/machine/compiled/device/compute-code.ts";
import { LaneLoop } from "../../../src/machine/compiled/device/lane-loop.ts";
import { FUNCTIONS } from "../../../src/machine/compiled/device/piece-code.ts";
import { ACTIVE } from "../../../src/machine/compiled/device/warp-locals.ts";
import { WordPlaces } from "../../../src/machine/compiled/device/words.ts";
import { formulaOf, Registers, wordsIn } from "../../../src/machine/compiled/formula.ts";
import { OPERANDS } from "../../../src/machine/compiled/runtime/layout.ts";
import { emulated, mayCompile, Toolkit } from "../../../src/machine/compiled/toolkit.ts";
import { OPERATIONS } from "../../../src/machine/lane-loops.generated.ts";
import { LinearMemory } from "../../../src/machine/memory/linear-memory.ts";

const FLOATS = [
  0,
  -0,
  1,
  -1,
  0.5,
  1.5,
  2.5,
  -2.5,
  0.1,
  3,
  1e-40,
  1e-310,
  1e30,
  1e300,
  2 ** 31,
  -(2 ** 31),
  2 ** 32,
  2 ** 63,
  2 ** 64,
  Infinity,
  -Infinity,
  NaN,
  1 + 2 ** -23,
  1 - 2 ** -24,
  2 ** -24,
  1 + 2 ** -52,
];
const INTEGERS = [0, 1, -1, 2, 3, 31, 32, 33, 63, 64, 255, 256, 46341, 65536, 2 ** 24 + 1, 2 ** 31 - 1, -(2 ** 31)];
const wordsOf = (array) => [...new Int32Array(array.buffer)];
const word = fc.oneof(fc.constantFrom(...INTEGERS), fc.integer());
const VALUES = {
  i32: fc.tuple(word),
  i64: fc.tuple(word, word),
  f32: fc
    .oneof(fc.constantFrom(...FLOATS), fc.float({ min: -9, max: 9 }))
    .map((value) => wordsOf(Float32Array.of(value))),
  f64: fc.oneof(fc.constantFrom(...FLOATS), fc.double()).map((value) => wordsOf(Float64Array.of(value))),
};
const SAMPLES = Object.fromEntries(
  Object.entries(VALUES).map(([type, values]) => [type, fc.sample(values, { seed: 1, numRuns: 1200, unbiased: true })]),
);
const CASES = 400;
const RESULTS = OPERANDS + 1024;

function expected(name, side, operands) {
  const registers = new Registers(new ArrayBuffer(1024), 0);
  operands.forEach((words, index) => registers.words.set(words, 64 * index));
  formulaOf(name, side)(registers);
  return [...registers.words.subarray(192, 192 + wordsIn(OPERATIONS.get(name).result))];
}

/** Which of two NaNs an instruction passes on is up to the engine. The device's `float` NaN is always the same. */
function comparable(name, side, words) {
  const { result, positiveNaN } = OPERATIONS.get(name);
  const [value] = new (result === "f32" ? Float32Array : Float64Array)(Int32Array.of(words[0], words[1] ?? 0).buffer);
  return result[0] === "f" && Number.isNaN(value) && !(positiveNaN && side === "device") ? "NaN" : words.join();
}

/** `build` gives the result's words. The function returns 0 where the form declines. */
function check(toolkit, name, side, build) {
  const { operands } = OPERATIONS.get(name);
  const places = new WordPlaces({});
  const loop = new LaneLoop({ places });
  const scalars = operands
    .flatMap((type) => Array(wordsIn(type)).fill(0))
    .map((_, index) => `(i32.load (i32.const ${OPERANDS + 4 * index}))`);
  const words = build(
    loop,
    scalars.map((scalar) => loop.hold(loop.before, "i32", scalar)),
  );
  const stores = words.map((value, index) => `(i32.store (i32.const ${RESULTS + 4 * index}) ${value})`);
  const code = [...loop.before, ...loop.body, ...stores].join("");
  const body = `(local.set ${ACTIVE} (i32.const -1)) ${code} (i32.const 0)`;
  const run = toolkit.compile({ parameters: ["i32"], result: "i32", locals: places.locals.types, body });
  let accepted = 0;
  for (let index = 0; index < CASES; index++) {
    const given = operands.map((type, at) => SAMPLES[type][index + CASES * at]);
    toolkit.words.set(given.flat(), OPERANDS / 4);
    if (run(0) < 0) continue;
    accepted++;
    const [got, wanted] = [
      [...toolkit.words.subarray(RESULTS / 4, RESULTS / 4 + words.length)],
      expected(name, side, given),
    ];
    // In a vector, this test may also hold for a product that only just fits.
    if (name === "overflows.mul" && got[0] === 1 && Math.abs(given[0][0] * given[1][0]) > 2 ** 31 - 2 ** 13) continue;
    if (comparable(name, side, got) !== comparable(name, side, wanted))
      expect(got, `${name} of ${given.join(" and ")}`).toEqual(wanted);
  }
  expect(accepted, name).toBeGreaterThan(CASES / 8);
}

const NO_LENDERS = { lend() {}, splitCells() {}, refuseWrite() {}, lendToHost() {}, growUndoLog() {} };

describe.each([
  ["this engine's", undefined],
  ["an emulated", emulated],
])("with %s fused multiply-add", (_, fused) => {
  mayCompile();
  const toolkit = new Toolkit(new LinearMemory(true), NO_LENDERS, fused);
  const chosen = (forms) => [...forms].filter(([name]) => !fused || name.startsWith("fma"));

  test.each(["host", "device"])("scalar forms on the %s", (side) => {
    for (const [name, form] of chosen(side === "host" ? toolkit.hostForms : toolkit.deviceForms))
      check(toolkit, name, side, (loop, words) => applyScalar(loop, loop.before, name, form, words));
  });

  // Only one lane holds the operands, so that a form which mixes lanes up fails.
  test.each([0, 1, 2, 3])("vector forms in lane %i", (lane) => {
    const inLane = (scalar) => ({ bits: `(i32x4.replace_lane ${lane} (v128.const 7 7 7 7) ${scalar})` });
    const results = (vectors) => vectors.map(({ bits }) => `(i32x4.extract_lane ${lane} ${bits})`);
    for (const [name, form] of chosen(toolkit.vectorForms))
      check(toolkit, name, "device", (loop, words) =>
        results(
          form(
            words.map((scalar) => ({ ...inLane(scalar), scalar })),
            loop.keep,
          ),
        ),
      );
    for (const name of ["rem.u32", "convert.f64.i64", "popc.i64"])
      check(toolkit, name, "device", (loop, words) =>
        results(applyByLane(loop, name, toolkit.deviceForms.get(name), words.map(inLane))),
      );
  });
});

test.each([...FUNCTIONS])("a warp's %s is rounded as the interpreter's is, or left to it", (name, which) => {
  const toolkit = new Toolkit(new LinearMemory(true), NO_LENDERS);
  const floats = new Float32Array(toolkit.words.buffer, OPERANDS, 32);
  const exact = Math[name.slice(0, 3)];
  const ROUNDS = 10_000;
  const sample = (round, lane) => {
    if (round === 0) return FLOATS[lane] ?? -100;
    // Near a multiple of a quarter turn, little is left of the argument.
    if (lane === 0) return name === "exp.f32" ? round / 200 : (round ** 1.6 * Math.PI) / 2;
    const wave = Math.sin(32 * round + lane);
    return name === "log.f32"
      ? lane % 2
        ? 1 + wave * 0.3 ** ((lane % 9) + 1)
        : 9 ** (30 * wave)
      : wave * (name === "exp.f32" ? 86 : 7e6) * 0.2 ** (lane % 16);
  };
  const wrong = [];
  let left = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const given = floats.map((_, lane) => sample(round, lane));
    floats.set(given);
    const unsure = toolkit.runtime.applyFunction(-1, which);
    given.forEach((x, lane) => {
      left += (unsure >>> lane) & 1;
      if (!Object.is(floats[lane], (unsure >>> lane) & 1 ? x : Math.fround(exact(x)))) wrong.push(x);
    });
  }
  expect(wrong).toEqual([]);
  expect(left).toBeLessThan(ROUNDS / 10);
});
