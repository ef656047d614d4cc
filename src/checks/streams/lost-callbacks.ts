import type { Report } from "../../machine/observer.ts";
import { CauseList } from "../ledger.ts";
import type { Check, Ledger } from "../ledger.ts";
import { lineKey, linePhrase, originNotes, userRange } from "../threads.ts";
import { streamsText as text } from "./messages.ts";

/** Finds callbacks that the program ends without waiting for. */
export function createLostCallbackCheck(ledger: Ledger): Check {
  const causes = new CauseList(ledger);

  function report(event: Report): void {
    if (event.kind !== "lost-callback") return;
    const { queuedAt } = event.task;
    const args = { name: event.name, line: linePhrase(queuedAt) };
    const cause = causes.cause(lineKey(queuedAt), () => ({
      kind: "lost-output",
      severity: "error",
      range: userRange(queuedAt),
      title: text.message("lostTitle"),
      explanation: text.message("lost", args),
      fix: text.message("lostFix"),
      onRealGpu: text.message("lostOnGpu"),
      inRealTool: text.message("lostInTool"),
      notes: originNotes(queuedAt),
    }));
    cause.tally.count(1);
  }

  return { observer: { report }, drafts: () => causes.drafts() };
}
