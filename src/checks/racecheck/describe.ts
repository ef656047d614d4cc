import type { Message, Note } from "../../ir/message.ts";
import { spellingAt } from "../../machine/views.ts";
import type { IrFunction } from "../../ir/program.ts";
import type { RaceSide, ThreadGroup } from "../finding.ts";
import type { Description } from "../ledger.ts";
import { allocationNotes, nameMemory, spelledAccess, spellLocation } from "../naming.ts";
import {
  joinPhrases,
  launchShape,
  momentOf,
  originNotes,
  threadGroup,
  threadPhrase,
  userLine,
  userRange,
} from "../threads.ts";
import { racecheckText as text } from "./messages.ts";
import { reachOf } from "./race-log.ts";
import type { Party, Race, ThreadParty } from "./race-log.ts";
import type { Site } from "./sites.ts";

const NOTED_RACES = 6;

/** What a kernel has been seen to do, which hints at what its author meant. */
export interface KernelHabits {
  readonly barrierLines: Set<number>;
  usesAtomics: boolean;
  usesLocks: boolean;
}

/** Races that CUDA programmers accept. */
export type Idiom = "sameValue" | "flag" | "casLoop";

export function idiomOf({ first, second, sameValue }: Race): Idiom | undefined {
  const sites = [first.site, second.site];
  const isStrong = ({ kind, manner }: Site): boolean => kind === "atomic" || manner !== "plain";
  if (sites.every(isStrong) && sites.some(({ manner }) => manner === "signal")) return "flag";
  if (sites.some(({ opensCasLoop }) => opensCasLoop) && sites.some(({ kind }) => kind === "atomic")) return "casLoop";
  return sameValue ? "sameValue" : undefined;
}

export function linesOf({ first, second }: Race): [number, number] {
  const [a, b] = [userLine(first.site.position), userLine(second.site.position)];
  return a <= b ? [a, b] : [b, a];
}

function codeOf({ site }: Party): string | undefined {
  return spelledAccess(site.position, site.kind !== "read")?.text;
}

function locate({ allocation, offset, size, first, second }: Race): { name: string; location: string } {
  const [access] = [second, first].flatMap(({ site }) => spelledAccess(site.position, site.kind !== "read") ?? []);
  const memory = nameMemory(allocation, access);
  return { name: memory.name, location: spellLocation(memory, offset, Math.min(size, memory.element.size)) };
}

function whoIs(party: Party, nameKernel: boolean): Message {
  if (party.by === "host") return text.message("host");
  if (party.by === "transfer")
    return text.message("transfer", { callee: spellingAt(party.site.position)?.callee ?? "cudaMemcpy" });
  const { launch } = party.span;
  const thread = threadPhrase(launch, party.block, party.thread);
  return nameKernel ? text.message("inKernel", { thread, kernel: launch.kernel.name }) : thread;
}

function sideOf(party: Party, location: string, nameKernel: boolean): RaceSide {
  const { kind, position } = party.site;
  const code = codeOf(party);
  const what = code === undefined || code === location ? text.message("it") : text.message("itAs", { code });
  return {
    access: kind,
    range: userRange(position),
    label: text.message(kind, { who: whoIs(party, nameKernel), what, line: userLine(position) }),
    moment: party.by === "thread" ? momentOf(party.span.launch, party.block, party.thread, party.clock) : undefined,
  };
}

/** `total += x`, as opposed to `s[t] += s[t + 1]`. */
function isLostUpdate(race: Race): boolean {
  const { first, second } = race;
  const [line, otherLine] = linesOf(race);
  const kinds = [first.site.kind, second.site.kind];
  const code = codeOf(first);
  return (
    line === otherLine &&
    kinds.includes("read") &&
    kinds.includes("write") &&
    code !== undefined &&
    code === codeOf(second)
  );
}

function fixFor(race: Race, habits: KernelHabits | undefined): Message {
  const reach = reachOf(race);
  const [first, second] = linesOf(race);
  if (reach === "streams") return text.message("streamsFix");
  if (reach === "host") {
    const host = race.first.by === "host" ? race.first : race.second;
    return text.message("hostFix", { line: userLine(host.site.position) });
  }
  if (isLostUpdate(race)) return text.message("updateFix");
  const oneStore = race.first.site.kind === "write" && race.first.site.position === race.second.site.position;
  if (reach === "grid") return text.message(oneStore ? "gridOverlapFix" : "gridFix");
  if (oneStore) return text.message("overlapFix");
  const barrier =
    reach === "warp" && race.allocation.space === "shared" && wantsSyncwarp(race) ? "__syncwarp()" : "__syncthreads()";
  if (first === second) return text.message("stepsFix", { barrier });
  const barrierLine = [...(habits?.barrierLines ?? [])].find((line) => first < line && line < second);
  if (barrierLine !== undefined) return text.message("secondBarrierFix", { barrierLine, first, second });
  return text.message("barrierFix", { barrier, first, second });
}

/** A block of one warp races only within it, but its author most likely thinks in blocks. */
function wantsSyncwarp({ second }: Race): boolean {
  return second.by === "thread" && (second.span.launch.threadsPerBlock > 32 || second.span.traits.syncwarp);
}

/** Notes on synchronisation that the program attempts but that does not order these accesses. */
function misconceptions(race: Race, party: ThreadParty | undefined, habits: KernelHabits | undefined): Note[] {
  const reach = reachOf(race);
  if (!party || reach === "streams" || reach === "host") return [];
  if (party.span.traits.fences) return [{ message: text.message("fenceNote") }];
  if (habits?.usesLocks || (habits?.usesAtomics && reach === "grid"))
    return [{ message: text.message("unfencedNote") }];
  return party.site.manner === "volatile" ? [{ message: text.message("volatileNote") }] : [];
}

function alsoNotes([main, ...others]: readonly Race[]): Note[] {
  const keyOf = (race: Race): string => `${linesOf(race)} ${locate(race).name}`;
  const distinct = new Map(others.toReversed().map((race) => [keyOf(race), race]));
  distinct.delete(keyOf(main));
  return [...distinct.values()]
    .sort((a, b) => linesOf(a)[0] - linesOf(b)[0] || linesOf(a)[1] - linesOf(b)[1])
    .slice(0, NOTED_RACES)
    .map((race) => {
      const [first, second] = linesOf(race);
      const args = { first, second, location: locate(race).location };
      return {
        message: text.message(first === second ? "alsoSameLineNote" : "alsoNote", args),
        range: userRange(race.second.site.position),
      };
    });
}

function inRealTool(race: Race): Message {
  if (race.allocation.space !== "shared") return text.message("globalInTool");
  return text.message(race.sameValue ? "sameValueInTool" : reachOf(race) === "warp" ? "warpInTool" : "sharedInTool");
}

function groupOf({ block, thread, site }: ThreadParty): ThreadGroup {
  return threadGroup(block, [thread], site.kind === "read" ? "reading" : "writing", site.position);
}

/** The first of `races` is told in full. */
export function describeRaces(
  races: readonly Race[],
  habitsByKernel: ReadonlyMap<IrFunction, KernelHabits>,
): Description {
  const [race] = races;
  const { allocation } = race;
  const reach = reachOf(race);
  const idiom = idiomOf(race);
  const { name, location } = locate(race);
  const nameKernel = reach === "streams" || reach === "host";
  const [first, second] = [race.first, race.second].map((party) => sideOf(party, location, nameKernel));
  const threads = [race.first, race.second].filter((party) => party.by === "thread");
  const last = threads.at(-1);
  const habits = last && habitsByKernel.get(last.span.launch.kernel);

  const sentences = [
    text.message("race", { location, first: first.label, second: second.label }),
    text.message(!idiom && isLostUpdate(race) && !nameKernel ? "lostUpdate" : `${idiom ?? reach}Why`),
  ];
  return {
    kind: allocation.space === "shared" ? "shared-race" : "global-race",
    severity: idiom ? "warning" : "error",
    range: race.first.by === "host" ? first.range : second.range,
    lines: races.flatMap(linesOf).sort((a, b) => a - b),
    title: text.message(`${idiom ?? reach}Title`, { name }),
    explanation: joinPhrases("sentences", sentences),
    fix: idiom ? text.message(`${idiom}Fix`) : fixFor(race, habits),
    onRealGpu: text.message(
      idiom
        ? "idiomOnGpu"
        : reach === "host"
          ? "hostOnGpu"
          : reach === "warp" && !isLostUpdate(race)
            ? "warpOnGpu"
            : "raceOnGpu",
    ),
    inRealTool: inRealTool(race),
    groups: threads.map(groupOf),
    notes: [
      ...(idiom ? [] : misconceptions(race, last, habits)),
      ...alsoNotes(races),
      ...allocationNotes(allocation, name).slice(0, 1),
      ...new Map(
        [race.first, race.second].flatMap(({ site }) => originNotes(site.position)).map((note) => [note.range, note]),
      ).values(),
    ],
    launch: last && launchShape(last.span.launch),
    moment: second.moment ?? first.moment,
    picture: { kind: "race", location, first, second },
  };
}
