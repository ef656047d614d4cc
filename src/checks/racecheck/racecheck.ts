import { hasPlace } from "../../ir/places.ts";
import type { IrFunction } from "../../ir/program.ts";
import type { MachineView, Position } from "../../machine/views.ts";
import type { HazardSide, Incident } from "../evidence.ts";
import type { Check, Draft, Ledger } from "../ledger.ts";
import { whereabouts } from "../naming.ts";
import { deviceThread } from "../threads.ts";
import type { KernelHabits } from "./advice.ts";
import { describeRaces } from "./describe.ts";
import { Detector } from "./detector.ts";
import { HappensBefore } from "./happens-before.ts";
import { traitsOf } from "./kernel-traits.ts";
import type { KernelTraits } from "./kernel-traits.ts";
import { idiomOf, involvesAtomic, linesOf } from "./patterns.ts";
import { RaceLog, reachOf } from "./race-log.ts";
import type { RacingPair, ThreadParty } from "./race-log.ts";

/** One missing barrier makes many pairs of lines race. Those that share a line are taken for one cause. */
function shareCause({ example: a }: RacingPair, { example: b }: RacingPair): boolean {
  const isShared = a.allocation.space === "shared";
  if (isShared !== (b.allocation.space === "shared") || !linesOf(a).some((line) => hasPlace(linesOf(b), line)))
    return false;
  if (idiomOf(a) === idiomOf(b)) return true;
  // Lost updates often write the same value.
  return (
    [a, b].some((race) => !idiomOf(race)) && (a.sameValue || b.sameValue) && a.allocation.range === b.allocation.range
  );
}

function groupByCause(pairs: readonly RacingPair[]): RacingPair[][] {
  const left = new Set(pairs);
  const groups: RacingPair[][] = [];
  for (const seed of left) {
    const group = [seed];
    left.delete(seed);
    for (const member of group) {
      for (const other of left) if (shareCause(member, other) && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}

function hazardSide({ site, span, block, thread }: ThreadParty): HazardSide {
  return {
    writes: site.kind !== "read",
    by: deviceThread({ launch: span.launch, index: block }, thread, site.position),
  };
}

/** The real tool watches only plain accesses to shared memory. */
function incidentsOf({ example, hazards, tally }: RacingPair): Incident[] {
  const { allocation, offset, first, second } = example;
  if (allocation.space !== "shared" || hazards === 0 || first.by !== "thread" || second.by !== "thread") return [];
  if (involvesAtomic(example)) return [];
  const sides = { first: hazardSide(first), second: hazardSide(second) };
  const withinWarp = reachOf(example) === "warp";
  return [{ kind: "race", ...sides, at: whereabouts(allocation, offset), withinWarp, hazards, order: tally.order }];
}

/** Finds accesses to the same memory that nothing orders, whether or not they went wrong in this run. */
export function createRacecheck(ledger: Ledger, log = new RaceLog(ledger)): Check {
  const order = new HappensBefore();
  const detector = new Detector(order, log);
  const kernels = new Map<IrFunction, KernelHabits & { readonly traits: KernelTraits }>();
  let machine: MachineView;
  let habits: KernelHabits;

  function draftOf(pairs: readonly RacingPair[]): Draft {
    const incidents = pairs.flatMap(incidentsOf);
    const evidence = incidents.length > 0 ? { count: incidents.length, incidents } : undefined;
    return { description: { ...describeRaces(pairs, kernels), evidence }, tallies: pairs.map((pair) => pair.tally) };
  }

  /** A header's own flags, such as those of a lock, are not the user's to mend. */
  function isReported({ example }: RacingPair): boolean {
    const inHeaders = [example.first, example.second].every(({ site }) => site.position.user !== site.position);
    return !inHeaders || idiomOf(example) === undefined || example.sameValue;
  }

  return {
    observer: {
      start: (view) => void (machine = view),
      launchStart(launch) {
        const { kernel } = launch;
        const known = kernels.get(kernel) ?? {
          traits: traitsOf(kernel, machine.program.functions),
          barriers: new Set<Position>(),
          syncwarps: new Set<Position>(),
          usesAtomics: false,
          usesLocks: false,
        };
        kernels.set(kernel, known);
        habits = known;
        order.startSpan(launch, known.traits);
      },
      gridMeet: (launch) => order.startSpan(launch, order.span.traits),
      blockStart: (block) => order.startBlock(block),
      blockEnd: (block) => order.endBlock(block),
      barrierMeet({ block, groups, clock }) {
        order.orderOf(block).barrier(clock);
        if (groups.length > 0) habits.barriers.add(groups[0].position);
      },
      warpMeet(warp, intrinsic, lanes) {
        if (intrinsic !== "syncwarp") return;
        order.orderOf(warp.block).syncwarp(warp, lanes);
        habits.syncwarps.add(warp.position());
      },
      fence: (warp, scope) => order.orderOf(warp.block).fence(warp, scope),
      access(access) {
        if (access.kind === "atomic") {
          habits.usesAtomics = true;
          habits.usesLocks ||= access.operation === "exch";
        }
        detector.deviceAccess(access);
      },
      hostAccess: (access) => detector.hostAccess(access),
      transfer: (transfer) => detector.transfer(transfer),
      free: (allocation) => detector.forget(allocation),
    },
    drafts: () => groupByCause(log.pairs.filter(isReported)).map(draftOf),
  };
}
