import type { SourceFile } from "../token.ts";
import type { Lexeme } from "./lexeme.ts";
import type { Flaw, LexedFile } from "./lexer.ts";
import type { Report } from "./report.ts";

/** An `#if` whose `#endif` is still to come. */
export interface OpenConditional {
  readonly directive: Lexeme;
  /** One of its groups has been chosen. */
  taken: boolean;
  inElse: boolean;
}

/** The position in one inclusion of a file. */
export class FileReader {
  readonly file: SourceFile;
  readonly tokens: readonly Lexeme[];
  readonly conditionals: OpenConditional[] = [];
  index = 0;
  /** What `#line` has made of `__FILE__` and `__LINE__`. Diagnostics keep to the lines that the editor shows. */
  presumedName: string;
  lineShift = 0;
  private readonly flaws: readonly Flaw[];
  private flawIndex = 0;

  constructor({ file, tokens, flaws }: LexedFile) {
    this.file = file;
    this.tokens = tokens;
    this.flaws = flaws;
    this.presumedName = file.name;
  }

  restOfLine(): Lexeme[] {
    const start = this.index;
    while (!this.tokens[this.index].startsLine) this.index++;
    return this.tokens.slice(start, this.index);
  }

  /** Moves to the `#elif`, `#else` or `#endif` that ends the current group, or else to the end of the file. */
  skipGroup(): void {
    const { tokens } = this;
    let depth = 0;
    for (; this.index < tokens.length - 1; this.index++) {
      if (!tokens[this.index].startsLine || tokens[this.index].text !== "#" || tokens[this.index + 1].startsLine)
        continue;
      const name = tokens[this.index + 1].text;
      if (name === "if" || name === "ifdef" || name === "ifndef") depth++;
      else if (depth === 0 && (name === "elif" || name === "else" || name === "endif")) break;
      else if (name === "endif") depth--;
    }
    this.passFlaws(undefined);
  }

  /** Deals with the flaws of the tokens before `end`: with no report, they are forgiven. */
  passFlaws(report: Report | undefined, end: number = this.index): void {
    while (this.flawIndex < this.flaws.length && this.flaws[this.flawIndex].index < end) {
      const flaw = this.flaws[this.flawIndex++];
      report?.flaw(flaw);
    }
  }
}
