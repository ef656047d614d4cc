import { WARP_SIZE } from "../../machine/views.ts";
import type { Allocation, Block, Task } from "../../machine/views.ts";
import { Tally } from "../ledger.ts";
import type { Ledger } from "../ledger.ts";
import type { Span } from "./happens-before.ts";
import type { Site } from "./sites.ts";

export interface ThreadParty {
  readonly by: "thread";
  readonly site: Site;
  readonly span: Span;
  readonly block: number;
  readonly thread: number;
  readonly clock: number;
}

export type Party =
  | ThreadParty
  | { readonly by: "transfer"; readonly site: Site; readonly task: Task }
  | { readonly by: "host"; readonly site: Site };

/** Two accesses to the same byte that nothing orders, at least one of which changes it. */
export interface Race {
  readonly allocation: Allocation;
  readonly offset: number;
  /** Of the second access. */
  readonly size: number;
  readonly first: Party;
  readonly second: Party;
  /** Both are writes of the same value. */
  readonly sameValue: boolean;
}

/** The smallest thing that holds both parties, nearest first. */
const REACHES = ["warp", "block", "grid", "streams", "host"] as const;
export type Reach = (typeof REACHES)[number];

export function reachOf({ first, second }: Race): Reach {
  if (first.by === "host" || second.by === "host") return "host";
  if (first.by !== "thread" || second.by !== "thread" || first.span.launch !== second.span.launch) return "streams";
  if (first.block !== second.block) return "grid";
  return (first.thread ^ second.thread) < WARP_SIZE ? "warp" : "block";
}

/** A race that goes further says more: `__syncwarp` would not mend it, say. */
export function gravity(race: Race): number {
  return REACHES.indexOf(reachOf(race)) + (race.sameValue ? 0 : REACHES.length);
}

/** The races between two sites in one variable, of which the gravest stands for all. */
export interface RacingPair {
  example: Race;
  gravity: number;
  readonly tally: Tally;
  /** Bytes in conflict. */
  hazards: number;
  /** How many of its races were two writes of the same value. */
  sameValues: number;
  /** In some race both threads had run equally far, as lanes in one instruction have. */
  inStep: boolean;
}

export class RaceLog {
  readonly pairs: RacingPair[] = [];
  /** By the first site, then the second. */
  private readonly bySites = new Map<Site, Map<Site, RacingPair[]>>();
  private readonly ledger: Ledger;

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  add(race: Race, block?: Block): void {
    const pair = this.pairFor(race);
    pair.tally.count(1, block);
    if (race.sameValue) pair.sameValues++;
    else pair.hazards += Math.min(race.size, 4);
    const { first, second } = race;
    pair.inStep ||= first.by === "thread" && second.by === "thread" && first.clock === second.clock;
    if (gravity(race) <= pair.gravity) return;
    pair.example = race;
    pair.gravity = gravity(race);
  }

  private pairFor(race: Race): RacingPair {
    const { first, second, allocation } = race;
    let bySecond = this.bySites.get(first.site);
    if (!bySecond) this.bySites.set(first.site, (bySecond = new Map()));
    let pairs = bySecond.get(second.site);
    if (!pairs) bySecond.set(second.site, (pairs = []));
    let pair = pairs.find(({ example }) => example.allocation.range === allocation.range);
    if (!pair) {
      pair = {
        example: race,
        gravity: gravity(race),
        tally: new Tally(this.ledger),
        hazards: 0,
        sameValues: 0,
        inStep: false,
      };
      pairs.push(pair);
      this.pairs.push(pair);
    }
    return pair;
  }
}
