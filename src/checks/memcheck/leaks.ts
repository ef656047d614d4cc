import { lineInFile, placeKey, placeOf } from "../../ir/places.ts";
import { type Allocation, spellingAt } from "../../machine/views.ts";
import type { IncidentBody } from "../evidence.ts";
import type { Lifetime, LifetimesPicture } from "../finding.ts";
import type { CauseList, Description } from "../ledger.ts";
import { nameOf, whereabouts } from "../naming.ts";
import { calleeAt, codeFrames, originNotes } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";

const PICTURED = 24;
const KEPT_FREED = 256;

type History = { -readonly [Field in keyof Omit<Lifetime, "marked">]: Lifetime[Field] };

function mustBeFreed({ origin, space }: Allocation): boolean {
  return origin === "runtime" || (origin === "heap" && space === "device");
}

function freeingCall({ origin, space, allocatedAt }: Allocation): string {
  if (allocatedAt && /^cudaMalloc(?:3D)?Array$/.test(calleeAt(allocatedAt) ?? "")) return "cudaFreeArray";
  return origin === "heap" ? "free" : space === "pinned" ? "cudaFreeHost" : "cudaFree";
}

export function leakIncident(allocation: Allocation): IncidentBody & { readonly kind: "leak" } {
  const { origin, allocatedAt } = allocation;
  const hostStack = origin === "runtime" ? (allocatedAt ? codeFrames(allocatedAt) : []) : undefined;
  return { kind: "leak", at: whereabouts(allocation, 0), hostStack };
}

/** Follows the runtime's and the device heap's allocations, to report those that are left. */
export class LeakWatch {
  private readonly live = new Map<Allocation, History>();
  private readonly freed: History[] = [];
  private allocations = 0;
  private time = 0;

  allocate(allocation: Allocation): void {
    if (!mustBeFreed(allocation)) return;
    const { size: bytes, range } = allocation;
    const name = nameOf(allocation);
    this.live.set(allocation, { name, bytes, allocated: this.time++, allocatedAt: range && placeOf(range) });
    this.allocations++;
  }

  free(allocation: Allocation): void {
    const history = this.live.get(allocation);
    if (!history) return;
    this.live.delete(allocation);
    history.freed = this.time++;
    history.freedAt = allocation.freedAt && placeOf(allocation.freedAt);
    if (this.freed.length < KEPT_FREED) this.freed.push(history);
  }

  report(causes: CauseList, when: "atExit" | "atReset", afterFault: boolean): void {
    const bySite = new Map<string, Allocation[]>();
    for (const allocation of this.live.keys()) {
      const key = `leak ${placeKey(allocation.range)} ${allocation.name}`;
      const leaked = bySite.get(key) ?? [];
      bySite.set(key, leaked);
      leaked.push(allocation);
    }
    for (const [key, leaked] of bySite) {
      const description = this.describe(leaked, when, afterFault);
      if (!description) continue;
      const { tally } = causes.cause(key, () => description);
      tally.count(leaked.length);
      for (const allocation of leaked) {
        tally.leakedBytes += allocation.size;
        tally.witness(() => leakIncident(allocation));
      }
    }
  }

  private describe(
    leaked: readonly Allocation[],
    when: "atExit" | "atReset",
    afterFault: boolean,
  ): Description | undefined {
    const [first] = leaked;
    const { range, allocatedAt } = first;
    const name = nameOf(first);
    if (!range || range.library) return undefined;
    const isOwned = allocatedAt !== undefined && spellingAt(allocatedAt)?.owner !== undefined;
    const bytes = leaked.reduce((sum, { size }) => sum + size, 0);
    return {
      kind: "leak",
      severity: "warning",
      range,
      title: text.message("leakTitle", { name }),
      explanation: text.message("leak", {
        count: leaked.length,
        bytes,
        name,
        line: lineInFile(range),
        when: text.message(when),
      }),
      fix: text.message(isOwned ? "ownedLeakFix" : afterFault ? "leakAfterFaultFix" : "leakFix", {
        name,
        free: freeingCall(first),
      }),
      onRealGpu: text.message("leakOnGpu"),
      inRealTool: text.message("leakInTool"),
      notes: allocatedAt ? originNotes(allocatedAt) : [],
      picture: this.picture(new Set(leaked)),
    };
  }

  private picture(leaked: ReadonlySet<Allocation>): LifetimesPicture {
    const live = [...this.live].map(([allocation, history]) => ({ ...history, marked: leaked.has(allocation) }));
    const lifetimes = [
      ...live.filter(({ marked }) => marked).slice(0, PICTURED / 2),
      ...this.freed.map((history) => ({ ...history, marked: false })),
      ...live.filter(({ marked }) => !marked),
    ].slice(0, PICTURED);
    lifetimes.sort((a, b) => a.allocated - b.allocated);
    return { kind: "lifetimes", end: this.time, lifetimes, omitted: this.allocations - lifetimes.length };
  }
}
