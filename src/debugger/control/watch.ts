import { INLINING_DEPTH } from "../../ir/optimised.ts";
import type { Machine } from "../../machine/machine.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import type { Expressions } from "../expressions/expressions.ts";
import { objectAt } from "../expressions/evaluator.ts";
import { Formatter } from "../expressions/formatting.ts";
import { Probe } from "../expressions/probe.ts";
import type { Checked } from "../expressions/reading.ts";
import type { Value } from "../expressions/values.ts";
import { goesOnAfter } from "../points.ts";
import { attempt, Refusal, refuse } from "../refusal.ts";
import type { Symbols, UserFunction } from "../symbols.ts";
import { activationsOf, idOf, isWarpOf, laneOf, type ThreadId } from "../threads.ts";

/** What a watched expression is at one moment. */
export type Sample = Value | "unreadable" | "out-of-scope";

export function differs(a: Sample, b: Sample): boolean {
  if (typeof a === "string" || typeof b === "string") return a !== b;
  const [first, second] = [a.bytes, b.bytes];
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return true;
  return first.length !== second.length;
}

const WRITING_OPS: ReadonlySet<string> = new Set(["store", "copy", "zero", "builtin"]);

/** A watched expression, bound to the call in which it was typed. */
export class Watch {
  readonly text: string;
  /** The call whose variables the expression uses. Absent if it uses none. */
  readonly owner: { readonly thread: ThreadId; readonly function: UserFunction; readonly depth: number } | undefined;
  latest: Sample;
  private readonly symbols: Symbols;
  private readonly expressions: Expressions;
  private readonly checked: Checked;
  /**
   * The object in shared or global memory that the expression last stood for. It is still watched after its thread
   * exits.
   */
  private lasting: Value | undefined;
  private readonly locationOnly: boolean;

  constructor(symbols: Symbols, expressions: Expressions, text: string, probe: Probe, locationOnly: boolean) {
    const { activation } = probe;
    this.symbols = symbols;
    this.expressions = expressions;
    this.text = text;
    this.locationOnly = locationOnly;
    this.checked = expressions.read(text, activation);
    if (this.checked.tree.kind === "constant") refuse(`Cannot watch constant value \`${text}'.`);
    const evaluator = expressions.evaluator(this.checked, probe);
    const value = evaluator.result();
    if (locationOnly && value.address === undefined) refuse("Attempt to take address of value not located in memory.");
    this.latest = this.noted(value, probe);
    const onDevice = activation?.warp.block !== undefined;
    if (activation && (evaluator.usedFrame || (onDevice && !this.lasting)))
      this.owner = { thread: idOf(activation), function: activation.function, depth: activation.depth };
  }

  sample(machine: Machine): Sample {
    const probe = this.probe(machine);
    const { lasting } = this;
    if (probe && !this.locationOnly) {
      const value = attempt(() => this.expressions.evaluator(this.checked, probe).result());
      return value instanceof Refusal ? "unreadable" : this.noted(value, probe);
    }
    const value =
      lasting && attempt(() => objectAt(probe ?? new Probe(machine, undefined), lasting.address!, lasting.type));
    return !value || value instanceof Refusal ? "out-of-scope" : value;
  }

  /** Whether the warp's next instruction, or queued work that may follow it, can change the watched value. */
  mayBeChangedBy(warp: MachineWarp): boolean {
    const { frame, pc } = warp;
    const { op } = frame.routine.source.code[pc];
    if (goesOnAfter(warp)) return false;
    if (WRITING_OPS.has(op) || (op === "return" && !frame.parent)) return true;
    const { owner } = this;
    return owner !== undefined && frame.depth <= owner.depth / INLINING_DEPTH + 1 && isWarpOf(warp, owner.thread);
  }

  shown(sample: Sample, machine: Machine): string {
    return typeof sample === "string" ? "<unreadable>" : new Formatter(new Probe(machine, undefined)).text(sample);
  }

  private noted(value: Value, probe: Probe): Value {
    const space = value.address === undefined ? "local" : probe.allocationAt(value.address)?.space;
    this.lasting = this.locationOnly || (space !== "local" && space !== "host") ? value : undefined;
    return value;
  }

  private probe(machine: Machine): Probe | undefined {
    const { owner } = this;
    if (!owner) return new Probe(machine, undefined);
    const lane = laneOf(machine, owner.thread);
    for (const activation of lane ? activationsOf(this.symbols, lane) : [])
      if (activation.depth === owner.depth && activation.function === owner.function)
        return new Probe(machine, activation);
    return undefined;
  }
}
