// `float y = a * x + 1.0;` adds in double precision, as C++ has it. One operation on floats that is rounded to a double
// and then to a float gives the same as one in single precision, so nvcc does that instead, and then fuses it.
import type { CoreOperation, Operand } from "../../ir/instructions.ts";
import type { Compute } from "./fusion-rules.ts";
import { move, type OptimisedFunction, Rewriting, siteOf } from "./rewriting.ts";
import { findValues, type Value } from "./values.ts";

const NARROW_FORMS: Partial<Record<CoreOperation, CoreOperation>> = {
  "add.f64": "add.f32",
  "sub.f64": "sub.f32",
  "mul.f64": "mul.f32",
};

/** Nothing if no operation can be narrowed. The wide ones stay, for a later pass to drop. */
export function narrowDoubles(source: OptimisedFunction): OptimisedFunction | undefined {
  const { code, optimised } = source;
  const narrowings = [...code.keys()].filter((at) => (code[at] as Compute).operation === "convert.f32.f64");
  if (narrowings.length === 0) return undefined;
  const { operands } = findValues(source, (register) => (optimised.assignable.has(register) ? "opaque" : "plain"));
  const rewriting = new Rewriting(source);
  const makerOf = ({ kind, at }: Value): Compute | undefined => {
    const maker = kind === "made" ? code[at] : undefined;
    return maker?.op === "compute" && !optimised.assignable.has(maker.result.index) ? maker : undefined;
  };
  const isFloat = (value: Value): boolean =>
    value.known?.kind === "constant"
      ? Math.fround(Number(value.known.value)) === value.known.value
      : makerOf(value)?.operation === "convert.f64.f32";
  const asFloat = (value: Value): Operand => {
    if (value.known?.kind === "constant") return { ...value.known, type: "f32" };
    const [widening, kept] = [makerOf(value)!, rewriting.register("f32")];
    rewriting.replace(value.at, move(kept, widening.args[0], widening), ...rewriting.at(value.at));
    return kept;
  };
  let hasChanged = false;
  for (const at of narrowings) {
    const [value] = operands[at] ?? [];
    const wide = value && makerOf(value);
    const operation = wide && NARROW_FORMS[wide.operation];
    if (!operation || !operands[value.at]!.every(isFloat)) continue;
    const [args, result] = [operands[value.at]!.map(asFloat), rewriting.register("f32")];
    rewriting.replace(value.at, { op: "compute", operation, result, args, ...siteOf(wide) }, ...rewriting.at(value.at));
    rewriting.replace(at, move((code[at] as Compute).result, result, code[at]));
    hasChanged = true;
  }
  return hasChanged ? rewriting.finish() : undefined;
}
