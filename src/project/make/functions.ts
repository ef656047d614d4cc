// The functions of GNU make, such as `$(patsubst …)`.
import { baseName, folderOf, normalizePath } from "../paths.ts";
import { matchingPaths, nameMatches } from "../wildcards.ts";

export interface Surroundings {
  /** Of the files that there are at this moment. */
  paths(): readonly string[];
  print(text: string): void;
  /** Reads these lines as part of the Makefile. */
  evaluate(lines: string): void;
}

interface Context extends Surroundings {
  readonly place: string;
  originOf(variable: string): string;
  expand(source: string, bound?: Readonly<Record<string, string>>): string;
  fail(reason: string): never;
  lack(feature: string): never;
}

interface MakeFunction {
  /** How many arguments it takes. */
  readonly least: number;
  readonly most?: number;
  /** It expands its arguments itself. */
  readonly isLazy?: boolean;
  run(args: readonly string[], context: Context): string;
}

export const wordsIn = (list: string): string[] => list.match(/\S+/g) ?? [];

/** What the `%` stands for. Empty for a pattern without one that is the word itself. */
export function stemOf(pattern: string, word: string): string | undefined {
  const at = pattern.indexOf("%");
  if (at < 0) return pattern === word ? "" : undefined;
  const [before, after] = [pattern.slice(0, at), pattern.slice(at + 1)];
  const fits = word.length >= pattern.length - 1 && word.startsWith(before) && word.endsWith(after);
  return fits ? word.slice(at, word.length - after.length) : undefined;
}

export const withStem = (pattern: string, stem: string): string => pattern.replace("%", () => stem);

function eachWord(list: string, change: (word: string) => string | readonly string[]): string {
  return wordsIn(list).flatMap(change).join(" ");
}

export function replacePattern(from: string, to: string, list: string): string {
  return eachWord(list, (word) => {
    const stem = stemOf(from.trim(), word);
    return stem === undefined ? word : withStem(to.trim(), stem);
  });
}

const filter = (keeps: boolean): MakeFunction => ({
  least: 2,
  run: ([patterns, list]) =>
    eachWord(list, (word) =>
      wordsIn(patterns).some((each) => stemOf(each, word) !== undefined) === keeps ? word : [],
    ),
});

const perWord = (change: (word: string) => string | readonly string[]): MakeFunction => ({
  least: 1,
  run: ([list]) => eachWord(list, change),
});

/** What Makefiles commonly ask a shell, answered as on Linux with the toolkit in its usual place. */
const SHELL_ANSWERS: readonly (readonly [RegExp, (match: string[], paths: readonly string[]) => string])[] = [
  [/^uname( -s)?$/, () => "Linux"],
  [/^uname -[mp]$/, () => "x86_64"],
  [/^pwd$/, () => "."],
  [/^(which|command -v) nvcc$/, () => "/usr/local/cuda/bin/nvcc"],
  [/^nvidia-smi --query-gpu=compute_cap --format=csv,noheader( \| head -n? ?1)?$/, () => "9.0"],
  [/^mkdir -p [^;&|]+$/, () => ""],
  [/^echo ([\w ./=-]*)$/, ([, words]) => words],
  [/^ls ((?:[\w./-]*\*[\w.]+ ?)+)$/, ([, list], paths) => eachWord(list, (each) => matchingPaths(each, paths))],
  [
    /^find ([\w./-]+)(?: -type f)? -name ['"\\]?([\w*.]+)['"]?(?: -type f)?$/,
    ([, start, pattern], paths) => {
      const folder = normalizePath(`${start}/`);
      const found = paths.filter((path) => path.startsWith(folder) && nameMatches(pattern, baseName(path)));
      return found.map((path) => start.replace(/\/?$/, "/") + path.slice(folder.length)).join(" ");
    },
  ],
];

function shell([command]: readonly string[], context: Context): string {
  const asked = wordsIn(command.replace(/2> ?\/dev\/null/, "")).join(" ");
  const [pattern, answer] = SHELL_ANSWERS.find(([each]) => each.test(asked)) ?? context.lack(`$(shell ${asked})`);
  return answer(pattern.exec(asked)!, context.paths());
}

const SUFFIX = /\.[^./]*$/;

export const FUNCTIONS: Readonly<Record<string, MakeFunction>> = {
  subst: { least: 3, run: ([from, to, source]) => (from ? source.split(from).join(to) : source + to) },
  patsubst: { least: 3, run: ([from, to, list]) => replacePattern(from, to, list) },
  strip: perWord((word) => word),
  findstring: { least: 2, run: ([wanted, source]) => (source.includes(wanted) ? wanted : "") },
  filter: filter(true),
  "filter-out": filter(false),
  sort: { least: 1, run: ([list]) => [...new Set(wordsIn(list))].sort().join(" ") },
  word: { least: 2, run: ([number, list]) => wordsIn(list)[Number(number) - 1] ?? "" },
  words: { least: 1, run: ([list]) => `${wordsIn(list).length}` },
  wordlist: {
    least: 3,
    run: ([first, last, list]) =>
      wordsIn(list)
        .slice(Number(first) - 1, Number(last))
        .join(" "),
  },
  firstword: { least: 1, run: ([list]) => wordsIn(list)[0] ?? "" },
  lastword: { least: 1, run: ([list]) => wordsIn(list).at(-1) ?? "" },
  dir: perWord((path) => folderOf(path) || "./"),
  notdir: perWord(baseName),
  suffix: perWord((path) => SUFFIX.exec(path)?.[0] ?? []),
  basename: perWord((path) => path.replace(SUFFIX, "")),
  // The project's folder has no name of its own, so a path from it is as absolute as a path gets.
  abspath: perWord((path) => normalizePath(path) || "."),
  realpath: perWord((path) => normalizePath(path) || "."),
  addprefix: { least: 2, run: ([prefix, list]) => eachWord(list, (word) => prefix + word) },
  addsuffix: { least: 2, run: ([suffix, list]) => eachWord(list, (word) => word + suffix) },
  wildcard: { least: 1, run: ([list], { paths }) => eachWord(list, (pattern) => matchingPaths(pattern, paths())) },
  origin: { least: 1, run: ([name], { originOf }) => originOf(name) },
  eval: { least: 1, run: ([lines], { evaluate }) => (evaluate(lines), "") },
  shell: { least: 1, run: shell },
  error: { least: 1, run: ([reason], { fail }) => fail(reason) },
  warning: { least: 1, run: ([words], { print, place }) => (print(`${place}: ${words}\n`), "") },
  info: { least: 1, run: ([words], { print }) => (print(`${words}\n`), "") },
  if: {
    least: 2,
    most: 3,
    isLazy: true,
    run: ([condition, then, otherwise = ""], { expand }) => expand(expand(condition).trim() ? then : otherwise),
  },
  or: {
    least: 1,
    most: Infinity,
    isLazy: true,
    run: (choices, { expand }) => choices.reduce((value, each) => value || expand(each).trim(), ""),
  },
  and: {
    least: 1,
    most: Infinity,
    isLazy: true,
    run: (conditions, { expand }) => conditions.reduce((value, each) => value && expand(each).trim(), "true"),
  },
  foreach: {
    least: 3,
    isLazy: true,
    run: ([name, list, body], { expand }) => eachWord(expand(list), (word) => expand(body, { [name.trim()]: word })),
  },
  call: {
    least: 1,
    most: Infinity,
    run: (args, { expand }) => expand(`$(${args[0].trim()})`, Object.fromEntries(args.entries())),
  },
};
