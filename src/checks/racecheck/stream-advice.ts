/* Races whose cause is a wrong idea of how streams work: with callbacks, with host threads, and with copies that only seem to block. */
import type { Message } from "../../ir/message.ts";
import type { Position, Task } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { streamsText as text } from "../streams/messages.ts";
import { calleeAt, linePhrase } from "../threads.ts";
import type { Party, Race } from "./race-log.ts";

/** What to say in place of the usual. */
export type StreamAdvice = Pick<Description, "fix"> &
  Partial<Pick<Description, "title" | "severity" | "onRealGpu" | "inRealTool">> & { readonly why: Message };

const SEEMS_TO_BLOCK = /^cudaMem(cpy|set)(?!.*Async$)/;

/** "the callback `report`" */
export function callbackPhrase(task: Task, position: Position): Message {
  let first = position;
  while (first.caller && first.caller !== task.queuedAt) first = first.caller;
  const { name } = first.function;
  return name.includes("(lambda") ? text.message("unnamedCallback") : text.message("callback", { name });
}

/** "the host", or among several threads "the main thread" or "host thread 2" */
export function hostPhrase({ stretch }: Party & { readonly by: "host" }, rival: Party): Message {
  if (stretch) return text.message("hostThread", { number: stretch.hostThread! });
  return text.message(rival.by === "host" ? "mainThread" : "host");
}

function adviseThreads(stretch: Task, name: string): StreamAdvice {
  const args = { name, line: linePhrase(stretch.queuedAt) };
  return {
    title: text.message("threadsRaceTitle", args),
    why: text.message("threadsRaceWhy", args),
    fix: text.message("threadsRaceFix", args),
    onRealGpu: text.message("threadsRaceOnGpu"),
    inRealTool: text.message("threadsRaceInTool"),
  };
}

function taskOf(party: Party): Task | undefined {
  return party.by === "thread" ? party.span.launch.task : party.by === "host" ? undefined : party.task;
}

function adviseCallback(callback: Task, other: Party, name: string): StreamAdvice {
  const args = { name, queued: linePhrase(callback.queuedAt), line: linePhrase(other.site.position) };
  const rival = other.by === "host" ? "main" : other.by === "callback" ? "callbacks" : "device";
  return {
    title: text.message(`${rival}RaceTitle`, args),
    why: text.message(`${rival}RaceWhy`, args),
    fix: text.message(`${rival}RaceFix`, args),
    onRealGpu: text.message(rival === "callbacks" ? "callbacksRaceOnGpu" : "callbackRaceOnGpu"),
    severity: rival === "callbacks" ? "warning" : "error",
  };
}

function adviseEarlyReturn(transfer: Task, other: Party): StreamAdvice | undefined {
  const callee = calleeAt(transfer.queuedAt) ?? "";
  const later = taskOf(other);
  if (!SEEMS_TO_BLOCK.test(callee) || !later || later.id < transfer.id) return undefined;
  const args = { callee, line: linePhrase(transfer.queuedAt) };
  return {
    why: text.message(transfer.kind === "memset" ? "earlyMemsetWhy" : "earlyCopyWhy", args),
    fix: text.message("earlyReturnFix", args),
    onRealGpu: text.message("earlyReturnOnGpu"),
  };
}

/** The line of a node is where it was made or captured, and a call that is added there would not order its launches. */
function adviseOnGraph(first: Party, second: Party): StreamAdvice | undefined {
  const [one, other] = [first, second].map((party) => taskOf(party)?.graphLaunch);
  const launch = one ?? other;
  if (!launch) return undefined;
  const rival =
    one === other ? "nodes" : first.by === "host" || second.by === "host" ? "graphAndHost" : "graphAndStream";
  const args = { line: linePhrase(launch.at) };
  return { why: text.message(`${rival}Why`, args), fix: text.message(`${rival}Fix`, args) };
}

export function adviseOnStreams({ first, second }: Race, name: string): StreamAdvice | undefined {
  if (first.by === "host" && second.by === "host") return adviseThreads((second.stretch ?? first.stretch)!, name);
  const onGraph = adviseOnGraph(first, second);
  if (onGraph) return onGraph;
  if (second.by === "callback") return adviseCallback(second.task, first, name);
  if (first.by === "callback") return adviseCallback(first.task, second, name);
  const advice = first.by === "transfer" ? adviseEarlyReturn(first.task, second) : undefined;
  return advice ?? (second.by === "transfer" ? adviseEarlyReturn(second.task, first) : undefined);
}
