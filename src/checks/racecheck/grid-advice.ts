/* Races of child grids, and races on the shared memory of a cluster. */
import type { Task } from "../../machine/views.ts";
import { streamsText as text } from "../streams/messages.ts";
import { linePhrase } from "../threads.ts";
import { type Race, reachOf } from "./race-log.ts";
import type { StreamAdvice } from "./stream-advice.ts";

/** The child of `ancestor` that `task` is, or descends from. */
function childOf(ancestor: Task, task: Task): Task | undefined {
  let child: Task | undefined = task;
  while (child && child.parent !== ancestor) child = child.parent;
  return child;
}

export function adviseOnGrids(race: Race, name: string): StreamAdvice | undefined {
  const { first, second, allocation } = race;
  if (first.by !== "thread" || second.by !== "thread") return undefined;
  if (allocation.space === "shared" && reachOf(race) === "grid")
    return {
      title: text.message("clusterRaceTitle", { name }),
      why: text.message("clusterRaceWhy"),
      fix: text.message("clusterRaceFix"),
    };
  const [earlier, later] = [first, second].map(({ span }) => span.launch.task);
  if (earlier === later || earlier.id !== later.id) return undefined;
  const child = childOf(earlier, later);
  const args = { name, line: linePhrase((child ?? later).queuedAt), parent: linePhrase(first.site.position) };
  const subject = child ? "parent" : "siblings";
  return {
    title: text.message(`${subject}RaceTitle`, args),
    why: text.message(`${subject}RaceWhy`, args),
    fix: text.message(`${subject}RaceFix`, args),
  };
}
