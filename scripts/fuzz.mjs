// usage: npm run fuzz -- [FIRST_SEED] [COUNT] [mutants|short-mutants|kernels|grids|loops]. Programs that fail or hang are saved under test-results/fuzz.
import { writeFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { build } from "vite";

const HANG_MILLISECONDS = 20_000;
const SEEDS_PER_LINE = 5000;
const FOLDER = "test-results/fuzz";

const [first = 0, count = 10_000] = process.argv.slice(2, 4).map(Number);
const kind = process.argv[4] ?? "mutants";
const rolldownOptions = { input: ["tests/fuzz/trial.ts"] };
await build({
  configFile: false,
  publicDir: false,
  logLevel: "error",
  build: { ssr: true, outDir: FOLDER, rolldownOptions },
});
const { SOURCES, trial } = await import(`../${FOLDER}/trial.js`);

const context = createContext({ trial, kind });
const tally = {};
for (let seed = first; seed < first + count; seed++) {
  let status = "failed";
  try {
    const options = { timeout: HANG_MILLISECONDS, displayErrors: false };
    const report = runInContext(`trial(${seed}, kind)`, context, options);
    status = report.compiledBlocks > 0 ? `${report.status}, with compiled blocks` : report.status;
  } catch (error) {
    const { origin, source } = SOURCES[kind](seed);
    writeFileSync(`${FOLDER}/${seed}.cu`, source);
    console.log(`${FOLDER}/${seed}.cu, from ${origin}: ${String(error.stack).split("\n", 20).join("\n")}`);
    process.exitCode = 1;
  }
  tally[status] = (tally[status] ?? 0) + 1;
  const done = seed + 1 - first;
  if (done % SEEDS_PER_LINE === 0 || done === count) console.log(`${done} programs: ${JSON.stringify(tally)}`);
}
