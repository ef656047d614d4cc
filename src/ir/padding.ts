import type { Instruction } from "./instructions.ts";
import type { Layout } from "./layout.ts";
import type { IrFunction } from "./program.ts";

type Copy = Extract<Instruction, { op: "copy" }>;

/** In bytes. The padding of a larger struct is not looked for. */
const LARGEST_PADDED = 256;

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

/** Whether a sound struct may lack a value there: in padding, in a union, or in an array member, which may be unused. */
export function mayStayUnset(layout: Layout, offset: number): boolean {
  if (layout.kind === "array") return mayStayUnset(layout.element, offset);
  if (layout.kind !== "record") return false;
  const within = offset % layout.size;
  const [field, ...overlapping] = fieldsAt(layout, within);
  if (!field || overlapping.length > 0) return true;
  const inField = within - field.offset;
  const sharesStart = layout.fields.some((other) => other !== field && other.offset === field.offset);
  if (sharesStart || field.layout.kind === "array") return true;
  return mayStayUnset(field.layout, inField);
}

/** The bytes of a copied struct that are padding. A copy on the device gives them a value, whatever they had. */
export function paddingOf({ to, from, size, toAccess, fromAccess }: Copy, { slots }: IrFunction): number[] {
  const ofSlots = [to, from].map((operand) => (operand.kind === "slot" ? slots[operand.index].layout : undefined));
  const layout = [fromAccess?.element, toAccess?.element, ...ofSlots].find((each) => each?.size === size);
  if (layout?.kind !== "record" || size > LARGEST_PADDED) return [];
  return Array.from({ length: size }, (_, byte) => byte).filter((byte) => isPadding(layout, byte));
}
