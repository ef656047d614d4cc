import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const SCRATCH = mkdtempSync(join(tmpdir(), "warpscope-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export const programPath = (name) => join(ROOT, "bench/programs", `${name}.cu`);

export function scratchFile(name, text) {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

/** Without the environment, since variables such as NODE_EXTRA_CA_CERTS can double the time of an empty Node. */
export function timed(command, args) {
  const start = performance.now();
  const options = { encoding: "utf8", env: { PATH: process.env.PATH }, input: "", maxBuffer: Infinity };
  const { stdout, stderr, error } = spawnSync(command, args, options);
  if (error) throw error;
  return { ms: performance.now() - start, stdout, stderr };
}

export const warpscope = (args, nodeFlags = []) =>
  timed(process.execPath, [...nodeFlags, join(ROOT, "dist-cli/warpscope.js"), "run", ...args]);

const PEAK_REPORTER = scratchFile(
  "peak.cjs",
  'process.on("exit", () => console.error(`\\npeak ${process.resourceUsage().maxRSS}`));',
);

/** Also gives the peak of resident memory, under a heap of 1 GB. */
export function weighed(args) {
  const result = warpscope(args, ["--max-old-space-size=1024", "--require", PEAK_REPORTER]);
  return { ...result, megabytes: (/peak (\d+)\n$/.exec(result.stderr)?.[1] * 1024) / 1e6 };
}

/** The run of median time. */
export function median(count, run) {
  return Array.from({ length: count }, run).sort((a, b) => a.ms - b.ms)[count >> 1];
}
