// Writes tests/programs/fixtures/expressions.json: seeded random expressions, each with the type and the bits that
// g++ gives it. Needs g++ on x86-64. Run it from the project's root: node scripts/generate-expressions.mjs
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";

const SEED = 17;
const CANDIDATES = 1500;
const FIXTURES = "tests/programs/fixtures";

/** Edges of each type's range, and ordinary values. */
const VALUES = {
  bool: ["true", "false"],
  char: ["'a'", "-128"],
  "signed char": ["-3", "127"],
  "unsigned char": ["255", "7"],
  short: ["-32768", "1234"],
  "unsigned short": ["65535", "13"],
  int: ["-2147483647 - 1", "2147483647", "-7", "31", "16777217"],
  unsigned: ["4294967295u", "0x80000000u", "5u"],
  long: ["-9223372036854775807L", "4294967296L", "-1L", "37L"],
  "unsigned long": ["18446744073709551615ul", "0x8000008000000001ul"],
  "long long": ["0x1000001000000001ll", "-123456789012ll"],
  "unsigned long long": ["0xfedcba9876543210ull", "63ull"],
  float: ["0.1f", "-2.5f", "16777216.0f", "3e9f", "1e-40f"],
  double: ["0.1", "-1e15", "255.999", "1.5e19", "-0.0"],
};

const variables = Object.entries(VALUES).flatMap(([type, values]) =>
  values.map((value, index) => ({ type, name: `${type.replaceAll(" ", "_")}_${index}`, value })),
);

const oneOf = (words) => fc.constantFrom(...words.split(" "));
const leaf = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...variables.map(({ name }) => name)) },
  { weight: 1, arbitrary: oneOf("1 3 8 10u 33L 0xffffffff 1000003ull 0.7f 3.0 1e-3f") },
);

function expression(depth) {
  if (depth === 0) return leaf;
  const operand = fc.oneof({ weight: 1, arbitrary: leaf }, { weight: 2, arbitrary: expression(depth - 1) });
  const form = (weight, parts, spell) => ({ weight, arbitrary: fc.tuple(...parts).map((chosen) => spell(...chosen)) });
  return fc.oneof(
    form(12, [operand, oneOf("+ - * / + - * / % & | ^ << >>"), operand], (a, op, b) => `(${a} ${op} ${b})`),
    form(2, [operand, oneOf("< <= > >= == != && ||"), operand], (a, op, b) => `(${a} ${op} ${b})`),
    form(2, [oneOf("- - ~ ~ + !"), operand], (op, a) => `(${op}${a})`),
    form(4, [fc.constantFrom(...Object.keys(VALUES)), operand], (type, a) => `((${type})${a})`),
    form(1, [operand, operand, operand], (a, b, c) => `(${a} ? ${b} : ${c})`),
    form(3, [oneOf("add subtract multiply divide modulo left right"), leaf, operand], (f, a, b) => `${f}(${a}, ${b})`),
  );
}

const preamble = [
  "#define __host__\n#define __device__",
  readFileSync(join(FIXTURES, "expressions.h"), "utf8"),
  ...variables.map(({ type, name, value }) => `constexpr ${type} ${name} = ${value};`),
].join("\n");
const GXX = ["-std=c++17", "-ffp-contract=off", "-x", "c++", "-"];

/** Undefined behaviour is not a constant expression, so g++ names the lines that have any, as it does ill-typed ones. */
function wellDefined(expressions) {
  const lines = expressions.map((text, index) => `constexpr auto e${index} = ${text};`);
  const input = `${preamble}\n#line 1 "cases"\n${lines.join("\n")}`;
  const { stderr } = spawnSync("g++", ["-fsyntax-only", "-w", ...GXX], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const rejected = new Set(Array.from(stderr.matchAll(/^cases:(\d+)/gm), ([, line]) => line - 1));
  // A template's error is given for its first use alone, so repeat until none is left.
  return rejected.size === 0 ? expressions : wellDefined(expressions.filter((_, index) => !rejected.has(index)));
}

function compileAndRun(input, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "expressions-"));
  execFileSync("g++", ["-w", ...flags, "-o", join(folder, "show"), ...GXX], { input });
  const output = spawnSync(join(folder, "show"), { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return output;
}

function valuesOf(expressions) {
  const lines = expressions.map((text) => `show(${text});`);
  return compileAndRun(`${preamble}\nint main() {\n${lines.join("\n")}\n}`).stdout.split("\n");
}

/** A float that does not fit its integer type can slip through as a constant, but not past the sanitizer. */
function inRange(expressions) {
  const lines = expressions.map((text, index) => `fprintf(stderr, "@${index}\\n"), show(${text});`);
  const source = `${preamble.replaceAll(/^constexpr /gm, "")}\nint main() {\n${lines.join("\n")}\n}`;
  const { stderr } = compileAndRun(source, ["-fsanitize=float-cast-overflow"]);
  const reports = stderr.split(/^@\d+\n/m).slice(1);
  return expressions.filter((_, index) => reports[index] === "");
}

const candidates = new Set(fc.sample(expression(3), { seed: SEED, numRuns: CANDIDATES, unbiased: true }));
const expressions = inRange(wellDefined([...candidates]));
const values = valuesOf(expressions);
const rows = (items) => items.map((item) => JSON.stringify(item)).join(",\n");
const cases = expressions.map((text, index) => [text, values[index]]);
writeFileSync(
  join(FIXTURES, "expressions.json"),
  `{"variables": [\n${rows(variables)}\n], "cases": [\n${rows(cases)}\n]}\n`,
);
console.log(`${cases.length} expressions`);
