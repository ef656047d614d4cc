import type { Message, Note } from "../../ir/message.ts";
import { comparePlaces, lineInFile, samePlace } from "../../ir/places.ts";
import type { BarrierGroup, Stuck } from "../../machine/observer.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import type { Block, Iteration, Launch, Position } from "../../machine/views.ts";
import type { BarrierPicture, ThreadGroup } from "../finding.ts";
import type { Description } from "../ledger.ts";
import { phrases } from "../phrases.ts";
import {
  joinPhrases,
  launchShape,
  linePhrase,
  momentOf,
  numberingNotes,
  onSameLine,
  originNotes,
  spellBlock,
  spellThreads,
  threadGroup,
  threadsOf,
  userFrames,
  userRange,
} from "../threads.ts";
import { synccheckText as text } from "./messages.ts";
import type { Split } from "./split.ts";

const SPELLED_GROUPS = 4;

/** Threads of a block that are all in one place. */
export interface Party {
  readonly state: "waiting" | "exited" | "spinning";
  readonly position: Position;
  readonly iterations: readonly Iteration[];
  readonly threads: number[];
}

/** Those who wait at barriers come first, in the order of the source. */
export function partiesOf(block: Block, groups: readonly BarrierGroup[], spinning: Stuck["spinning"] = []): Party[] {
  const parties: Party[] = groups.map(({ position, iterations, lanes }) => ({
    state: "waiting",
    position,
    iterations,
    threads: block.warps.flatMap((warp) => threadsOf(warp, lanes[warp.index] ?? 0)),
  }));
  parties.sort((a, b) => comparePlaces(userRange(a.position), userRange(b.position)) || a.threads[0] - b.threads[0]);
  const add = (state: Party["state"], position: Position, threads: number[]): void => {
    const party = parties.find((each) => each.state === state && each.position.user === position.user);
    if (party) party.threads.push(...threads);
    else parties.push({ state, position, iterations: [], threads });
  };
  for (const { warp, lanes, position } of spinning) add("spinning", position, threadsOf(warp, lanes));
  for (const warp of block.warps)
    for (const exit of warp.exits) add("exited", exit.position, threadsOf(warp, exit.lanes));
  return parties;
}

/** In what way the first two parties are not together. */
type Shape = "skipped" | "apart" | "rounds" | "calls" | "spinning";

function shapeOf([first, second]: readonly Party[]): Shape {
  if (second.state !== "waiting") return second.state === "exited" ? "skipped" : "spinning";
  if (first.position === second.position) return "rounds";
  return first.position.user.instruction === second.position.user.instruction ? "calls" : "apart";
}

function returnedEarly({ state, position: { instruction } }: Party): boolean {
  return state === "exited" && instruction.op === "return" && instruction.explicit;
}

/** What sets a waiting party apart from another that waits on the same line. */
function distinguish(waits: Message, party: Party, twin: Party): Message {
  if (party.position === twin.position) {
    const differing = party.iterations.find(({ count }, depth) => count !== twin.iterations[depth]?.count);
    if (!differing) return waits;
    return text.message("inIteration", {
      waits,
      iteration: differing.count + 1,
      line: lineInFile(differing.loop.range),
    });
  }
  const twinLines = userFrames(twin.position).map(userRange);
  const call = userFrames(party.position).find((frame, depth) => !samePlace(userRange(frame), twinLines[depth]));
  return call ? text.message("calledFrom", { waits, line: linePhrase(call) }) : waits;
}

function partyPhrase(launch: Launch, party: Party, all: readonly Party[]): Message {
  const count = party.threads.length;
  const args = {
    count,
    line: linePhrase(party.position),
    threads: phrases.message("threads", { count, threads: spellThreads(launch, party.threads) }),
  };
  if (party.state === "spinning") return text.message("spins", args);
  if (party.state === "exited") return text.message(returnedEarly(party) ? "returned" : "finished", args);
  const twin = all.find(
    (other) => other !== party && other.state === "waiting" && onSameLine(other.position, party.position),
  );
  const waits = text.message("waits", args);
  return twin ? distinguish(waits, party, twin) : waits;
}

interface Parting {
  readonly picture: NonNullable<BarrierPicture["split"]>;
  readonly sentence: Message;
  readonly note: Note;
  readonly fix: Message;
}

function explainSplit(launch: Launch, split: Split, parties: readonly Party[]): Parting | undefined {
  const { position } = split;
  const { instruction } = position;
  if (instruction.op !== "branch") return undefined;
  const { cause, text: condition } = instruction;
  const range = userRange(position);
  const leaver = parties.find(returnedEarly);
  // The operands of `a || b` in `if (a || b) return;` are branches of their own.
  const withinBarrierLine = onSameLine(position, parties[0].position);
  const kind = cause === "loop" ? "loop" : shapeOf(parties) === "calls" ? "call" : leaver ? "return" : "branch";
  const inOperand = kind === "branch" && withinBarrierLine && (cause === "logical" || cause === "conditional");
  const [whenTrue, whenFalse] = [split.whenTrue, split.whenFalse].map((thread) => spellThreads(launch, [thread]));
  const note = text.message(cause === "switch" ? "switchNote" : "splitNote", { condition, whenTrue, whenFalse });
  return {
    picture: { kind, range },
    sentence: text.message(kind === "loop" ? "partedAtLoop" : "partedAtBranch", { line: lineInFile(range), condition }),
    note: { message: note, range },
    fix: text.message(inOperand ? "logicalFix" : `${kind}Fix`),
  };
}

const REAL_BEHAVIOUR = {
  skipped: ["skippedOnGpu", "skippedInTool"],
  apart: ["apartOnGpu", "apartInTool"],
  calls: ["apartOnGpu", "apartInTool"],
  rounds: ["apartOnGpu", "roundsInTool"],
  spinning: ["spinningOnGpu", "hangsInTool"],
  hangs: ["hangsOnGpu", "hangsInTool"],
} as const;

/** There are at least two parties, and the first waits at a barrier. */
export function describeBarrier(
  block: Block,
  parties: readonly Party[],
  split: Split | undefined,
  deadlock: boolean,
): Description {
  const { launch } = block;
  const [first] = parties;
  const shape = shapeOf(parties);
  const total = launch.threadsPerBlock;
  const parting = split && shape !== "spinning" ? explainSplit(launch, split, parties) : undefined;
  const waiting = parties.filter((party) => party.state === "waiting");

  const clauses = parties.slice(0, SPELLED_GROUPS).map((party) => partyPhrase(launch, party, parties));
  if (parties.length > SPELLED_GROUPS)
    clauses.push(text.message("moreGroups", { count: parties.length - SPELLED_GROUPS }));
  const where = { total, block: spellBlock(launch, block.index), kernel: launch.name };
  const account = text.message("barrier", { ...where, groups: joinPhrases("list", clauses) });
  const spins = parties.some(({ state }) => state === "spinning");
  const [onGpu, inTool] = REAL_BEHAVIOUR[spins ? "spinning" : deadlock ? "hangs" : shape];

  return {
    kind: "divergent-barrier",
    severity: shape === "skipped" ? "warning" : "error",
    range: userRange(first.position),
    locations: waiting.map((party) => userRange(party.position)),
    title: text.message(`${shape}Title`, { arrived: first.threads.length, total }),
    explanation: joinPhrases("sentences", parting ? [account, parting.sentence] : [account]),
    fix: parting?.fix ?? text.message(shape === "spinning" ? "spinningFix" : "branchFix"),
    onRealGpu: text.message(onGpu),
    inRealTool: text.message(inTool),
    groups: parties.map(({ threads, state, position }): ThreadGroup =>
      threadGroup(block, threads, state === "spinning" ? "reading" : state, position),
    ),
    notes: [
      ...(parting ? [parting.note] : []),
      ...[...new Set(waiting.slice(0, SPELLED_GROUPS).map((party) => party.position))].flatMap(originNotes),
      ...numberingNotes(launch),
    ],
    launch: launchShape(launch),
    moment: momentOf(
      launch,
      block.index,
      first.threads[0],
      block.warps[Math.floor(first.threads[0] / WARP_SIZE)].clock,
    ),
    picture: { kind: "barrier", blockThreads: total, split: parting?.picture },
  };
}

/** `party` is of one of the `arrived` blocks that wait at a grid barrier. The launch's other blocks have ended. */
export function describeGridBarrier(block: Block, { position, threads }: Party, arrived: number): Description {
  const { launch } = block;
  const args = { arrived, total: launch.blockCount, kernel: launch.name, line: linePhrase(position) };
  return {
    kind: "divergent-barrier",
    severity: "error",
    range: userRange(position),
    title: text.message("gridTitle", args),
    explanation: text.message("grid", args),
    fix: text.message("gridFix"),
    onRealGpu: text.message("spinningOnGpu"),
    inRealTool: text.message("hangsInTool"),
    groups: [threadGroup(block, threads, "waiting", position)],
    notes: originNotes(position),
    launch: launchShape(launch),
    moment: momentOf(launch, block.index, threads[0], block.warps[Math.floor(threads[0] / WARP_SIZE)].clock),
  };
}
