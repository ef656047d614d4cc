// usage: npm run build:cli && node bench/grading.mjs [LESSON STEP]. Times `lesson grade` on a class of 200.
import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, SCRATCH, scratchFile, timed } from "./process.mjs";

const [lessonId = "racecheck", stepId = "barrier"] = process.argv.slice(2);
const lesson = (...args) => timed(process.execPath, [join(ROOT, "dist-cli/warpscope.js"), "lesson", ...args]);

const { steps } = JSON.parse(lesson("pack", lessonId).stdout);
const at = steps.findIndex(({ id }) => id === stepId);
const starter = steps.slice(0, at + 1).findLast(({ code }) => code).code;
const given = steps[at].task.solution;
const solution = given.edits?.reduce((text, { find, replace }) => text.replace(find, () => replace), starter) ?? given;
const endless = "__device__ int n; __global__ void k() { for (;;) atomicAdd(&n, 1); } int main() { k<<<1, 64>>>(); }";

// Right answers cost the most, since they run under every schedule.
const sources = [
  ...Array(160).fill(solution),
  ...Array(30).fill(starter),
  ...Array(5).fill([endless, "int main( {"]).flat(),
];
mkdirSync(join(SCRATCH, "class"));
sources.forEach((source, index) => scratchFile(`class/${index}.cu`, `${source}\n// ${index}\n`));

const { ms, stderr } = lesson("grade", lessonId, join(SCRATCH, "class"), "--step", stepId);
console.log(`${stderr.trim().split("\n").at(-1)} ${(ms / 1000).toFixed(1)} s on ${availableParallelism()} cores.`);
