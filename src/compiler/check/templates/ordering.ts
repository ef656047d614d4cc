import type { TemplateHead } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import type { Context } from "../context.ts";
import { constant } from "../model/nodes.ts";
import type { Scope } from "../model/scope.ts";
import type { TemplateArgument } from "../model/symbols.ts";
import { INT } from "../model/types.ts";
import { bindArguments } from "./arguments.ts";
import { newClass } from "./instances.ts";

/** Too odd to equal a constant in a pattern. */
const FIRST_STAND_IN = 1_000_003;

/**
 * A scope in which each parameter stands for something that equals nothing else. One template is at least as
 * specialised as another if the other accepts what the first makes of these.
 */
export function withStandIns(cx: Context, outer: Scope, head: TemplateHead, at: Token): Scope {
  const args = head.map((parameter, index): TemplateArgument => {
    const standIn: TemplateArgument =
      parameter.kind === "value"
        ? { kind: "value", value: constant(FIRST_STAND_IN + index, INT, { first: at, last: at }) }
        : {
            kind: "type",
            type: Object.assign(newClass(cx.unit, parameter.name, at, "struct", outer), { isStandIn: true }).type,
          };
    return parameter.pack ? { kind: "pack", items: [standIn] } : standIn;
  });
  return bindArguments(outer, head, args, at);
}
