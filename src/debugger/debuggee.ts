import type { Checks } from "../checks/index.ts";
import type { DebugInfo } from "../compiler/debug-info.ts";
import type { Message } from "../ir/message.ts";
import type { Program } from "../ir/program.ts";
import type { Machine } from "../machine/machine.ts";
import type { Observer } from "../machine/observer.ts";

export interface Start {
  readonly args: readonly string[];
  readonly checked: boolean;
  readonly observers: readonly Observer[];
}

/** A compiled program, and the way to start it as often as going backwards needs. */
export interface Debuggee {
  readonly program: Program;
  readonly debugInfo: DebugInfo;
  /** As it was typed: "./app". */
  readonly name: string;
  /** The text of the user's files, by the name that ranges give. */
  readonly sources: ReadonlyMap<string, string>;
  readonly args: readonly string[];
  /** For one command. Each may be `Infinity`. */
  readonly limits: { readonly steps: number; readonly seconds: number };
  /** The real clock, in seconds. */
  now(): number;
  /** A machine before its first instruction. Running it may throw `Rerun`: see control/retrying.ts. */
  start(how: Start): { readonly machine: Machine; readonly checks: Checks };
  /** Renders in English, like gdb's own output. */
  render(message: Message): string;
}
