import type { Message } from "../../ir/message.ts";
import { decodeCharacter, decodeNumber } from "../literals.ts";
import { rangeOfTokens } from "../token.ts";
import type { Lexeme } from "./lexeme.ts";
import { preprocessorMessages } from "./messages.ts";
import { MAX_DEPTH, type Report } from "./report.ts";

/** Conditions compute in `long` and `unsigned long`. */
interface Value {
  readonly number: bigint;
  readonly unsigned: boolean;
}

interface BinaryOperator {
  readonly precedence: number;
  /** A boolean result is a signed 0 or 1. */
  apply(left: bigint, right: bigint): bigint | boolean;
}

const BINARY_OPERATORS = new Map<string, BinaryOperator>([
  ["||", { precedence: 1, apply: (a, b) => a !== 0n || b !== 0n }],
  ["&&", { precedence: 2, apply: (a, b) => a !== 0n && b !== 0n }],
  ["|", { precedence: 3, apply: (a, b) => a | b }],
  ["^", { precedence: 4, apply: (a, b) => a ^ b }],
  ["&", { precedence: 5, apply: (a, b) => a & b }],
  ["==", { precedence: 6, apply: (a, b) => a === b }],
  ["!=", { precedence: 6, apply: (a, b) => a !== b }],
  ["<", { precedence: 7, apply: (a, b) => a < b }],
  [">", { precedence: 7, apply: (a, b) => a > b }],
  ["<=", { precedence: 7, apply: (a, b) => a <= b }],
  [">=", { precedence: 7, apply: (a, b) => a >= b }],
  ["<<", { precedence: 8, apply: (a, b) => a << shiftCount(b) }],
  [">>", { precedence: 8, apply: (a, b) => a >> shiftCount(b) }],
  ["+", { precedence: 9, apply: (a, b) => a + b }],
  ["-", { precedence: 9, apply: (a, b) => a - b }],
  ["*", { precedence: 10, apply: (a, b) => a * b }],
  ["/", { precedence: 10, apply: (a, b) => (b === 0n ? 0n : a / b) }],
  ["%", { precedence: 10, apply: (a, b) => (b === 0n ? 0n : a % b) }],
]);

const UNARY_OPERATORS = new Map<string, (operand: bigint) => bigint | boolean>([
  ["+", (a) => a],
  ["-", (a) => -a],
  ["~", (a) => ~a],
  ["!", (a) => a === 0n],
]);

function shiftCount(count: bigint): bigint {
  return count > 64n ? 64n : count < -64n ? -64n : count;
}

function valueOf(result: bigint | boolean, unsigned: boolean): Value {
  if (typeof result === "boolean") return { number: BigInt(result), unsigned: false };
  return { number: unsigned ? BigInt.asUintN(64, result) : BigInt.asIntN(64, result), unsigned };
}

/** Whether the condition of an `#if` holds. Its macros are expanded, and `defined` has been answered. */
export function conditionHolds(tokens: readonly Lexeme[], directive: Lexeme, report: Report): boolean {
  return new ConditionParser(tokens, directive, report).whole();
}

/** `live` is false in an operand that `&&`, `||` or `?:` passes over, where dividing by zero is no error. */
class ConditionParser {
  private readonly tokens: readonly Lexeme[];
  private readonly directive: Lexeme;
  private readonly report: Report;
  private index = 0;

  constructor(tokens: readonly Lexeme[], directive: Lexeme, report: Report) {
    this.tokens = tokens;
    this.directive = directive;
    this.report = report;
  }

  whole(): boolean {
    const { number } = this.conditional(true, 0);
    if (this.index < this.tokens.length) this.unexpected();
    return number !== 0n;
  }

  /** `binary` or `binary ? conditional : conditional` */
  private conditional(live: boolean, depth: number): Value {
    const condition = this.binary(1, live, depth);
    if (this.tokens[this.index]?.text !== "?") return condition;
    this.index++;
    const holds = condition.number !== 0n;
    const yes = this.conditional(live && holds, depth + 1);
    this.expect(":");
    const no = this.conditional(live && !holds, depth + 1);
    return valueOf((holds ? yes : no).number, yes.unsigned || no.unsigned);
  }

  private binary(precedence: number, live: boolean, depth: number): Value {
    let left = this.unary(live, depth);
    for (;;) {
      const symbol = this.tokens[this.index]?.text;
      const operator = BINARY_OPERATORS.get(symbol);
      if (!operator || operator.precedence < precedence) return left;
      const at = this.tokens[this.index++];
      const decided = symbol === (left.number === 0n ? "&&" : "||");
      const right = this.binary(operator.precedence + 1, live && !decided, depth + 1);
      if (live && right.number === 0n && (symbol === "/" || symbol === "%")) {
        this.report.abandon(preprocessorMessages.message("conditionDividesByZero"), rangeOfTokens(at));
      }
      const shifts = symbol === "<<" || symbol === ">>";
      const unsigned = left.unsigned || (right.unsigned && !shifts);
      const second = shifts ? right : valueOf(right.number, unsigned);
      left = valueOf(operator.apply(valueOf(left.number, unsigned).number, second.number), unsigned);
    }
  }

  /** `operator unary`, `( conditional )` or a constant */
  private unary(live: boolean, depth: number): Value {
    const token = this.tokens[this.index];
    if (!token) return this.fail(preprocessorMessages.message("conditionEnds"));
    if (depth > MAX_DEPTH) {
      const message = preprocessorMessages.message("conditionDepthLimit", { limit: MAX_DEPTH });
      this.report.abandon(message, rangeOfTokens(token), "limit");
    }
    const operator = UNARY_OPERATORS.get(token.text);
    if (operator) {
      this.index++;
      const operand = this.unary(live, depth + 1);
      return valueOf(operator(operand.number), operand.unsigned);
    }
    if (token.text === "(") {
      this.index++;
      const inner = this.conditional(live, depth + 1);
      this.expect(")");
      return inner;
    }
    const value = constant(token) ?? this.unexpected();
    this.index++;
    return value;
  }

  private expect(wanted: string): void {
    if (this.tokens[this.index]?.text !== wanted)
      this.fail(preprocessorMessages.message("conditionExpected", { wanted }));
    this.index++;
  }

  private unexpected(): never {
    return this.fail(preprocessorMessages.message("conditionUnexpected", { found: this.tokens[this.index].spelling }));
  }

  private fail(message: Message): never {
    return this.report.abandon(message, rangeOfTokens(this.tokens[this.index] ?? this.tokens.at(-1) ?? this.directive));
  }
}

function constant(token: Lexeme): Value | undefined {
  if (token.kind === "identifier") return valueOf(token.text === "true", false);
  if (token.kind === "character") {
    const character = decodeCharacter(token.text);
    return character && valueOf(BigInt(character.value), false);
  }
  const literal = token.kind === "number" ? decodeNumber(token.text) : undefined;
  if (literal?.kind !== "integer" || !/^(?:u?l{0,2}|l{1,2}u)$/i.test(literal.suffix)) return undefined;
  return valueOf(literal.value, /u/i.test(literal.suffix) || literal.value >= 1n << 63n);
}
