import type { Message } from "../../ir/message.ts";
import type { Allocation } from "../../machine/views.ts";
import type { Description } from "../ledger.ts";
import { allocationNotes, extentPhrase, nameMemory, stripOf } from "../naming.ts";
import { calleeAt, joinPhrases, originNotes, userRange } from "../threads.ts";
import { memcheckText as text } from "./messages.ts";
import type { ReportOf } from "./reports.ts";

type Fault = ReportOf<"library-fault">;

function overrun({ operand }: Fault, allocation: Allocation): { why: Message } & Pick<Description, "fix" | "picture"> {
  const { pointer, extent, name, sizeAdvice } = operand;
  const memory = nameMemory(allocation, undefined, undefined, name);
  const [start, end] = [pointer.offset + extent.start, pointer.offset + extent.end];
  const elementAt = (offset: number): number => Math.floor(offset / memory.element.size);
  const stray = start < 0 ? [start, Math.min(end, 0)] : [Math.max(start, allocation.size), end];
  return {
    why: text.message("operandOverrun", { start, last: end - 1, extent: extentPhrase(allocation, memory) }),
    fix: sizeAdvice,
    picture: stripOf(memory, "stray", [{ first: elementAt(stray[0]), last: elementAt(stray[1] - 1) }], stray[0]),
  };
}

/** A call of a library such as cuBLAS was given memory that its kernels cannot use. */
export function describeLibraryFault(fault: Fault): Description {
  const { task, operand, access, cause, allocation } = fault;
  const { name, shape, align } = operand;
  const args = { callee: calleeAt(task.queuedAt) ?? "", name, shape, align };
  const { why, ...advice } =
    cause === "out-of-bounds"
      ? overrun(fault, allocation!)
      : {
          why: text.message(`${cause}Operand`, args),
          fix: (cause === "host" && operand.hostAdvice) || text.message(`${cause}OperandFix`, args),
        };
  return {
    kind: cause === "misaligned" ? cause : `invalid-${access}`,
    severity: "error",
    range: userRange(task.queuedAt),
    title: text.message(cause === "out-of-bounds" ? `${access}PastOperandTitle` : "badOperandTitle", args),
    explanation: joinPhrases("sentences", [text.message(`${access}Operand`, args), why]),
    ...advice,
    onRealGpu: text.message(cause === "out-of-bounds" ? "operandOverrunOnGpu" : "badOperandOnGpu"),
    inRealTool: text.message("operandInTool"),
    notes: [...allocationNotes(allocation), ...originNotes(task.queuedAt)],
    about: allocation,
  };
}
