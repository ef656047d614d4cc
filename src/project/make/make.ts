// Decides which recipes `make` runs, and in which order. Its caller runs them: the terminal does, and guess-build.ts
// only looks at them.
import type { Message } from "../../ir/message.ts";
import { buildTexts as text } from "../messages.ts";
import { baseName, folderOf, normalizePath } from "../paths.ts";
import { stemOf, withStem, wordsIn } from "./functions.ts";
import { type Makefile, MakefileReader, readAssignment, type Rule } from "./makefile.ts";
import { MakeStop } from "./stop.ts";
import { Expander, type Scope, withValues } from "./variables.ts";

export interface MakeFolder {
  paths(): readonly string[];
  textOf(path: string): string | undefined;
  /** Larger for what changed later. Nothing for a file or folder that is not there. */
  timeOf(path: string): number | undefined;
}

export interface MakeRequest {
  readonly makefile: string;
  /** Targets, and `NAME=value`. */
  readonly operands: readonly string[];
  readonly environment?: ReadonlyMap<string, string>;
  /** `-B` */
  readonly always?: boolean;
  /** `-n`: the caller runs nothing, so a target counts as new once its recipe has been given. */
  readonly isDry?: boolean;
}

export type MakeStep =
  | { readonly kind: "print"; readonly text: string }
  /** The caller answers with the line's exit status. */
  | {
      readonly kind: "run";
      readonly line: string;
      readonly silent: boolean;
      readonly environment: ReadonlyMap<string, string>;
    };

export interface MakeFailure {
  readonly complaint: string;
  readonly hint?: Message;
}

type Steps<Result> = Generator<MakeStep, Result, number | undefined>;

const BUILT_IN_VARIABLES = {
  CC: "cc",
  CXX: "g++",
  AR: "ar",
  ARFLAGS: "rv",
  RM: "rm -f",
  MAKE: "make",
  CURDIR: ".",
  PWD: ".",
};
const COMPILE_CXX = "$(CXX) $(CXXFLAGS) $(CPPFLAGS) -c -o $@ $<";
const BUILT_IN_RULES: readonly Rule[] = [
  ["%.o", "%.c", "$(CC) $(CFLAGS) $(CPPFLAGS) -c -o $@ $<"],
  ["%.o", "%.cc", COMPILE_CXX],
  ["%.o", "%.cpp", COMPILE_CXX],
  ["%", "%.o", "$(CC) $(LDFLAGS) $^ $(LDLIBS) -o $@"],
  ["%", "%.c", "$(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@"],
  ["%", "%.cpp", "$(CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@"],
].map(([target, from, line]) => ({
  target,
  prerequisites: [from],
  orderOnly: [],
  recipe: [{ text: line, place: "<builtin>" }],
}));

/** How many pattern rules may lead from a source to a target, as in `.cu` to `.o` to the program. */
const LONGEST_CHAIN = 2;
const DEEPEST_TARGET = 200;

class Make {
  private readonly makefile: Makefile = {
    scope: new Map(),
    rules: [],
    targetVariables: [],
    exported: new Set(),
    searchPaths: [],
  };
  private readonly request: MakeRequest;
  private readonly folder: MakeFolder;
  private readonly expander: Expander;
  private readonly reader: MakefileReader;
  /** When each finished target last changed. */
  private readonly times = new Map<string, number>();
  private readonly unprinted: string[] = [];
  private linesRun = 0;

  constructor(request: MakeRequest, folder: MakeFolder) {
    this.request = request;
    this.folder = folder;
    this.expander = new Expander({
      paths: () => folder.paths(),
      print: (words) => this.unprinted.push(words),
      evaluate: (lines) => this.reader.evaluate(lines),
    });
    this.reader = new MakefileReader(this.makefile, this.expander, (path) => folder.textOf(path));
  }

  *flush(): Steps<void> {
    for (const words of this.unprinted.splice(0)) yield { kind: "print", text: words };
  }

  *run(): Steps<void> {
    const goals = this.read();
    yield* this.flush();
    for (const goal of goals) {
      const before = this.linesRun;
      yield* this.update(goal, this.makefile.scope, []);
      if (this.linesRun > before) continue;
      const isFile = !this.isListed(".PHONY", goal) && this.ruleFor(goal)?.recipe.length;
      yield {
        kind: "print",
        text: `make: ${isFile ? `'${goal}' is up to date` : `Nothing to be done for '${goal}'`}.\n`,
      };
    }
  }

  /** Gives the goals. */
  private read(): string[] {
    const { scope, rules, exported } = this.makefile;
    const { makefile, operands, environment = [] } = this.request;
    for (const [name, value] of Object.entries(BUILT_IN_VARIABLES)) scope.set(name, { value, origin: "default" });
    for (const [name, value] of environment) scope.set(name, { value, origin: "environment" });
    for (const assignment of operands.flatMap((word) => readAssignment(word, "command line") ?? []))
      this.expander.assign(assignment, scope);
    for (const [name, { origin }] of scope) if (origin !== "default") exported.add(name);
    const goals = operands.filter((word) => !readAssignment(word, "command line")).map(normalizePath);
    scope.set("MAKECMDGOALS", { value: goals.join(" "), origin: "default" });
    this.reader.read(makefile);
    this.expander.place = "";
    if (goals.length > 0) return goals;
    const first = rules.find(({ target }) => !/^\.[^/]*$|%/.test(target))?.target;
    return [this.expander.valueOf(".DEFAULT_GOAL", scope).trim() || first || this.expander.fail("No targets")];
  }

  private rulesNaming(target: string): Rule[] {
    return this.makefile.rules.filter((rule) => rule.target === target);
  }

  private isListed(special: string, target: string): boolean {
    return this.rulesNaming(special).some(({ prerequisites }) => prerequisites.includes(target));
  }

  private timeOf(name: string): number | undefined {
    return this.folder.timeOf(normalizePath(name));
  }

  /** The path of a prerequisite, which `VPATH` or `vpath` may find in another folder. */
  private locate(name: string): string {
    const { scope, searchPaths } = this.makefile;
    const folders = searchPaths.flatMap((each) => (stemOf(each.pattern, name) === undefined ? [] : each.folders));
    const elsewhere = wordsIn([...folders, this.expander.valueOf("VPATH", scope)].join(" ").replaceAll(":", " "));
    return (
      [name, ...elsewhere.map((folder) => `${folder}/${name}`)].find((path) => this.timeOf(path) !== undefined) ?? name
    );
  }

  private patternRuleFor(target: string, chain: number): Rule | undefined {
    const candidates = [...this.makefile.rules, ...BUILT_IN_RULES].flatMap((rule) => {
      // A pattern without a folder is matched against the file's name, and applies in any folder.
      const folder = rule.target.includes("/") ? "" : folderOf(target);
      const stem = stemOf(rule.target, target.slice(folder.length));
      const matchesAnything = rule.target === "%" && (chain > 1 || /\.(o|c|cu|cpp|cuh|h)$/.test(target));
      if (!stem || rule.recipe.length === 0 || matchesAnything) return [];
      const fill = (name: string): string => (name.includes("%") ? folder + withStem(name, stem) : name);
      return [
        {
          ...rule,
          prerequisites: rule.prerequisites.map(fill),
          orderOnly: rule.orderOnly.map(fill),
          stem: folder + stem,
        },
      ];
    });
    candidates.sort((a, b) => a.stem.length - b.stem.length);
    const isKnown = (name: string): boolean =>
      this.timeOf(this.locate(name)) !== undefined || this.rulesNaming(name).length > 0;
    const canBeMade = (name: string): boolean =>
      isKnown(name) || (chain < LONGEST_CHAIN && !!this.patternRuleFor(name, chain + 1));
    return (
      candidates.find(({ prerequisites }) => prerequisites.every(isKnown)) ??
      candidates.find(({ prerequisites }) => prerequisites.every(canBeMade))
    );
  }

  /** All that the rules say about a target, as one rule. */
  private ruleFor(target: string): Rule | undefined {
    const named = this.rulesNaming(target);
    const isPhony = this.isListed(".PHONY", target);
    const main =
      named.findLast(({ recipe }) => recipe.length > 0) ?? (isPhony ? undefined : this.patternRuleFor(target, 1));
    const all = main ? [main, ...named] : named;
    if (all.length === 0 && !isPhony) return undefined;
    const gather = (list: "prerequisites" | "orderOnly"): string[] => [...new Set(all.flatMap((rule) => rule[list]))];
    return { recipe: [], ...main, target, prerequisites: gather("prerequisites"), orderOnly: gather("orderOnly") };
  }

  /** Gives the time at which the target last changed. `neededBy` has the targets that wait for it, innermost first. */
  private *update(target: string, outer: Scope, neededBy: readonly string[]): Steps<number> {
    if (neededBy.length > DEEPEST_TARGET) throw new MakeStop("", text.message("makeTooLarge"));
    const known = this.times.get(target);
    if (known !== undefined) return known;
    if (neededBy.includes(target)) {
      yield { kind: "print", text: `make: Circular ${neededBy[0]} <- ${target} dependency dropped.\n` };
      return 0;
    }
    const rule = this.ruleFor(target);
    const timeNow = (): number | undefined => (this.isListed(".PHONY", target) ? undefined : this.timeOf(target));
    const time = timeNow();
    this.expander.place = "";
    if (!rule) {
      const reason = `No rule to make target '${target}'${neededBy.length > 0 ? `, needed by '${neededBy[0]}'` : ""}`;
      return time ?? this.expander.fail(reason);
    }
    const scope = new Map(outer);
    for (const each of this.makefile.targetVariables)
      if (stemOf(each.target, target) !== undefined) this.expander.assign(each, scope);
    const prerequisites = rule.prerequisites.map((name) => this.locate(name));
    const newer: string[] = [];
    for (const name of [...prerequisites, ...rule.orderOnly]) {
      const changed = yield* this.update(name, scope, [target, ...neededBy]);
      if (prerequisites.includes(name) && changed > (time ?? -1)) newer.push(name);
    }
    const isOutdated = time === undefined || newer.length > 0 || this.request.always;
    if (isOutdated) {
      const all = prerequisites.join(" ");
      const stem = rule.stem ?? target.replace(/\.\w+$/, "");
      const automatic = {
        "@": target,
        "<": prerequisites[0] ?? "",
        "^": all,
        "+": all,
        "?": newer.join(" "),
        "*": stem,
      };
      const parts = Object.entries(automatic).flatMap(([name, path]) => [
        [`${name}D`, folderOf(path).slice(0, -1) || "."],
        [`${name}F`, baseName(path)],
      ]);
      yield* this.runRecipe(rule, withValues(scope, { ...automatic, ...Object.fromEntries(parts) }));
    }
    this.times.set(target, isOutdated && this.request.isDry ? Infinity : (timeNow() ?? Infinity));
    return this.times.get(target)!;
  }

  private *runRecipe({ target, recipe }: Rule, scope: Scope): Steps<void> {
    const { expander } = this;
    const isSilenced = this.rulesNaming(".SILENT").some(
      ({ prerequisites: only }) => only.length === 0 || only.includes(target),
    );
    for (const { text: source, place } of recipe) {
      expander.place = place;
      const lines = expander.expand(source, scope).split(/(?<!\\)\n/);
      const environment = new Map([...this.makefile.exported].map((name) => [name, expander.valueOf(name, scope)]));
      yield* this.flush();
      for (const [, marks, line] of lines.map((each) => /^([\s@+-]*)(.*)$/s.exec(each)!)) {
        if (line === "") continue;
        this.linesRun++;
        const status = yield {
          kind: "run",
          line,
          silent: isSilenced || marks.includes("@") || source.startsWith("@"),
          environment,
        };
        const error = `[${place}: ${target}] Error ${status}`;
        if (status && !marks.includes("-")) throw new MakeStop(`make: *** ${error}\n`);
        if (status) yield { kind: "print", text: `make: ${error} (ignored)\n` };
      }
    }
  }
}

/** Gives nothing if every goal was made. */
export function* makeSteps(request: MakeRequest, folder: MakeFolder): Steps<MakeFailure | undefined> {
  const make = new Make(request, folder);
  try {
    yield* make.run();
    return undefined;
  } catch (thrown) {
    if (!(thrown instanceof MakeStop)) throw thrown;
    yield* make.flush();
    return thrown;
  }
}
