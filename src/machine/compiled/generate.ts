import * as support from "../../ir/operations/support.ts";
import { strayId } from "../memory/instructions.ts";

const COMMON_SCOPE = { support: Object.freeze({ ...support }), strayId };

let allowed: boolean | undefined;

/** A content security policy can forbid it. */
export function mayGenerateCode(): boolean {
  try {
    allowed ??= new Function("return true")() as boolean;
  } catch {
    allowed = false;
  }
  return allowed;
}

/** The one place where text becomes code. `body` finds what `scope` holds under its names. */
export function generate<Generated>(
  parameters: string,
  body: string,
  scope: Readonly<Record<string, unknown>>,
): Generated {
  const all = { ...COMMON_SCOPE, ...scope };
  const names = Object.keys(all).join(", ");
  return new Function("scope", `"use strict"; const { ${names} } = scope; return (${parameters}) => {\n${body}\n};`)(
    all,
  );
}
