import { rangeOfTokens, type SourceFile } from "../token.ts";
import { conditionHolds } from "./condition.ts";
import { type Cursor, Expander, type TokenSource } from "./expander.ts";
import { FileReader } from "./file-reader.ts";
import { type Files, parseHeaderName } from "./files.ts";
import { createLexeme, type Lexeme, quote, spell } from "./lexeme.ts";
import { lex, type LexedFile } from "./lexer.ts";
import { MacroTable } from "./macro-table.ts";
import { preprocessorMessages } from "./messages.ts";
import { nearMisses } from "./near-misses.ts";
import type { OpenMpDirective } from "./openmp/directive.ts";
import { Packing } from "./packing.ts";
import { FEATURE_TESTS } from "./predefined.ts";
import { MAX_DEPTH, type Report } from "./report.ts";

type Directive = (name: Lexeme, operands: readonly Lexeme[]) => void;

/** What follows these is free text, where an apostrophe is no mistake. */
const PROSE_DIRECTIVES = new Set(["error", "warning", "pragma"]);

/** Reads a file and those that it includes, carries out their directives, and hands on the rest. */
export class DirectiveReader implements TokenSource {
  readonly expander: Expander;
  readonly packing = new Packing();
  /** Where OpenMP is on: its directives that have been read, and not yet given their place among the tokens. */
  openMp: OpenMpDirective[] | undefined;
  private readonly files: Files;
  private readonly report: Report;
  readonly macros: MacroTable;
  private readonly mainName: string;
  private reader: FileReader;
  /** The files to go on with, the next one last. */
  private readonly waiting: FileReader[];
  private readonly includedOnce = new Set<SourceFile>();
  private counter = 0;

  private readonly directives = new Map<string, Directive>([
    ["include", (name, operands) => this.include(name, operands)],
    ["define", (name, operands) => this.macros.define(this.macroName(name, operands[0]), operands.slice(1))],
    ["undef", (name, operands) => this.macros.undefine(this.macroName(name, operands[0]))],
    ["if", (name, operands) => this.open(name, this.holds(name, operands))],
    ["ifdef", (name, operands) => this.open(name, this.macros.isDefined(this.macroName(name, operands[0])))],
    ["ifndef", (name, operands) => this.open(name, !this.macros.isDefined(this.macroName(name, operands[0])))],
    ["elif", (name, operands) => this.alternative(name, () => this.holds(name, operands))],
    ["else", (name) => this.alternative(name, () => true)],
    ["endif", (name) => this.reader.conditionals.pop() ?? this.withoutIf(name)],
    ["line", (name, operands) => this.line(name, this.expander.expandAll(operands))],
    ["pragma", (name, operands) => this.pragma(name, operands)],
    ["error", (name, operands) => this.say("error", name, operands)],
    ["warning", (name, operands) => this.say("warning", name, operands)],
    ["ident", () => {}],
  ]);

  /** The files are read in order, the source last. */
  constructor(sequence: readonly LexedFile[], files: Files, report: Report) {
    this.files = files;
    this.report = report;
    this.macros = new MacroTable(report);
    this.expander = new Expander(this, this.macros, report);
    this.mainName = sequence[sequence.length - 1].file.name;
    this.reader = new FileReader(sequence[0]);
    this.waiting = sequence
      .slice(1)
      .map((file) => new FileReader(file))
      .reverse();
  }

  take(): Lexeme | undefined {
    for (;;) {
      const { reader } = this;
      const token = reader.tokens[reader.index];
      if (token.startsLine && token.kind === "end") {
        if (!this.leaveFile()) return undefined;
        continue;
      }
      reader.index++;
      if (!token.startsLine || token.text !== "#") return token;
      this.directive();
    }
  }

  cursor(): Cursor {
    return this.reader;
  }

  valueOf(name: Lexeme): string {
    switch (name.text) {
      case "__LINE__":
        return String(name.line + this.reader.lineShift);
      case "__COUNTER__":
        return String(this.counter++);
      case "__INCLUDE_LEVEL__":
        return String(this.waiting.length);
      case "__BASE_FILE__":
        return quote(this.mainName);
      case "__FILE_NAME__":
        return quote(this.reader.presumedName.replace(/^.*\//, ""));
      default:
        return quote(this.reader.presumedName);
    }
  }

  /** `_Pragma ( string )`, after its first token. */
  pragmaOperator(name: Lexeme): void {
    const [open, text, close] = [this.expander.next(), this.expander.next(), this.expander.next()];
    if (open?.text !== "(" || text?.kind !== "string" || close?.text !== ")") {
      return this.report.error(preprocessorMessages.message("badPragmaOperator"), rangeOfTokens(name));
    }
    const written = text.text.slice(text.text.indexOf('"') + 1, -1).replace(/\\(["\\])/g, "$1");
    this.report.spend(written.length, name);
    this.pragma(name, lex(written, name.file).tokens.slice(0, -1));
  }

  /** False at the end of the last file. */
  private leaveFile(): boolean {
    const { reader } = this;
    const failedBefore = this.report.fatal;
    reader.passFlaws(this.report, Infinity);
    // An unclosed comment takes the `#endif` with it.
    const explained = this.report.fatal && !failedBefore;
    for (const { directive } of reader.conditionals.splice(0)) {
      const message = preprocessorMessages.message("unclosedConditional", { directive: directive.text });
      if (!explained) this.report.error(message, rangeOfTokens(directive));
    }
    this.reader = this.waiting.pop() ?? reader;
    return this.reader !== reader;
  }

  /** After a `#` at the start of a line. */
  private directive(): void {
    const { reader } = this;
    reader.passFlaws(this.report);
    const line = reader.restOfLine();
    if (line.length === 0) return;
    const name = line[0];
    if (name.postponed) return this.macros.defineUnread(name.postponed);
    reader.passFlaws(PROSE_DIRECTIVES.has(name.text) ? undefined : this.report);
    const directive = this.directives.get(name.text);
    if (directive) return directive(name, line.slice(1));
    if (name.kind === "number") return this.line(name, line);

    const problem = preprocessorMessages.message("unknownDirective", { name: name.spelling });
    const meant = name.text === "elseif" ? "elif" : nearMisses(name.text).find((word) => this.directives.has(word));
    const message = meant ? preprocessorMessages.message("didYouMean", { problem, suggestion: `#${meant}` }) : problem;
    this.report.abandon(message, rangeOfTokens(name));
  }

  private macroName(directive: Lexeme, name: Lexeme | undefined): Lexeme {
    if (name?.kind === "identifier" && name.text !== "defined") return name;
    const written = directive.text === "defined" ? "defined" : `#${directive.text}`;
    const message = preprocessorMessages.message("missingMacroName", { directive: written });
    return this.report.abandon(message, rangeOfTokens(name ?? directive));
  }

  private include(name: Lexeme, operands: readonly Lexeme[]): void {
    const tokens = operands[0]?.kind === "identifier" ? this.expander.expandAll(operands) : operands;
    const header = parseHeaderName(tokens);
    if (!header)
      this.report.abandon(preprocessorMessages.message("missingHeaderName"), rangeOfTokens(name, operands.at(-1)));
    if (tokens.length > header.length) {
      const extra = rangeOfTokens(tokens[header.length], tokens.at(-1));
      this.report.warn(preprocessorMessages.message("extraTokens", { directive: name.text }), extra);
    }
    const range = rangeOfTokens(tokens[0], tokens[header.length - 1]);
    const found = this.files.find(header, this.reader.file);
    if (!found) return this.files.reportMissing(header, range);
    if (this.includedOnce.has(found.file)) return;
    if (this.waiting.length >= MAX_DEPTH) {
      const message = preprocessorMessages.message("includeDepthLimit", { limit: MAX_DEPTH, path: header.path });
      this.report.abandon(message, range, "limit");
    }
    this.report.spend(found.tokens.length, name);
    this.waiting.push(this.reader);
    this.reader = new FileReader(found);
  }

  private open(directive: Lexeme, holds: boolean): void {
    this.reader.conditionals.push({ directive, taken: holds, inElse: false });
    if (!holds) this.reader.skipGroup();
  }

  private alternative(directive: Lexeme, holds: () => boolean): void {
    const conditional = this.reader.conditionals.at(-1);
    if (!conditional) return this.withoutIf(directive);
    if (conditional.inElse) {
      this.report.error(
        preprocessorMessages.message("afterElse", { directive: directive.text }),
        rangeOfTokens(directive),
      );
    }
    conditional.inElse = directive.text === "else";
    if (!conditional.taken && holds()) conditional.taken = true;
    else this.reader.skipGroup();
  }

  private withoutIf(directive: Lexeme): void {
    this.report.error(
      preprocessorMessages.message("withoutIf", { directive: directive.text }),
      rangeOfTokens(directive),
    );
  }

  private holds(directive: Lexeme, operands: readonly Lexeme[]): boolean {
    const tokens = this.expander.expandAll(operands, (token) => {
      const answer = this.answer(token);
      return answer === undefined ? token : createLexeme("number", answer ? "1" : "0", token, true);
    });
    return conditionHolds(tokens, directive, this.report);
  }

  /** Reads the operand of `defined` or of a `__has_...` operator, and answers it. Undefined for any other token. */
  private answer(operator: Lexeme): boolean | undefined {
    const features = FEATURE_TESTS.get(operator.text);
    if (operator.text !== "defined" && operator.text !== "__has_include" && !features) return undefined;
    const operand = this.operandOf(operator);
    if (features) return features.includes(spell(operand));
    if (operator.text === "defined") return this.macros.isDefined(this.macroName(operator, operand[0]));
    const header = parseHeaderName(operand) ?? parseHeaderName(this.expander.expandAll(operand));
    if (!header) this.report.abandon(preprocessorMessages.message("missingHeaderName"), rangeOfTokens(operator));
    return this.files.exists(header, this.reader.file);
  }

  /** `token` or `( tokens )`, unexpanded. */
  private operandOf(operator: Lexeme): Lexeme[] {
    const first = this.expander.nextUnexpanded();
    if (first?.text !== "(") return first ? [first] : [];
    const operand: Lexeme[] = [];
    for (let token = this.expander.nextUnexpanded(); token; token = this.expander.nextUnexpanded()) {
      if (token.text === ")") return operand;
      operand.push(token);
    }
    return this.report.abandon(
      preprocessorMessages.message("conditionExpected", { wanted: ")" }),
      rangeOfTokens(operator),
    );
  }

  private line(directive: Lexeme, [number, file]: readonly (Lexeme | undefined)[]): void {
    if (!number || !/^\d{1,10}$/.test(number.text) || (file && file.kind !== "string")) {
      return this.report.error(preprocessorMessages.message("badLine"), rangeOfTokens(directive));
    }
    this.reader.lineShift = Number(number.text) - (file ?? number).endLine - 1;
    if (file) this.reader.presumedName = file.text.slice(1, -1).replace(/\\(.)/g, "$1");
  }

  private say(severity: "error" | "warning", name: Lexeme, operands: readonly Lexeme[]): void {
    const message = preprocessorMessages.message(`${severity}Directive`, { text: spell(operands) });
    const range = rangeOfTokens(name, operands.at(-1));
    if (severity === "error") this.report.error(message, range);
    else this.report.warn(message, range);
  }

  /** Other pragmas, such as `unroll`, do not change what a program does. */
  private pragma(name: Lexeme, operands: readonly Lexeme[]): void {
    const macro = operands[2]?.text.slice(1, -1) ?? "";
    switch (operands[0]?.text) {
      case "once":
        this.includedOnce.add(this.reader.file);
        break;
      case "push_macro":
        return this.macros.push(macro);
      case "pop_macro":
        return this.macros.pop(macro);
      case "omp":
        if (this.openMp) return void this.openMp.push({ at: name, words: this.expander.expandAll(operands.slice(1)) });
        return this.report.warn(preprocessorMessages.message("pragmaOpenMp"), rangeOfTokens(name));
      case "pack":
        return this.packing.set(operands.slice(1));
    }
  }
}
