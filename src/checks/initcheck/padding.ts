import type { Layout } from "../../ir/layout.ts";
import type { Position } from "../../machine/views.ts";

/** From the load of a bit-field's word to its store: the old bits are masked out, and the new ones put in. */
const BIT_FIELD_STORE_STEPS = 3;

/** The load only keeps the other fields of a word in which one bit-field is set. */
export function opensBitFieldStore({ function: { code }, index, instruction }: Position): boolean {
  const store = code.at(index + BIT_FIELD_STORE_STEPS);
  const sameAccess = instruction.op === "load" && store?.op === "store" && store.access === instruction.access;
  if (!sameAccess || !store.access) return false;
  const [masking, merging] = code.slice(index + 1, index + BIT_FIELD_STORE_STEPS);
  if (masking.op !== "compute" || merging.op !== "compute") return false;
  return masking.operation.startsWith("and.") && merging.operation.startsWith("or.");
}

function fieldsAt(layout: Layout & { kind: "record" }, offset: number): typeof layout.fields {
  return layout.fields.filter((field) => field.offset <= offset && offset < field.offset + field.layout.size);
}

/** `offset` is into a row of such objects. */
export function isPadding(layout: Layout, offset: number): boolean {
  if (layout.kind === "array") return isPadding(layout.element, offset);
  if (layout.kind !== "record") return false;
  const within = offset % layout.size;
  return fieldsAt(layout, within).every((field) => isPadding(field.layout, within - field.offset));
}

/** Whether a sound struct may lack a value there: in padding, in a union, or in an array member that is partly used. */
export function mayStayUnwritten(layout: Layout, offset: number): boolean {
  if (layout.kind === "array") return mayStayUnwritten(layout.element, offset);
  if (layout.kind !== "record") return false;
  const within = offset % layout.size;
  const [field, ...overlapping] = fieldsAt(layout, within);
  if (!field || overlapping.length > 0) return true;
  const inField = within - field.offset;
  const sharesStart = layout.fields.some((other) => other !== field && other.offset === field.offset);
  if (sharesStart || (field.layout.kind === "array" && inField >= field.layout.element.size)) return true;
  return mayStayUnwritten(field.layout, inField);
}
