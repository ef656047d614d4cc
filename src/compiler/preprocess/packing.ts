import type { Token } from "../token.ts";
import { createLexeme, type Lexeme } from "./lexeme.ts";

const CLASS_KEYS = new Set(["struct", "class", "union"]);
/** Before a class key, these make it part of `enum class` or of a template's parameter. */
const NOT_A_CLASS = new Set(["enum", "<", ","]);

/** The state of `#pragma pack`. The parser is given it as the attribute `packed(limit)` on each class. */
export class Packing {
  /** The largest alignment of a member, in bytes. Undefined where members have their own. */
  limit: number | undefined;
  private readonly pushed: (number | undefined)[] = [];

  /** What follows `#pragma pack`: `( )`, `( n )`, `( push )`, `( push , n )` or `( pop )` */
  set(operands: readonly Lexeme[]): void {
    const action = operands[1]?.text;
    const given = operands.find((token) => token.kind === "number");
    if (action === "push") this.pushed.push(this.limit);
    if (action === "pop") this.limit = this.pushed.pop();
    else if (given || action === ")") this.limit = Number(given?.text) || undefined;
  }

  /** Appends the attribute if the last token starts a class. */
  mark(tokens: Token[]): void {
    const key = tokens[tokens.length - 1];
    if (!CLASS_KEYS.has(key.text) || key.file.library || NOT_A_CLASS.has(tokens.at(-2)?.text ?? "")) return;
    for (const text of ["__attribute__", "(", "(", "packed", "(", String(this.limit), ")", ")", ")"])
      tokens.push(
        createLexeme(/\d/.test(text) ? "number" : text.length > 1 ? "identifier" : "punctuator", text, key, true),
      );
  }
}
