// `sizeof` of a pointer, given as the size of the data behind it. That alone is no finding, since 8 bytes may be enough.
// But where memory that was sized so is overrun or left unwritten, it is the cause, and takes the place of the usual advice.
import { lineInFile, placeKey, samePlace } from "../ir/places.ts";
import type { SourceRange } from "../ir/source.ts";
import type { Observer } from "../machine/observer.ts";
import { type Allocation, spellingAt } from "../machine/views.ts";
import type { Description, Draft } from "./ledger.ts";
import { memcheckText as text } from "./memcheck/messages.ts";
import { calleeAt, joinPhrases, userRange } from "./threads.ts";

const POINTER_BYTES = 8;

/** A call that was given such a size. */
interface SizedCall {
  readonly range: SourceRange;
  readonly callee: string;
  /** "sizeof(p)" */
  readonly code: string;
  /** What it allocated, or wrote to. */
  readonly allocation: Allocation | undefined;
  readonly allocates: boolean;
}

function isCause({ range, allocation, allocates }: SizedCall, found: Description): boolean {
  const leftUnwritten = found.kind.startsWith("uninit-");
  const overran = found.kind === "api-error" || (found.picture?.kind === "strip" && found.picture.mark === "stray");
  if (!allocates && samePlace(range, found.range)) return overran || leftUnwritten;
  if (!allocation?.range || !samePlace(allocation.range, found.about?.range ?? found.madeAt)) return false;
  if (found.about && found.about.name !== allocation.name) return false;
  if (!allocates) return leftUnwritten;
  // `n * sizeof(float *)` allocates more than enough for `n` floats.
  const isTooSmall = allocation.size === POINTER_BYTES || (allocation.layout?.size ?? 0) > POINTER_BYTES;
  return overran && isTooSmall;
}

export class PointerSizes {
  private readonly calls = new Map<string, SizedCall>();

  readonly observer: Observer = {
    report: (report, warp) => {
      if (report.kind !== "pointer-size") return;
      const position = warp.position();
      const { allocation, allocates } = report;
      const range = userRange(position);
      const call = {
        range,
        callee: calleeAt(position)!,
        code: spellingAt(position)!.pointerSize!,
        allocation,
        allocates,
      };
      this.calls.set(`${placeKey(range)} ${range.column} ${placeKey(allocation?.range)} ${allocation?.name}`, call);
    },
  };

  explain(draft: Draft): Draft {
    const { description: found, tallies } = draft;
    const causes = [...this.calls.values()].filter((call) => isCause(call, found));
    const cause = causes.find(({ allocates }) => allocates) ?? causes.at(-1);
    if (!cause) return draft;
    const { range, callee, code } = cause;
    const args = { callee, code, line: lineInFile(range) };
    const note = { message: text.message("pointerSizeHere", args), range };
    const description = {
      ...found,
      explanation: joinPhrases("sentences", [found.explanation, text.message("pointerSize", args)]),
      fix: text.message("pointerSizeFix"),
      notes: [...(samePlace(range, found.range) ? [] : [note]), ...(found.notes ?? [])],
      blames: `size ${placeKey(range)}`,
    };
    return { description, tallies };
  }
}
