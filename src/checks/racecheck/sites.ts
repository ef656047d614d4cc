import { isAtomicLoad } from "../../ir/builtins.ts";
import { type AccessKind, ASYNC_COPY } from "../../machine/observer.ts";
import type { Position } from "../../machine/views.ts";
import { mayExitWithoutSync } from "./code-paths.ts";
import { useOfValue } from "./value-use.ts";
import type { ValueUse } from "./value-use.ts";

/** The widest fence that comes before an access. */
export type Fenced = "none" | "block" | "device";

/** What a site needs to know of its instruction. */
interface AccessTraits {
  readonly kind: AccessKind;
  readonly volatile: boolean;
  readonly scope?: string;
  readonly operation?: string;
}

/** A place in the code that accesses memory, and how it does. */
export class Site {
  readonly id: number;
  readonly position: Position;
  readonly kind: AccessKind;
  readonly volatile: boolean;
  /** An atomic such as `atomicAdd_block`. */
  readonly blockScoped: boolean;
  /** A read, or an atomic load. */
  readonly onlyReads: boolean;
  readonly isAsyncCopy: boolean;
  /** Noted only for volatile and atomic writes, which can set a flag. */
  readonly fenced: Fenced;
  /** A thread that read here has gone on to compare-and-swap the same location. */
  opensCasLoop = false;
  /** Set once a thread has taken a lock here and released it. */
  takesLock: { readonly releasing: Site; readonly isInSharedMemory: boolean } | undefined;
  private knownUse: ValueUse | undefined;
  private knownToExit: boolean | undefined;

  constructor(id: number, position: Position, { kind, volatile, scope, operation }: AccessTraits, fenced: Fenced) {
    this.id = id;
    this.position = position;
    this.kind = kind;
    this.volatile = volatile;
    this.blockScoped = kind === "atomic" && scope === "block";
    this.onlyReads = kind === "read" || (kind === "atomic" && isAtomicLoad(operation));
    this.isAsyncCopy = kind === "write" && operation === ASYNC_COPY;
    this.fenced = fenced;
  }

  /** What the code does with the value that it reads here. */
  get use(): ValueUse {
    return (this.knownUse ??= useOfValue(this.position));
  }

  get mayExitWithoutSync(): boolean {
    return (this.knownToExit ??= mayExitWithoutSync(this.position));
  }
}

const KIND_CODE = { read: 0, write: 3, atomic: 6 };
const FENCE_CODE = { none: 0, block: 1, device: 2 };
const CODES = 9;

export class Sites {
  readonly byId: Site[] = [];
  private readonly byKey = new Map<number, Site>();

  at(position: Position, traits: AccessTraits, fenced: Fenced = "none"): Site {
    const key = position.id * CODES + KIND_CODE[traits.kind] + FENCE_CODE[fenced];
    let site = this.byKey.get(key);
    if (!site) {
      site = new Site(this.byId.length, position, traits, fenced);
      this.byKey.set(key, site);
      this.byId.push(site);
    }
    return site;
  }
}
