import type { Message, Note } from "../../ir/message.ts";
import { comparePlaces, hasPlace, lineInFile, placeKey, samePlace } from "../../ir/places.ts";
import type { IrFunction } from "../../ir/program.ts";
import type { Launch } from "../../machine/views.ts";
import type { RaceSide, ThreadGroup } from "../finding.ts";
import type { Description } from "../ledger.ts";
import { allocationNotes, nameMemory, spellLocation } from "../naming.ts";
import type { NamedMemory } from "../naming.ts";
import {
  calleeAt,
  joinPhrases,
  launchNotes,
  launchShape,
  linePhrase,
  momentOf,
  originNotes,
  threadGroup,
  threadPhrase,
  userRange,
} from "../threads.ts";
import { advise, misconceptions } from "./advice.ts";
import { adviseOnGrids } from "./grid-advice.ts";
import { lockName } from "./lock-advice.ts";
import { racecheckText as text } from "./messages.ts";
import { betweenPhrases, diagnose, idiomOf, involvesAtomic, linesOf, memoryNameAt, spellingOf } from "./patterns.ts";
import type { KernelObservations, RaceCase } from "./race-case.ts";
import { reachOf } from "./race-log.ts";
import type { Party, Race, RacingPair, ThreadParty } from "./race-log.ts";
import { adviseOnStreams, callbackPhrase, hostPhrase } from "./stream-advice.ts";

const NOTED_RACES = 3;

function locate({ allocation, offset, size, first, second }: Race): { memory: NamedMemory; location: string } {
  const launch = [second, first].find((party) => party.by === "thread")?.span.launch;
  const unnamed = allocation.name === undefined ? (memoryNameAt(second.site) ?? memoryNameAt(first.site)) : undefined;
  const memory = nameMemory(allocation, spellingOf(second) ?? spellingOf(first) ?? unnamed, launch);
  return { memory, location: spellLocation(memory, offset, Math.min(size, memory.element.size)) };
}

function whoIs(party: Party, rival: Party, nameKernel: boolean): Message {
  if (party.by === "host") return hostPhrase(party, rival);
  if (party.by === "callback") return callbackPhrase(party.task, party.site.position);
  if (party.by !== "thread") return text.message("transfer", { callee: calleeAt(party.site.position) ?? "cudaMemcpy" });
  const { launch } = party.span;
  const thread = threadPhrase(launch, party.block, party.thread);
  return nameKernel ? text.message("inKernel", { thread, kernel: launch.name }) : thread;
}

function sideOf(party: Party, rival: Party, location: string, nameKernel: boolean): RaceSide {
  const { kind, position } = party.site;
  const code = spellingOf(party)?.text;
  const what = code === undefined || code === location ? text.message("it") : text.message("itAs", { code });
  const who = whoIs(party, rival, nameKernel);
  return {
    access: kind,
    who,
    code,
    range: userRange(position),
    label: text.message(kind === "atomic" && party.site.onlyReads ? "read" : kind, {
      who,
      what,
      line: linePhrase(position),
    }),
    moment: party.by === "thread" ? momentOf(party.span.launch, party.block, party.thread, party.clock) : undefined,
  };
}

/** The first few races that bring in a line or a variable that has not been named yet. */
function alsoNotes(lead: Race, races: readonly Race[]): Note[] {
  const mentionsOf = (race: Race): string[] =>
    linesOf(race).map((line) => `${placeKey(line)} ${locate(race).memory.name}`);
  const mentioned = new Set(mentionsOf(lead));
  const compareAt = (end: number, a: Race, b: Race): number => comparePlaces(linesOf(a)[end], linesOf(b)[end]);
  const notes: Note[] = [];
  for (const race of races.toSorted((a, b) => compareAt(0, a, b) || compareAt(1, a, b))) {
    // The storage inside a container has no name that the user would know.
    if (race.allocation.space === "host" && race.allocation.name === undefined) continue;
    if (mentionsOf(race).every((mention) => mentioned.has(mention))) continue;
    for (const mention of mentionsOf(race)) mentioned.add(mention);
    const [first, second] = linesOf(race);
    const { location } = locate(race);
    const fresh = hasPlace(linesOf(lead), userRange(race.second.site.position)) ? race.first : race.second;
    const message = samePlace(first, second)
      ? text.message("alsoSameLineNote", { location, first: lineInFile(first) })
      : text.message("alsoNote", { location, ...betweenPhrases([first, second]) });
    if (notes.push({ message, range: userRange(fresh.site.position) }) === NOTED_RACES) break;
  }
  return notes;
}

function inRealTool(race: Race): Message {
  if (race.allocation.space !== "shared") return text.message("globalInTool");
  if (meetsCopyInFlight(race)) return text.message("sharedInTool");
  if (involvesAtomic(race)) return text.message("atomicInTool");
  return text.message(race.sameValue ? "sameValueInTool" : reachOf(race) === "warp" ? "warpInTool" : "sharedInTool");
}

function groupOf({ span, block, thread, site }: ThreadParty): ThreadGroup {
  return threadGroup(
    { launch: span.launch, index: block },
    [thread],
    site.kind === "read" ? "reading" : "writing",
    site.position,
  );
}

const meetsCopyInFlight = ({ first }: Race): boolean => first.by === "thread" && first.isInFlight === true;

function titleOf({ pattern, lead, name }: RaceCase): Message {
  if (meetsCopyInFlight(lead)) return text.message("copyInFlightTitle", { name });
  if (pattern === "lock") return text.message("lockTitle", { name, lock: lockName(lead.lockFlaw!) });
  return text.message(`${pattern === "scope" ? pattern : (idiomOf(lead) ?? reachOf(lead))}Title`, { name });
}

function onRealGpu({ pattern, lead }: RaceCase): Message {
  const reach = reachOf(lead);
  if (meetsCopyInFlight(lead)) return text.message("raceOnGpu");
  if (idiomOf(lead)) return text.message("idiomOnGpu");
  if (pattern === "lock" || pattern === "scope") return text.message(`${pattern}OnGpu`);
  return text.message(
    reach === "host" || (reach === "warp" && pattern === "unordered") ? `${reach}OnGpu` : "raceOnGpu",
  );
}

/** The pairs have one cause. */
export function describeRaces(
  pairs: readonly RacingPair[],
  observedByKernel: ReadonlyMap<IrFunction, KernelObservations>,
  launchesWithErrors: ReadonlySet<Launch>,
): Description {
  const races = pairs.map(({ example }) => example);
  const { pattern, lead } = diagnose(pairs);
  const { allocation } = lead;
  const reach = reachOf(lead);
  const idiom = idiomOf(lead);
  const { memory, location } = locate(lead);
  const nameKernel = reach === "streams" || reach === "host";
  const [first, second] = [
    sideOf(lead.first, lead.second, location, nameKernel),
    sideOf(lead.second, lead.first, location, nameKernel),
  ];
  const threads = [lead.first, lead.second].filter((party) => party.by === "thread");
  const last = threads.at(-1);
  const observed = last && observedByKernel.get(last.span.launch.kernel);
  const soleValue = memory.length === 1;
  const launchHasError = threads.some(({ span }) => launchesWithErrors.has(span.launch));
  const found = { pattern, lead, races, name: memory.label, soleValue, observed, launchHasError };
  const { why, ...advice } = adviseOnGrids(lead, found.name) ?? adviseOnStreams(lead, found.name) ?? advise(found);
  const origins = [lead.first, lead.second].flatMap(({ site }) => originNotes(site.position));

  return {
    kind: allocation.space === "shared" ? "shared-race" : "global-race",
    severity: idiom ? "warning" : "error",
    range: lead.first.by === "host" ? first.range : second.range,
    locations: races.flatMap(linesOf).sort(comparePlaces),
    title: titleOf(found),
    explanation: joinPhrases("sentences", [
      text.message("race", { location, first: first.label, second: second.label }),
      why,
    ]),
    onRealGpu: onRealGpu(found),
    inRealTool: inRealTool(lead),
    ...advice,
    groups: threads.map(groupOf),
    notes: [
      ...misconceptions(found),
      ...alsoNotes(lead, races),
      ...(nameKernel ? threads.flatMap(({ span }) => launchNotes(span.launch)) : []),
      ...allocationNotes(allocation, memory.name).filter(({ range }) => range !== allocation.freedAt),
      ...new Map(origins.map((note) => [note.range, note])).values(),
    ],
    launch: last && launchShape(last.span.launch),
    moment: second.moment ?? first.moment,
    picture: { kind: "race", location, soleValue, first, second },
  };
}
