// usage: npm run fuzz -- [FIRST_SEED] [COUNT]. Mutants that fail or hang are saved under test-results/fuzz.
import { writeFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { build } from "vite";

const HANG_MILLISECONDS = 20_000;
const FOLDER = "test-results/fuzz";

const [first = 0, count = 10_000] = process.argv.slice(2).map(Number);
const rolldownOptions = { input: ["tests/fuzz/trial.ts", "tests/fuzz/mutants.ts"] };
await build({
  configFile: false,
  publicDir: false,
  logLevel: "error",
  build: { ssr: true, outDir: FOLDER, rolldownOptions },
});
const { trial } = await import(`../${FOLDER}/trial.js`);
const { mutant } = await import(`../${FOLDER}/mutants.js`);

const tally = {};
for (let seed = first; seed < first + count; seed++) {
  let status = "failed";
  try {
    status = runInNewContext("trial(seed)", { trial, seed }, { timeout: HANG_MILLISECONDS, displayErrors: false });
  } catch (error) {
    const { origin, source } = mutant(seed);
    writeFileSync(`${FOLDER}/${seed}.cu`, source);
    console.log(`${FOLDER}/${seed}.cu, from ${origin}: ${String(error.stack).split("\n", 3).join("\n")}`);
    process.exitCode = 1;
  }
  tally[status] = (tally[status] ?? 0) + 1;
}
console.log(tally);
