// Each section measures, and gives the rows of a table with its heading first.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { arch, cpus, loadavg, platform, totalmem } from "node:os";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CASES, complaintAbout, isCommon } from "../tests/limits/cases.mjs";
import { median, programPath, ROOT, SCRATCH, scratchFile, timed, warpscope, weighed } from "./process.mjs";

const PROGRAMS = ["vector-add", "matmul", "reduce", "collatz"];
const OCLGRIND = "/usr/lib/oclgrind";

const ms = (time) => `${Math.round(time).toLocaleString("en")} ms`;
const megabytes = (run) => `${Math.round(run.megabytes).toLocaleString("en")} MB`;
const times = (ratio) => `${ratio.toFixed(1)}×`;
const geometricMean = (ratios) => ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
const checksumOf = ({ stdout }) => /^\d+\.\d$/m.exec(stdout)?.[0];

function machine() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return [
    ["Processor", "Cores", "Memory", "System", "Node", "Load average before"],
    [cpus()[0].model, cpus().length, memory, `${platform()} ${arch()}`, process.version, loadavg()[1].toFixed(1)],
  ];
}

/** Each program also holds plain loops that give the same checksum, for a compiler that knows no CUDA. */
function fullSize() {
  const folder = join(ROOT, "bench/full-size");
  const native = join(SCRATCH, "native");
  const runs = readdirSync(folder)
    .filter((name) => name.endsWith(".cu"))
    .map((name) => {
      execFileSync("g++", ["-O2", "-std=c++17", "-x", "c++", join(folder, name), "-o", native]);
      const plain = median(3, () => timed(native, []));
      const ours = median(3, () => weighed([join(folder, name)]));
      if (!ours.stderr.includes("no findings")) throw new Error(`${name}: ${ours.stderr}`);
      const agree = Math.abs(parseFloat(ours.stdout) / parseFloat(plain.stdout) - 1) < 1e-4;
      if (!agree) throw new Error(`${name}: checksums differ`);
      return { name: basename(name, ".cu"), plain, ours, ratio: ours.ms / plain.ms };
    });
  return [
    ["Program", "`g++ -O2`", "Warpscope", "Ratio", "Peak resident memory"],
    ...runs.map(({ name, plain, ours, ratio }) => [name, ms(plain.ms), ms(ours.ms), times(ratio), megabytes(ours)]),
    ["geometric mean", "", "", times(geometricMean(runs.map(({ ratio }) => ratio))), ""],
  ];
}

function oclgrindRunner() {
  const host = join(SCRATCH, "opencl-host");
  const runtime = [`${OCLGRIND}/liboclgrind-rt.so`, `-Wl,-rpath,${OCLGRIND}`];
  execFileSync("g++", ["-O2", "-std=c++17", join(ROOT, "bench/peers/opencl-host.cpp"), "-o", host, ...runtime]);
  const args = ["--num-threads", "1", "--data-races", host, join(ROOT, "bench/peers/kernels.cl")];
  return (name) => timed("oclgrind", [...args, name]);
}

function speed() {
  const [empty, ...ours] = ["empty", ...PROGRAMS].map((name) => median(5, () => warpscope([programPath(name)])));
  const rows = PROGRAMS.map((name, index) => [name, ms(ours[index].ms), ms(ours[index].ms - empty.ms)]);
  const heading = ["Program", "Whole process", "Less start-up"];
  if (![OCLGRIND, "/usr/include/CL/cl.h"].every(existsSync)) return [heading, ...rows];
  const [theirEmpty, ...theirs] = ["empty", ...PROGRAMS].map(oclgrindRunner());
  const ratios = theirs.map((run, index) => {
    if (!checksumOf(run) || checksumOf(run) !== checksumOf(ours[index]))
      throw new Error(`${PROGRAMS[index]}: checksums differ`);
    const ratio = (run.ms - theirEmpty.ms) / (ours[index].ms - empty.ms);
    rows[index].push(ms(run.ms - theirEmpty.ms), times(ratio));
    return ratio;
  });
  const mean = geometricMean(ratios);
  return [[...heading, "Oclgrind, less start-up", "Speed-up"], ...rows, ["geometric mean", "", "", "", times(mean)]];
}

function startUp() {
  const script = scratchFile("empty.cjs", "");
  const names = ["empty", "start-up"];
  // By turns, since a machine's speed drifts.
  const rounds = Array.from({ length: 51 }, () => [
    timed(process.execPath, [script]),
    ...names.map((name) => warpscope([programPath(name)])),
  ]);
  const [node, ...ours] = rounds[0].map((_, column) => median(rounds.length, (_, round) => rounds[round][column]).ms);
  const rows = names.map((name, at) => [`\`warpscope run ${name}.cu\``, ms(ours[at]), times(ours[at] / node)]);
  return [["Process", "Time", "To an empty Node"], ["an empty Node", ms(node), ""], ...rows];
}

function scaling() {
  const source = readFileSync(programPath("vector-add"), "utf8");
  const rows = [1, 10].map((factor) => {
    const file = scratchFile("scaled.cu", source.replace("1 << 20", `${factor} << 20`));
    const run = median(3, () => weighed([file]));
    if (!run.stderr.includes("no findings")) throw new Error(run.stderr);
    return [(factor << 20).toLocaleString("en"), ms(run.ms), megabytes(run)];
  });
  return [["Elements", "Whole process", "Peak resident memory"], ...rows];
}

function size() {
  const assets = join(ROOT, "dist/assets");
  const sizes = (pattern) => {
    const files = readdirSync(assets)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(assets, name)));
    const total = (measure) => `${Math.round(files.reduce((sum, bytes) => sum + measure(bytes).length, 0) / 1000)} kB`;
    return [total((bytes) => bytes), total(gzipSync)];
  };
  return [
    ["Chunk", "Fetched", "Minified", "Gzipped"],
    ["the engine", "at the first run", ...sizes(/^engine(\.worker|-core)-/)],
    ["the C++ and CUDA headers", "with the engine", ...sizes(/^engine-headers-/)],
    ["all tools and optional libraries", "each at its first use", ...sizes(/^engine-later-/)],
  ];
}

/** The rows that one of the benchmarks in e2e/ prints. */
function browserRows(file) {
  const args = ["playwright", "test", "--config", "e2e/bench.config.ts", file];
  const output = execFileSync("npx", args, { cwd: ROOT, encoding: "utf8" });
  return [...output.matchAll(/row (\[.*\])/g)].map(([, row]) => JSON.parse(row));
}

function fullSizeInBrowser() {
  const rows = browserRows("full-size.bench");
  return [
    ["Program", "Node", "Chromium", "Ratio", "Longest frame"],
    ...rows.map(([name, node, page, frame]) => [name, ms(node), ms(page), times(page / node), ms(frame)]),
    ["geometric mean", "", "", times(geometricMean(rows.map(([, node, page]) => page / node))), ""],
  ];
}

function browser() {
  const rows = browserRows("speed.bench");
  return [["Program", "First run", "Warm"], ...rows.map(([name, ...both]) => [name, ...both.map(ms)])];
}

function limitRows(isWanted, options = []) {
  const rows = Object.entries(CASES).flatMap(([name, expected]) => {
    if (!isWanted(name)) return [];
    const run = weighed(["--json", ...options, scratchFile("limit.cu", expected.source)]);
    const complaint = run.stdout ? complaintAbout(JSON.parse(run.stdout), expected) : run.stderr;
    if (complaint) throw new Error(`${name}: ${complaint}`);
    return [[name, `\`${expected.status}\``, `${(run.ms / 1000).toFixed(1)} s`, megabytes(run)]];
  });
  return [["Input", "Status", "Time", "Peak resident memory"], ...rows];
}

export const SECTIONS = {
  machine,
  "full-size": fullSize,
  speed,
  "start-up": startUp,
  scaling,
  size,
  browser,
  "full-size-browser": fullSizeInBrowser,
  limits: () => limitRows(isCommon, ["--timeout", "5"]),
};

/** Only when asked for, since it takes minutes. */
export const SLOW_SECTIONS = { "rare-limits": () => limitRows((name) => !isCommon(name)) };
