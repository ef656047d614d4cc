import type { AccessKind } from "../../machine/observer.ts";
import type { Position } from "../../machine/views.ts";

/** `signal` is a volatile or atomic write that a fence comes before. */
export type Manner = "plain" | "volatile" | "signal";

/** A place in the code that accesses memory, and how it does. */
export interface Site {
  readonly id: number;
  readonly position: Position;
  readonly kind: AccessKind;
  readonly manner: Manner;
  /** A thread that read here has gone on to compare-and-swap the same location. */
  opensCasLoop: boolean;
}

const KIND_CODE = { read: 0, write: 3, atomic: 6 };
const MANNER_CODE = { plain: 0, volatile: 1, signal: 2 };
const CODES = 9;

export class Sites {
  readonly byId: Site[] = [];
  private readonly byKey = new Map<number, Site>();

  at(position: Position, kind: AccessKind, manner: Manner): Site {
    const key = position.id * CODES + KIND_CODE[kind] + MANNER_CODE[manner];
    let site = this.byKey.get(key);
    if (!site) {
      site = { id: this.byId.length, position, kind, manner, opensCasLoop: false };
      this.byKey.set(key, site);
      this.byId.push(site);
    }
    return site;
  }
}
