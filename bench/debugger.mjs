// Times the debugger's steps, each with the state that the Debug pane then asks for.
// node bench/debugger.mjs [FILE.cu...]      by default the lessons' programs and scan-in-branch, and then the full-size ones
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const STEPS = 8;

const outDir = mkdtempSync(join(tmpdir(), "warpscope-"));
await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: "src/engine/debug.ts", outDir, rollupOptions: { output: { entryFileNames: "debug.mjs" } } },
});
const { startDebugger } = await import(pathToFileURL(join(outDir, "debug.mjs")).href);
rmSync(outDir, { recursive: true });

const DEBUGGING =
  /^(cuda-gdb|memcheck|racecheck|synccheck|inactive-lanes|missing-first-thread|pivot-rows|scan-in-branch)\b.*\.cu$/;
const lessons = readdirSync("lessons", { recursive: true }).filter((path) => DEBUGGING.test(path));
const given = process.argv.slice(2);
const files =
  given.length > 0 ? given : ["corpus/casebook/scan-in-branch.cu", ...lessons.map((path) => join("lessons", path))];
const times = {};

function time(file, name, session, work) {
  const start = performance.now();
  Array.from(work);
  const state = session.state();
  (times[name] ??= []).push({ file, milliseconds: performance.now() - start });
  return state;
}

for (const file of files) {
  const source = readFileSync(file, "utf8");
  const { session } = startDebugger({ project: { files: { "main.cu": source }, units: ["main.cu"], options: [] } });
  if (!session) continue;
  const type = (...lines) => lines.forEach((line) => Array.from(session.execute(line)));
  const repeat = (command, name = command) => {
    for (let left = STEPS; left > 0 && session.state().canReverse; left--)
      time(file, name, session, session.execute(command));
  };
  const kernels = [...source.matchAll(/__global__ void (\w+)/g)].map(([, name]) => `tbreak ${name}`);
  type("set findings off", ...kernels, "run", "delete");
  const { focus } = session.state();
  repeat("next");
  repeat("reverse-next");
  type("run");
  repeat("reverse-step", "reverse-step from the end");
  for (let step = 0; focus && step < STEPS; step++)
    time(file, "timeline moment", session, session.jump({ kind: "timeline", moment: { ...focus, clock: 10 * step } }));
}

console.log(`${files.length} programs, in milliseconds`);
console.table(
  Object.entries(times).map(([step, samples]) => {
    samples.sort((a, b) => a.milliseconds - b.milliseconds);
    const at = (share) => Number(samples[Math.floor(share * (samples.length - 1))].milliseconds.toFixed(1));
    return { step, count: samples.length, median: at(0.5), "95%": at(0.95), worst: at(1), in: samples.at(-1).file };
  }),
);

function timesAtFullSize(name) {
  const files = Object.fromEntries(
    [name, "common.h"].map((file) => [file, readFileSync(`bench/full-size/${file}`, "utf8")]),
  );
  const { session } = startDebugger({ project: { files, units: [name], options: [] } });
  const timed = (command) => {
    const start = performance.now();
    Array.from(session.execute(command));
    return [command, Math.round(performance.now() - start)];
  };
  return { program: name, ...Object.fromEntries(["run", "reverse-step", "reverse-next"].map(timed)) };
}

if (given.length === 0) {
  console.log("A full-size run to its end, and two steps back from there");
  console.table(
    readdirSync("bench/full-size")
      .filter((name) => name.endsWith(".cu"))
      .map(timesAtFullSize),
  );
}
