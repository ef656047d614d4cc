// The command's entry. Compiling the bundle would take a third of a short run, so it comes with V8's code cache.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

function setFlags(): void {
  // Nearly all that the compiler allocates stays alive, so collecting while the young generation is small is wasted.
  setFlagsFromString("--semi-space-growth-factor=11");
  // The compiler is done before its optimised code would be, and that work only holds up the machine's.
  setFlagsFromString("--interrupt-budget=1000000");
  // Most of its functions run too seldom to repay the type feedback that V8 would start to keep.
  setFlagsFromString("--interrupt-budget-factor-for-feedback-allocation=40");
  // So do most of its regular expressions to repay their machine code.
  setFlagsFromString("--regexp-tier-up-ticks=100");
  // Less inlining and unrolling make optimising cheaper, and the machine's loops no slower.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--no-turbo-loop-peeling");
}

/** Written last, it also holds the functions that were compiled when first called. It is good only under the same flags. */
function writeCache(path: string, script: Script): void {
  setFlags();
  writeFileSync(path, script.createCachedData());
}

const loaded = new Map<string, { readonly exports: object }>();

/** As `require`, for a chunk that the build has wrapped in a function. V8 ignores a cache that another version of it made. */
function load(specifier: string): unknown {
  if (!specifier.startsWith(".")) return require(specifier);
  const filename = join(__dirname, specifier);
  const known = loaded.get(filename);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(filename, module);
  const cache = `${filename}.cache`;
  const source = readFileSync(filename, "latin1");
  const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
  if (process.env.WARPSCOPE_WRITE_CODE_CACHE) process.on("exit", () => writeCache(cache, script));
  script.runInThisContext()(module.exports, load, module, filename, __dirname);
  return module.exports;
}

// Node's own modules come with a cache too, which is good only under the flags that it started with.
void [process.stdout, process.stderr, require("node:process")];
setFlags();
load("./main.js");
