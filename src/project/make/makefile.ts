// Reads a Makefile into variables and rules.
import { buildTexts as text } from "../messages.ts";
import { normalizePath } from "../paths.ts";
import { matchingPaths } from "../wildcards.ts";
import { stemOf, withStem, wordsIn } from "./functions.ts";
import { type Assignment, type Expander, indexOutsideBrackets, type Scope, splitAtCommas } from "./variables.ts";

export interface RecipeLine {
  readonly text: string;
  /** As `Makefile:3`. */
  readonly place: string;
}

export interface Rule {
  /** A pattern if it has a `%`. */
  readonly target: string;
  readonly prerequisites: readonly string[];
  /** Those after a `|`, which must exist but whose age does not count. */
  readonly orderOnly: readonly string[];
  readonly recipe: readonly RecipeLine[];
  readonly stem?: string;
}

export interface Makefile {
  readonly scope: Scope;
  readonly rules: Rule[];
  /** As in `debug: FLAGS += -G`. */
  readonly targetVariables: (Assignment & { readonly target: string })[];
  /** The variables that recipes find in their environment. */
  readonly exported: Set<string>;
  /** From `vpath`. */
  readonly searchPaths: { readonly pattern: string; readonly folders: readonly string[] }[];
}

const CONDITIONAL = /^(?:(else)\b\s*)?(?:(ifn?eq|ifn?def)(?![\w-])\s*(.*))?$/s;
const UNSUPPORTED_TARGETS = [".ONESHELL", ".SECONDEXPANSION", ".RECIPEPREFIX"];

export function readAssignment(line: string, origin: Assignment["origin"]): Assignment | undefined {
  const at = indexOutsideBrackets(line, ":=");
  const [sign] = /^:{0,2}=/.exec(line.slice(at)) ?? [];
  if (at < 0 || !sign) return undefined;
  const [, name, mark] = /^(.*?)([+?!]?)$/s.exec(line.slice(0, at))!;
  return { name: name.trim(), operator: mark + sign, value: line.slice(at + sign.length).trimStart(), origin };
}

/** A line that ends in a backslash goes on in the next. */
function logicalLines(path: string, source: string): RecipeLine[] {
  const lines: RecipeLine[] = [];
  let continues = false;
  for (const [index, line] of source
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    const before = continues ? lines.pop() : undefined;
    lines.push(before ? { ...before, text: `${before.text}\n${line}` } : { text: line, place: `${path}:${index + 1}` });
    continues = line.endsWith("\\");
  }
  return lines;
}

export class MakefileReader {
  private readonly makefile: Makefile;
  private readonly expander: Expander;
  private readonly textOf: (path: string) => string | undefined;
  private readonly reading: string[] = [];
  /** That of the last rule, while lines with a tab still belong to it. */
  private recipe?: RecipeLine[];

  constructor(makefile: Makefile, expander: Expander, textOf: (path: string) => string | undefined) {
    this.makefile = makefile;
    this.expander = expander;
    this.textOf = textOf;
  }

  read(path: string): void {
    const source = this.textOf(normalizePath(path)) ?? this.expander.fail(`${path}: No such file or directory`);
    if (this.reading.includes(path)) this.expander.lack(`include ${path}`);
    this.reading.push(path);
    this.expander.assign({ name: "MAKEFILE_LIST", operator: "+=", value: path, origin: "file" }, this.makefile.scope);
    this.readLines(logicalLines(path, source));
    this.reading.pop();
  }

  /** For `$(eval …)`, whose lines all count as the line that it stands on. */
  evaluate(source: string): void {
    const { place } = this.expander;
    this.readLines(logicalLines("", source).map((line) => ({ ...line, place })));
    this.recipe = undefined;
  }

  private readLines(all: readonly RecipeLine[]): void {
    const conditions: ("taken" | "waiting" | "done")[] = [];
    const lines = all.values();
    for (const { text: raw, place } of lines) {
      this.expander.place = place;
      const isActive = conditions.every((state) => state === "taken");
      if (raw.startsWith("\t") && this.recipe) {
        if (isActive) this.recipe.push({ text: raw.slice(1).replaceAll("\n\t", "\n"), place });
        continue;
      }
      const line = raw
        .replace(/[ \t]?\\\n\s*/g, " ")
        .replace(/(?<!\\)#.*/s, "")
        .replaceAll("\\#", "#")
        .trimStart();
      const [, isElse, test, operands] = CONDITIONAL.exec(line.trim()) ?? [];
      if (isElse || line.trim() === "endif") {
        const state = conditions.pop() ?? this.expander.fail(`extraneous '${isElse ?? "endif"}'`);
        if (isElse)
          conditions.push(state !== "waiting" ? "done" : !test || this.holds(test, operands) ? "taken" : state);
      } else if (test) conditions.push(!isActive ? "done" : this.holds(test, operands) ? "taken" : "waiting");
      else if (/^define\s/.test(line)) this.define(line, lines, isActive);
      else if (isActive && line !== "") this.statement(line, raw);
    }
    if (conditions.length > 0) this.expander.fail("missing 'endif'");
  }

  private expand(source: string): string {
    return this.expander.expand(source, this.makefile.scope);
  }

  private holds(test: string, operands: string): boolean {
    const isNegated = test.startsWith("ifn");
    if (test.endsWith("def"))
      return Boolean(this.makefile.scope.get(this.expand(operands).trim())?.value) !== isNegated;
    const bracketed = /^\((.*)\)$/s.exec(operands);
    const sides = bracketed
      ? splitAtCommas(bracketed[1], 2).map((side) => side.trim())
      : (/^["'](.*?)["']\s+["'](.*)["']$/.exec(operands)?.slice(1) ?? []);
    if (sides.length !== 2) this.expander.fail("invalid syntax in conditional");
    return (this.expand(sides[0]) === this.expand(sides[1])) !== isNegated;
  }

  private define(heading: string, lines: Iterator<RecipeLine>, isActive: boolean): void {
    const body: string[] = [];
    for (let next = lines.next(); next.done || next.value.text.trim() !== "endef"; next = lines.next()) {
      body.push(next.done ? this.expander.fail("missing 'endef', unterminated 'define'") : next.value.text);
    }
    const [, name, operator = "="] = wordsIn(heading);
    if (isActive) this.expander.assign({ name, operator, value: body.join("\n"), origin: "file" }, this.makefile.scope);
  }

  private statement(line: string, raw: string): void {
    const { scope, exported, searchPaths } = this.makefile;
    const [, keyword, rest = line] =
      /^(export|unexport|override|[-s]?include|vpath)\s+(?![:+?]?=)(.*)$/s.exec(line) ?? [];
    const assignment = readAssignment(rest, keyword === "override" ? "override" : "file");
    this.recipe = undefined;
    if (assignment) {
      const name = this.expand(assignment.name);
      if (UNSUPPORTED_TARGETS.includes(name)) this.expander.lack(name);
      this.expander.assign({ ...assignment, name }, scope);
      if (keyword === "export") exported.add(name);
    } else if (keyword) {
      const words = wordsIn(this.expand(rest));
      if (keyword === "vpath") searchPaths.push({ pattern: words[0] ?? "", folders: words.slice(1) });
      for (const word of words) {
        if (keyword === "export") exported.add(word);
        else if (keyword === "unexport") exported.delete(word);
        else if (keyword === "include" || (keyword.endsWith("include") && this.textOf(word))) this.read(word);
      }
    } else if (indexOutsideBrackets(line, ":") >= 0 && !raw.startsWith("\t")) this.rule(line);
    else if (line.trim() === "export") this.expander.lack("export");
    else if (this.expand(line).trim() !== "") {
      if (raw.startsWith("\t")) this.expander.fail("recipe commences before first target");
      this.expander.fail("missing separator", raw.startsWith(" ") ? text.message("recipeNeedsTab") : undefined);
    }
  }

  private names(list: string): string[] {
    return wordsIn(this.expand(list)).flatMap((name) => {
      const matches = /[*?]/.test(name) ? matchingPaths(name, this.expander.surroundings.paths()) : [];
      return (matches.length > 0 ? matches : [name]).map((each) => each.replace(/^(\.\/+)+(?=.)/, ""));
    });
  }

  /** targets : [pattern :] prerequisites [| order-only] [; recipe], or targets : assignment */
  private rule(line: string): void {
    const cut = (source: string, mark: string): [string, string | undefined] => {
      const at = indexOutsideBrackets(source, mark);
      return at < 0 ? [source, undefined] : [source.slice(0, at), source.slice(at + 1)];
    };
    const [left, afterColon = ""] = cut(line, ":");
    const right = afterColon.replace(/^:/, "");
    const targets = this.names(left);
    // With `::` a target may have several recipes, and Warpscope runs one.
    const isRepeated = right !== afterColon && this.makefile.rules.some(({ target }) => targets.includes(target));
    const lacked = isRepeated ? "::" : targets.find((target) => UNSUPPORTED_TARGETS.includes(target));
    if (lacked) this.expander.lack(lacked);
    const [declaration, inline] = cut(right, ";");
    const assignment = readAssignment(declaration, "file");
    if (assignment)
      return void this.makefile.targetVariables.push(...targets.map((target) => ({ ...assignment, target })));

    const [first, second] = cut(declaration, ":");
    const [prerequisites, orderOnly] = cut(second ?? first, "|").map((list = "") => this.names(list));
    const recipe = (this.recipe = inline === undefined ? [] : [{ text: inline, place: this.expander.place }]);
    for (const target of targets) {
      const [, from, to = ""] = /^(\.(?:cu|c|cc|cpp|cxx))(\.o)?$/.exec(target) ?? [];
      const stem = second === undefined ? undefined : stemOf(this.names(first)[0] ?? "", target);
      const needed = stem === undefined ? prerequisites : prerequisites.map((pattern) => withStem(pattern, stem));
      // `.cu.o:` is the old way to write `%.o: %.cu`.
      if (from) this.makefile.rules.push({ target: `%${to}`, prerequisites: [`%${from}`], orderOnly, recipe });
      else this.makefile.rules.push({ target, prerequisites: needed, orderOnly, recipe, stem });
    }
  }
}
