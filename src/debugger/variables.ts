import { storedType } from "../compiler/check/model/nodes.ts";
import { isCompound, withoutReference } from "../compiler/check/model/types.ts";
import type { DebugInfo } from "../compiler/debug-info.ts";
import { objectAt } from "./expressions/evaluator.ts";
import { Formatter } from "./expressions/formatting.ts";
import { Probe } from "./expressions/probe.ts";
import { type Local, localsAt } from "./expressions/scope.ts";
import type { Value } from "./expressions/values.ts";
import { attempt, Refusal } from "./refusal.ts";
import type { Activation } from "./threads.ts";

export const probeOf = (activation: Activation): Probe => new Probe(activation.warp.machine, activation);

/** The value of a local. For a reference it keeps the reference type. */
export function valueOfLocal({ local, variable: { type } }: Local, probe: Probe): Value {
  const value = objectAt(probe, probe.local(local, type), storedType(type));
  return type.kind === "reference" ? { ...value, type } : value;
}

export function localText(local: Local, probe: Probe): string {
  const text = attempt(() => new Formatter(probe).text(valueOfLocal(local, probe)));
  return text instanceof Refusal
    ? `<${text.text.includes("optimized out") ? "optimized out" : `error: ${text.text}`}>`
    : text;
}

export function parametersOf(info: DebugInfo, activation: Activation): Local[] {
  return localsAt(info, activation).filter(({ local }) => local.isParameter);
}

/** In gdb's order: the innermost block first, and in each the static variables last. */
export function localsOf(info: DebugInfo, activation: Activation): Local[] {
  const depth = ({ variable }: Local): number => variable.scope.chain().length;
  const isStatic = ({ variable }: Local): number => Number(variable.space !== undefined);
  return localsAt(info, activation)
    .filter(({ local }) => !local.isParameter)
    .sort((a, b) => depth(b) - depth(a) || isStatic(a) - isStatic(b));
}

/** "in=0x500000000, n=90, keep=..." */
export function argumentsText(info: DebugInfo, activation: Activation): string {
  const probe = probeOf(activation);
  return parametersOf(info, activation)
    .map(
      (each) =>
        `${each.local.name}=${isCompound(withoutReference(each.variable.type)) ? "..." : localText(each, probe)}`,
    )
    .join(", ");
}
