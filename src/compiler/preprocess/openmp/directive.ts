import { unsupported } from "../../rejection.ts";
import { rangeOfTokens, type Token } from "../../token.ts";
import type { Lexeme } from "../lexeme.ts";
import { preprocessorMessages } from "../messages.ts";
import type { Report } from "../report.ts";
import { type Code, pastGroup, split, type Writer, writerAt } from "./tokens.ts";

/** As the preprocessor reads it. */
export interface OpenMpDirective {
  readonly at: Lexeme;
  /** What follows `#pragma omp`, with its macros expanded. */
  readonly words: Code;
}

/** A directive's words, each with what stands in its parentheses. */
export class Directive {
  readonly clauses: { readonly name: string; readonly content: Code }[] = [];
  readonly write: Writer;
  private readonly at: Token;
  private readonly report: Report;

  constructor({ at, words }: OpenMpDirective, report: Report) {
    this.at = at;
    this.report = report;
    this.write = writerAt(at);
    for (let next = 0; next < words.length;) {
      const name = words[next++].text;
      const end = words[next]?.text === "(" ? pastGroup(words, next) : next;
      if (name !== ",") this.clauses.push({ name, content: words.slice(next + 1, end - 1) });
      next = end;
    }
    if (this.clauses.length === 0) this.fail("badOpenMp");
  }

  get name(): string {
    return this.clauses[0].name;
  }

  has(name: string): boolean {
    return this.content(name) !== undefined;
  }

  content(name: string): Code | undefined {
    return this.all(name).at(0);
  }

  all(name: string): Code[] {
    return this.clauses.filter((clause) => clause.name === name).map(({ content }) => content);
  }

  variablesIn(list: Code): Code[] {
    const names = split(list, ",");
    if (names.some((name) => name.length > 1)) this.lack("a part of an array in a clause of `#pragma omp`");
    if (names.some((name) => name[0]?.kind !== "identifier")) this.fail("badOpenMp");
    return names;
  }

  variablesOf(name: string): Code[] {
    return this.all(name).flatMap((list) => this.variablesIn(list));
  }

  fail(key: "badOpenMp" | "openMpLoop"): never {
    return this.report.abandon(preprocessorMessages.message(key), rangeOfTokens(this.at));
  }

  lack(construct: string): never {
    const { message, range, cause } = unsupported(construct, rangeOfTokens(this.at));
    return this.report.abandon(message, range, cause);
  }
}
