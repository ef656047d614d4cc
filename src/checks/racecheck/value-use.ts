import type { Instruction, Operand } from "../../ir/instructions.ts";
import { successors } from "../../ir/flow.ts";
import { readersOf } from "../../ir/value-flow.ts";
import type { Position } from "../../machine/views.ts";
import { loopInFunction } from "./code-paths.ts";

/*
 * A flag, a ticket and ordinary data are read by the same instructions. They differ in what the code does with the
 * value, so this file follows a value that was read to the branches that it decides.
 */

export interface ValueUse {
  /** The code does something with the value, beyond keeping it in a variable or returning it. */
  used: boolean;
  /** The value decides a branch. */
  tested: boolean;
  /** It decides a branch by being equal to something or not, as in `ticket == gridDim.x - 1`. */
  matched: boolean;
  /** It decides whether a loop around the read goes on, as in `while (!ready) {}`. */
  endsLoop: boolean;
  /** It is used as an index. */
  indexes: boolean;
}

/** What a register holds: the value or a number made from it, or the outcome of `==` or `!=`, or that of `<` and its kin. */
type Form = "number" | "equality" | "order";

const FORM_AFTER: Readonly<Record<string, Form>> = {
  eq: "equality",
  ne: "equality",
  lt: "order",
  le: "order",
  gt: "order",
  ge: "order",
};

function formAfter(instruction: Instruction, form: Form): Form {
  if (form !== "number" || instruction.op !== "compute") return form;
  return FORM_AFTER[instruction.operation.split(".")[0]] ?? form;
}

function isSameVariable(a: Operand, b: Operand): boolean {
  if (a.kind === "register" || a.kind === "constant") return false;
  return a.kind === b.kind && a.index === b.index && a.offset === b.offset;
}

function setsConstant(instruction: Instruction): boolean {
  return instruction.op === "compute" && instruction.args.every(({ kind }) => kind === "constant");
}

function onlyPassesOn(instruction: Instruction): boolean {
  return instruction.op === "return" || (instruction.op === "compute" && instruction.operation.startsWith("move."));
}

/** Follows the result of `frame`'s instruction through its function, and through a `return` into the caller. */
function follow(frame: Position, firstForm: Form, use: ValueUse): void {
  const { code } = frame.function;
  const loop = loopInFunction(frame);
  const isInLoop = (index: number): boolean => !!loop && loop.start <= index && index < loop.end;
  const leavesLoop = (index: number): boolean =>
    !isInLoop(index) || (code[index].op !== "branch" && !successors(code, index).every(isInLoop));
  /** By instruction, the form in which its result holds the value. */
  const carriers = new Map<number, Form>([[frame.index, firstForm]]);
  const carry = (index: number, form: Form): void => void (carriers.has(index) || carriers.set(index, form));
  const returned = new Set<Form>();

  for (const [carrier, form] of carriers) {
    for (const index of readersOf(code, carrier)) {
      const reader = code[index];
      use.used ||= !onlyPassesOn(reader);
      if (reader.op === "branch") {
        const targets = [reader.whenTrue, reader.whenFalse];
        use.tested = true;
        use.matched ||= form !== "order";
        use.endsLoop ||= isInLoop(index) && targets.some(leavesLoop);
        // `if (ready) done = true` passes the outcome on, and so does `ready && other`.
        for (let at = index + 1; at < Math.max(...targets); at++) if (setsConstant(code[at])) carry(at, "order");
      } else if (reader.op === "return") {
        returned.add(form);
      } else if (reader.op === "store") {
        code.forEach(
          (load, at) => load.op === "load" && isSameVariable(load.address, reader.address) && carry(at, form),
        );
      } else if (reader.op === "offset") {
        use.indexes ||= form === "number";
      } else if (reader.op !== "load") {
        carry(index, formAfter(reader, form));
      }
    }
  }
  if (frame.caller) for (const form of returned) follow(frame.caller, form, use);
}

export function useOfValue(position: Position): ValueUse {
  const use = { used: false, tested: false, matched: false, endsLoop: false, indexes: false };
  follow(position, "number", use);
  return use;
}
