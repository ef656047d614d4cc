import { countBits } from "../../ir/operations/support.ts";
import type { CheckSubject } from "../../ir/value-checks.ts";
import type { BadValue } from "../../machine/observer.ts";
import { lowestLane } from "../../machine/views.ts";
import { CauseList, type Check, type Description, type Ledger } from "../ledger.ts";
import { actorPhrase, doneBy, launchNotes, lineKey, originNotes, userRange } from "../threads.ts";
import { valuesText as text } from "./messages.ts";

type Of<Kind> = CheckSubject & { kind: Kind };

function describeOverflow({ warp, lanes, values }: BadValue, { operator, text: code }: Of<"overflow">): Description {
  const position = warp.position();
  const [a, b] = values.map(BigInt);
  const exact = operator === "*" ? a * b : operator === "+" ? a + b : a - b;
  const numbers = { a: String(a), b: String(b), exact: String(exact), wrapped: String(BigInt.asIntN(32, exact)) };
  return {
    kind: "int-overflow",
    severity: "warning",
    range: userRange(position),
    title: text.message("overflowTitle", { text: code }),
    explanation: text.message("overflows", {
      actor: actorPhrase(warp, lowestLane(lanes)),
      text: code,
      operator,
      ...numbers,
    }),
    fix: text.message("overflowFix"),
    onRealGpu: text.message("overflowOnGpu"),
    inRealTool: text.message("overflowInTool"),
    notes: originNotes(position),
    ...doneBy(warp, lanes, "reading", position),
  };
}

const ARITHMETIC_KEYS = { truncated: "truncated", "zero-divisor": "zeroDivisor", "mask-shift": "maskShift" } as const;

function describeArithmetic({ warp, lanes, values }: BadValue, subject: Of<keyof typeof ARITHMETIC_KEYS>): Description {
  const position = warp.position();
  const key = ARITHMETIC_KEYS[subject.kind];
  const args = { ...subject, actor: actorPhrase(warp, lowestLane(lanes)), bits: values[0] };
  return {
    kind: "int-overflow",
    severity: "warning",
    range: userRange(position),
    title: text.message(`${key}Title`, args),
    explanation: text.message(key, args),
    fix: text.message(`${key}Fix`, args),
    onRealGpu: text.message(`${key}OnGpu`),
    inRealTool: text.message("overflowInTool"),
    notes: [...originNotes(position), ...launchNotes(warp.block?.launch)],
    ...doneBy(warp, lanes, "reading", position),
  };
}

function describeDeviceVariable({ warp }: BadValue, { name, space, writes }: Of<"device-variable">): Description {
  const position = warp.position();
  const key = writes ? "writesDeviceVariable" : "readsDeviceVariable";
  return {
    kind: "host-fault",
    severity: "error",
    range: userRange(position),
    title: text.message("deviceVariableTitle", { name }),
    explanation: text.message(key, { name, space: `__${space}__` }),
    fix: text.message(`${key}Fix`, { name }),
    onRealGpu: text.message("deviceVariableOnGpu"),
    inRealTool: text.message("deviceVariableInTool"),
    notes: originNotes(position),
  };
}

function describeIndex({ warp, lanes, values: [index, length] }: BadValue, subject: Of<"index">): Description {
  const { text: code, array, rows = 0, within, writes } = subject;
  const position = warp.position();
  const args = {
    actor: actorPhrase(warp, lowestLane(lanes)),
    text: code,
    array,
    index,
    length,
    rows,
    last: length - 1,
  };
  const maybeSwapped = index >= length && index < rows;
  return {
    kind: !warp.block ? "host-fault" : writes ? "invalid-write" : "invalid-read",
    severity: "error",
    range: userRange(position),
    title: text.message(`${within}Title`, args),
    explanation: text.message(`${within}${writes ? "Write" : "Read"}`, args),
    fix: text.message(maybeSwapped ? "swappedFix" : `${within}Fix`, args),
    onRealGpu: text.message(`${within}OnGpu`),
    inRealTool: text.message("indexInTool"),
    notes: [...originNotes(position), ...launchNotes(warp.block?.launch)],
    staysInside: array.replace(/\[.*/, ""),
    ...doneBy(warp, lanes, writes ? "writing" : "reading", position),
  };
}

function describe(fault: BadValue, subject: Exclude<CheckSubject, { kind: "unset" }>): Description {
  switch (subject.kind) {
    case "overflow":
      return describeOverflow(fault, subject);
    case "truncated":
    case "zero-divisor":
    case "mask-shift":
      return describeArithmetic(fault, subject);
    case "device-variable":
      return describeDeviceVariable(fault, subject);
    case "index":
      return describeIndex(fault, subject);
  }
}

/** Reports the checks that the compiler has put into the code, other than those for unset values. */
export function createInlineCheck(ledger: Ledger): Check {
  const causes = new CauseList(ledger);
  function badValue(fault: BadValue): void {
    const { subject, warp, lanes } = fault;
    if (subject.kind === "unset") return;
    const place = subject.kind === "device-variable" ? subject.name : lineKey(warp.position());
    const cause = causes.cause(`${subject.kind} ${place}`, () => describe(fault, subject));
    cause.tally.count(countBits(lanes), warp.block);
    if (fault.isLast) cause.description = { ...cause.description, isCountPartial: true };
  }
  return { observer: { badValue }, drafts: () => causes.drafts() };
}
