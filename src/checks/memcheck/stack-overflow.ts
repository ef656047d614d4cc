import type { Warp } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { actorPhrase, doneBy, launchNotes, originNotes, userRange } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";
import type { ReportOf } from "./reports.ts";

export function describeStackOverflow(report: ReportOf<"stack-overflow">, warp: Warp, lane: number): Description {
  const { callee, depth, bytes, limit, fatal } = report;
  const position = warp.position();
  const subject = fatal ? "stack" : "stackLikely";
  const args = { actor: actorPhrase(warp, lane), name: callee.name, depth, bytes, limit };
  return {
    kind: "invalid-write",
    severity: fatal ? "error" : "warning",
    range: userRange(position),
    title: text.message(`${subject}Title`, args),
    explanation: text.message(subject, args),
    fix: text.message("stackFix"),
    onRealGpu: text.message("stackOnGpu"),
    inRealTool: text.message("stackInTool"),
    notes: [...originNotes(position), ...launchNotes(warp.block?.launch)],
    ...doneBy(warp, warp.active, "calling", position),
  };
}
