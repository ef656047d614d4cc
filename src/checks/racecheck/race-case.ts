import type { Message } from "../../ir/message.ts";
import type { Position } from "../../machine/views.ts";
import type { Pattern } from "./patterns.ts";
import type { Race } from "./race-log.ts";
import type { Site } from "./sites.ts";

/** The synchronisation that a kernel was seen to use, which hints at what its author meant. */
export interface KernelObservations {
  readonly barriers: Set<Position>;
  /** The barriers at which a whole block has met at least once. */
  readonly wholeBarriers: Set<Position>;
  readonly syncwarps: Set<Position>;
  readonly atomics: Set<Position>;
  /** Filled in when the run is over. */
  lockTakings: readonly Site[];
  usesLocks: boolean;
  usesBlockFences: boolean;
}

/** The races of one finding, with what is needed to give advice on them. */
export interface RaceCase {
  readonly pattern: Pattern;
  /** The race that the finding describes. */
  readonly lead: Race;
  readonly races: readonly Race[];
  readonly name: string;
  /** The memory is one variable, and not an array. */
  readonly soleValue: boolean;
  readonly observed: KernelObservations | undefined;
  /** Some race in the same launch is an error. */
  readonly launchHasError: boolean;
}

export interface Advice {
  /** Why the accesses are not in order, or why that does no harm. */
  readonly why: Message;
  readonly fix: Message;
}
