import fc from "fast-check";
import { expect, test } from "vitest";
import { Ledger } from "../../src/checks/ledger.ts";
import { RaceLog } from "../../src/checks/racecheck/race-log.ts";
import { createRacecheck } from "../../src/checks/racecheck/racecheck.ts";
import { runToEnd } from "../one-file.ts";
import { accessName, createRaceOracle, wordName } from "./race-oracle.ts";

const WORDS = 3;
/** Compiling costs more than running, so a program holds several cases, each with memory of its own. */
const CASES_IN_PROGRAM = 12;

const threads = fc.constantFrom(
  "t == 0",
  "t == 0",
  "t == 1",
  "t == 16",
  "t == 32",
  "t < 2",
  "t % 16 == 0",
  "t % 16 < 2",
);
const blocks = fc.constantFrom("b == 0", "b == 0", "b == 1", "b == 2", "true");
const by = (action) => fc.tuple(blocks, threads, action).map(([b, t, code]) => `if (${b} && ${t}) { ${code} }`);

const memory = fc.constantFrom("g", "s");
const word = fc.tuple(memory, fc.nat(WORDS - 1)).map(([name, index]) => `${name}[${index}]`);
const byte = fc.tuple(memory, fc.nat(3)).map(([name, index]) => `((char *)${name})[${index}]`);
const wide = memory.map((name) => `*(long long *)${name}`);
const place = fc.oneof({ arbitrary: word, weight: 8 }, byte, wide);
const access = fc.oneof(
  { arbitrary: place.map((at) => `v += ${at};`), weight: 4 },
  { arbitrary: place.map((at) => `${at} = t;`), weight: 2 },
  word.map((at) => `v += atomicAdd(&${at}, 1);`),
  word.map((at) => `v += atomicAdd_block(&${at}, 1);`),
  word.map((at) => `if (atomicSub(&${at}, 1) == 5) v++;`),
);

const everyLaneReads = fc.tuple(blocks, word).map(([b, at]) => `if (${b} && t < 32) v += ${at};`);

const barrier = blocks.map((b) => `if (${b}) __syncthreads();`);
const syncwarp = fc
  .constantFrom("0xffffffff", "0x3", "0x10001", "0x10002", "0x30000", "0x10003")
  .map((mask) => `if (${mask}u >> t % 32 & 1) __syncwarp(${mask});`);
const wholeWarp = fc.constant("__syncwarp();");
const exit = by(fc.constant("return;"));
const fence = fc.constantFrom("__threadfence();", "__threadfence();", "__threadfence_block();");
const flag = fc
  .tuple(fc.constantFrom("atomicAdd", "atomicExch", "atomicAdd_block"), fc.nat(1))
  .map(([call, index]) => `v += ${call}(&g[${WORDS + index}], 1);`);
const handOver = fc.oneof(
  fence,
  flag,
  fc.tuple(fence, flag).map((both) => both.join(" ")),
);

// Racecheck keeps less for kernels that lack a means of ordering, so each mix is a case of its own.
const body = fc.oneof(
  ...[
    [barrier],
    [barrier, syncwarp, syncwarp],
    [wholeWarp, wholeWarp, exit, everyLaneReads],
    [barrier, by(handOver), by(handOver)],
    [barrier, by(handOver), everyLaneReads],
    [barrier, syncwarp, by(handOver)],
  ].map((ordering) =>
    fc.array(fc.oneof(by(access), by(access), ...ordering), { minLength: 2, maxLength: 16, size: "max" }),
  ),
);
const launch = fc.record({
  body,
  stream: fc.constantFrom("0", "one", "two"),
  wait: fc.constantFrom("", "", "one", "two"),
});
const launches = fc.oneof(fc.tuple(launch), fc.tuple(launch), fc.array(launch, { minLength: 2, maxLength: 3 }));

function programOf(cases) {
  const all = cases.flatMap((launches, index) =>
    launches.map((each, turn) => ({ ...each, index, name: `k${index}_${turn}` })),
  );
  const kernels = all.map(
    ({ name, body }) => `__global__ void ${name}(int *g) {
  __shared__ __align__(8) int s[4];
  int t = threadIdx.x, b = blockIdx.x, v = 0;
  ${body.join("\n  ")}
}`,
  );
  const calls = all.map(
    ({ name, index, stream, wait }) =>
      `${name}<<<3, 34, 0, ${stream}>>>(g[${index}]); ${wait && `cudaStreamSynchronize(${wait});`}`,
  );
  return `${kernels.join("\n")}
int main() {
  cudaStream_t one, two;
  cudaStreamCreate(&one);
  cudaStreamCreate(&two);
  int *g[${cases.length}];
  for (int i = 0; i < ${cases.length}; i++) cudaMalloc(&g[i], 32);
  ${calls.join("\n  ")}
  return cudaDeviceSynchronize();
}`;
}

class RecordingLog extends RaceLog {
  readonly races = [];

  override add({ allocation, offset, first, second }) {
    const name = ({ span, block, thread, site }) => accessName(span.launch, block, thread, site.position);
    this.races.push({ word: wordName(allocation, offset), pair: `${name(first)} ${name(second)}` });
  }
}

test("racecheck finds a race in exactly the words where the oracle does, and names only pairs that race", () => {
  let racyWords = 0;
  fc.assert(
    fc.property(fc.array(launches, { maxLength: CASES_IN_PROGRAM, size: "max" }), fc.nat(3), (cases, seed) => {
      fc.pre(cases.length > 0);
      const oracle = createRaceOracle();
      const log = new RecordingLog(new Ledger());
      const observers = [oracle.observer, createRacecheck(new Ledger(), log).observer];
      const result = runToEnd({ source: programOf(cases), tool: "none", seed }, { observers });
      expect([result.status, result.exitCode]).toEqual(["exited", 0]);

      const expected = oracle.races();
      const words = (races) => [...new Set(races.map(({ word }) => word))].sort();
      const truePairs = new Set(expected.map(({ word, pair }) => `${word} ${pair}`));
      expect(log.races.filter(({ word, pair }) => !truePairs.has(`${word} ${pair}`))).toEqual([]);
      expect(words(log.races)).toEqual(words(expected));
      racyWords += words(expected).length;
    }),
    { seed: 4, numRuns: 60 },
  );
  expect(racyWords).toBeGreaterThan(100);
}, 120_000);
