import { sizeOf, type Type, VOID } from "../../compiler/check/model/types.ts";
import type { Debuggee } from "../debuggee.ts";
import { refuse } from "../refusal.ts";
import { Evaluator } from "./evaluator.ts";
import type { Probe } from "./probe.ts";
import { type Checked, readExpression, readType } from "./reading.ts";
import type { CodePoint } from "./scope.ts";
import type { Value } from "./values.ts";

const NOTHING: Value = { type: VOID, bytes: new Uint8Array(sizeOf(VOID)) };
const MOST_REMEMBERED = 200;

/** Reads and evaluates expressions, and keeps what they can recall: `$1` and the like, and `$name`. */
export class Expressions {
  private readonly debuggee: Debuggee;
  private readonly history: Value[] = [];
  private readonly conveniences = new Map<string, Value>();
  /** Compiled expressions are cached, because a breakpoint's condition is tested for every thread. */
  private readonly remembered = new Map<string, Checked>();

  constructor(debuggee: Debuggee) {
    this.debuggee = debuggee;
  }

  /** Gives the `N` of `$N`. */
  record(value: Value): number {
    return this.history.push(value);
  }

  define(name: string, { type, bytes }: Value): void {
    this.conveniences.set(name, { type, bytes: bytes.slice() });
  }

  read(text: string, point: CodePoint | undefined): Checked {
    const key = `${point?.function.address} ${point?.index} ${text}`;
    const checked = this.remembered.get(key) ?? readExpression(this.debuggee, text, point, this.recall);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    if (checked.held.size === 0) this.remembered.set(key, checked);
    return checked;
  }

  readType(text: string, point: CodePoint | undefined): Type | undefined {
    return readType(this.debuggee, text, point, this.recall);
  }

  evaluator(checked: Checked, probe: Probe): Evaluator {
    return new Evaluator(this.debuggee.debugInfo, probe, checked, this.recall);
  }

  evaluate(text: string, probe: Probe): Value {
    return this.evaluator(this.read(text, probe.activation), probe).result();
  }

  private readonly recall = (name: string): Value => {
    const [, dollars, digits] = /^(\$\$?)(\d*)$/.exec(name) ?? [];
    if (dollars === undefined) return this.conveniences.get(name) ?? NOTHING;
    const { length } = this.history;
    const back = dollars === "$$" ? Number(digits || 1) : Number(digits) === 0 ? 0 : length - Number(digits);
    if (back < 0) refuse(`History has not yet reached ${name}.`);
    if (back > 0 && back >= length) refuse(`History does not go back to $$${back}.`);
    const value = this.history[length - 1 - back] ?? NOTHING;
    return { type: value.type, bytes: value.bytes.slice() };
  };
}
