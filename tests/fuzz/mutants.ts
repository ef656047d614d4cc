import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const FOLDERS = ["corpus", "tests/programs", "tests/checks/programs"];
/** Each token with the blanks before it. Comments are dropped. */
const TOKEN =
  /\s*(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*|\w+|<<<|>>>|::|->|\+\+|--|&&|\|\||<<|>>|[-+*/<>=!]=|\S)/g;
const COMMENT = /^\s*\/\/.*|\s\/\/ .*/gm;

const EXTREMES = ["0", "1", "-1", "3", "31", "33", "1025", "65536", "2147483647", "4294967295u", "(1L << 40)", "1e30f"];
const OPERATORS = "+ - * / % & | ^ << >> < > <= >= == != && || = += -=".split(" ");

/** The shortest first. */
const programs = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".cu"))
    .map((name) => `${folder}/${name}`),
)
  .sort()
  .map((origin) => ({ origin, text: readFileSync(join(ROOT, origin), "utf8").replace(COMMENT, "") }))
  .sort((a, b) => a.text.length - b.text.length);

/** SplitMix32 */
function randomBelow(seed) {
  let state = Math.imul(seed, 0x85ebca6b);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) % Math.max(bound, 1);
  };
}

const swap = (list, a, b) => list.with(a, list[b]).with(b, list[a]);

function replaceOne(tokens, below, isWanted, choices) {
  const places = [...tokens.keys()].filter((index) => isWanted(tokens[index].trim()));
  return places.length === 0
    ? tokens
    : tokens.with(places[below(places.length)], ` ${choices[below(choices.length)]} `);
}

const linesOf = (tokens) => tokens.join("").split(/(?=\n)/);
const isName = (text) => /^[A-Za-z_]/.test(text);

/** These mostly test the compiler's errors. */
const ROUGH = {
  cut: (tokens, below) => tokens.toSpliced(below(tokens.length), 1 + below(4) ** 2),
  swap: (tokens, below) => swap(tokens, below(tokens.length), below(tokens.length)),
  truncate: (tokens, below) => tokens.slice(0, 1 + below(tokens.length)),
  insert: (tokens, below) => tokens.toSpliced(below(tokens.length), 0, ` ${tokens[below(tokens.length)]} `),
  name: (tokens, below) => replaceOne(tokens, below, isName, tokens.map((token) => token.trim()).filter(isName)),
};

/** These often leave a program that runs. */
const GENTLE = {
  number: (tokens, below) => replaceOne(tokens, below, (text) => /^\d/.test(text), EXTREMES),
  operator: (tokens, below) => replaceOne(tokens, below, (text) => OPERATORS.includes(text), OPERATORS),
  cutLine(tokens, below) {
    const lines = linesOf(tokens);
    return lines.toSpliced(below(lines.length), 1);
  },
  copyLine(tokens, below) {
    const lines = linesOf(tokens);
    const from = below(lines.length);
    return lines.toSpliced(Math.max(from + below(9) - 4, 0), 0, lines[from]);
  },
};

/** One of the project's test programs, changed in one or two places. It is the shortest of `draws` that are picked at random. */
export function mutant(seed, draws = 1) {
  const below = randomBelow(seed);
  const { origin, text } = programs[Math.min(...Array.from({ length: draws }, () => below(programs.length)))];
  let source = text;
  const mutations = Object.values(below(2) === 0 ? ROUGH : GENTLE);
  for (let left = 1 + below(2); left > 0; left--)
    source = mutations[below(mutations.length)](source.match(TOKEN) ?? [";"], below).join("");
  return { origin, source };
}
