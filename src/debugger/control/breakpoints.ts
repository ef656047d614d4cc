import type { IrFunction } from "../../ir/program.ts";
import type { Attention } from "../../machine/debug-control.ts";
import { lanesOf } from "../../machine/views.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import type { Expressions } from "../expressions/expressions.ts";
import { Probe } from "../expressions/probe.ts";
import { pointBefore } from "../points.ts";
import { attempt, Refusal, refuse } from "../refusal.ts";
import type { CodeLocation, Symbols } from "../symbols.ts";
import { innermost, type Lane } from "../threads.ts";
import { toInstructions } from "./attention.ts";
import type { Watch } from "./watch.ts";

export interface Breakpoint {
  readonly number: number;
  readonly temporary: boolean;
  /** Empty for a watchpoint. */
  readonly locations: readonly CodeLocation[];
  readonly watch?: Watch;
  /** The breakpoint names a device function and was set before the run, so cuda-gdb also lists the function's host stub. */
  readonly withStub?: boolean;
  enabled: boolean;
  condition?: string;
  /** How many more hits the `ignore` command lets pass, and how many it has let pass. */
  ignore: number;
  ignored: number;
}

/** A thread at breakpoints whose conditions hold for it. */
export interface Hit extends Lane {
  readonly breakpoints: readonly Breakpoint[];
  /** Why a condition could not be tested, which also stops the program. */
  readonly conditionError?: string;
}

type ByInstruction = readonly (readonly Breakpoint[] | undefined)[];

export class Breakpoints {
  all: readonly Breakpoint[] = [];
  latestNumber = 0;
  private readonly symbols: Symbols;
  private readonly expressions: Expressions;
  private placed = new Map<IrFunction, Breakpoint[][]>();
  private knownAttention: Attention | undefined;
  // A cache for `ahead`, which is called before every instruction, mostly for the same function as the last time.
  private recentCode: IrFunction | undefined;
  private recent: ByInstruction | undefined;

  constructor(symbols: Symbols, expressions: Expressions) {
    this.symbols = symbols;
    this.expressions = expressions;
  }

  add(facts: Pick<Breakpoint, "temporary" | "locations" | "watch" | "withStub" | "condition">): Breakpoint {
    const breakpoint = { ...facts, number: ++this.latestNumber, enabled: true, ignore: 0, ignored: 0 };
    this.replace([...this.all, breakpoint]);
    return breakpoint;
  }

  remove(unwanted: readonly Breakpoint[]): void {
    this.replace(this.all.filter((breakpoint) => !unwanted.includes(breakpoint)));
  }

  enable(chosen: readonly Breakpoint[], enabled: boolean): void {
    for (const breakpoint of chosen) breakpoint.enabled = enabled;
    this.replace(this.all);
  }

  numbered(number: number): Breakpoint {
    return this.all.find((breakpoint) => breakpoint.number === number) ?? refuse(`No breakpoint number ${number}.`);
  }

  get watchpoints(): (Breakpoint & { readonly watch: Watch })[] {
    return this.all.filter((each): each is Breakpoint & { watch: Watch } => each.enabled && each.watch !== undefined);
  }

  /** To the instructions that have an enabled breakpoint. */
  get attention(): Attention {
    return (this.knownAttention ??= toInstructions(
      this.placed.keys(),
      (code, index) => this.at(code, index) !== undefined,
    ));
  }

  /** The enabled breakpoints at an instruction of the written code. */
  at(code: IrFunction, index: number): readonly Breakpoint[] | undefined {
    return this.placed.get(code)?.[index];
  }

  /** The enabled breakpoints at the instruction that a warp will run next, whatever their conditions. */
  ahead(warp: MachineWarp): readonly Breakpoint[] | undefined {
    const { code, index, begins } = pointBefore(warp);
    if (!begins) return undefined;
    if (code !== this.recentCode) {
      this.recentCode = code;
      this.recent = this.placed.get(code);
    }
    return this.recent?.[index];
  }

  /** The hit of the first of `lanes` for which a breakpoint's condition holds. */
  hit(warp: MachineWarp, lanes: number = warp.active): Hit | undefined {
    const candidates = this.ahead(warp);
    if (!candidates) return undefined;
    for (const lane of lanesOf(lanes)) {
      const verdicts = candidates.map((breakpoint) => this.holds(breakpoint, { warp, lane }));
      const breakpoints = candidates.filter((_, index) => verdicts[index] !== false);
      if (breakpoints.length > 0)
        return { warp, lane, breakpoints, conditionError: verdicts.find((each) => typeof each === "string") };
    }
    return undefined;
  }

  /** Whether a breakpoint's condition holds for a thread, or the error from testing it. */
  holds({ condition, number }: Breakpoint, thread: Lane): boolean | string {
    if (condition === undefined) return true;
    const probe = new Probe(thread.warp.machine, innermost(this.symbols, thread));
    const value = attempt(() => this.expressions.evaluate(`(${condition}) ? true : false`, probe));
    return value instanceof Refusal
      ? `Error in testing condition for breakpoint ${number}:\n${value.text}`
      : value.bytes[0] !== 0;
  }

  private replace(all: readonly Breakpoint[]): void {
    this.all = all;
    this.placed = new Map();
    this.recentCode = this.knownAttention = undefined;
    for (const breakpoint of all.filter(({ enabled }) => enabled)) {
      for (const { function: owner, index } of breakpoint.locations) {
        const byInstruction = this.placed.get(owner.code) ?? [];
        (byInstruction[index] ??= []).push(breakpoint);
        this.placed.set(owner.code, byInstruction);
      }
    }
  }
}
