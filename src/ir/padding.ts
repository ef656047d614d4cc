import type { Layout } from "./layout.ts";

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
