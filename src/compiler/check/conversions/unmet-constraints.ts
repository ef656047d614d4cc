import type { Note } from "../../../ir/message.ts";
import { Rejection } from "../../rejection.ts";
import { type Context, fail } from "../context.ts";
import { checkerMessages } from "../messages.ts";
import type { Callable } from "../model/symbols.ts";
import { clauseFailure } from "../templates/constraints.ts";
import { instanceForCall } from "../templates/function-templates.ts";
import type { Call } from "./overloads.ts";

function failureOf(cx: Context, candidate: Callable, { args, span, templateArguments }: Call): readonly Note[] {
  try {
    const symbol =
      candidate.kind === "function"
        ? candidate
        : instanceForCall(cx, candidate, templateArguments ?? [], args, span, (substitute) => substitute());
    return (symbol && clauseFailure(cx, symbol)) ?? [];
  } catch (thrown) {
    if (!(thrown instanceof Rejection)) throw thrown;
    const { diagnostic } = thrown;
    return diagnostic?.message.key === checkerMessages.message("unsatisfied").key ? diagnostic.notes : [];
  }
}

/** For a call that nothing fits: fails with the reasons, if constraints turned any of the candidates away. */
export function refuseUnmetConstraints(cx: Context, name: string, candidates: readonly Callable[], call: Call): void {
  if (cx.unit.build.standard < 20) return;
  const notes = candidates.flatMap((candidate) => failureOf(cx, candidate, call));
  if (notes.length > 0) fail(cx, call.span, "unsatisfied", { name }, notes);
}
