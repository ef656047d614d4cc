import type { Access } from "../ir/instructions.ts";
import type { Layout } from "../ir/layout.ts";
import type { Message, Note } from "../ir/message.ts";
import { lineInFile } from "../ir/places.ts";
import type { Allocation, Launch, PitchedRows, Position } from "../machine/views.ts";
import type { Whereabouts } from "./evidence.ts";
import type { IndexRange, StripPicture } from "./finding.ts";
import { phrases } from "./phrases.ts";
import { calleeAt, isInLibraryKernel, linePhrase, userFrames } from "./threads.ts";

const BYTE: Layout = { kind: "unsigned", name: "char", size: 1 };

/** An allocation as the program thinks of it: a named row of elements. */
export interface NamedMemory {
  readonly name: string;
  /** For a title: `name`, unless that is a wrapper's own word for all that it allocates. */
  readonly label: string;
  /** What one subscript of `name` gives, which may be an array itself. */
  readonly item: Layout;
  /** The innermost element. */
  readonly element: Layout;
  /** A single object, named without a subscript. */
  readonly single: boolean;
  readonly bytes: number;
  /** In whole elements. */
  readonly length: number;
}

/** How the user's code spells the access at a position, if it is not made by a library on its behalf. */
export function spelledAccess(position: Position, writes: boolean): Access | undefined {
  const { instruction } = position.user;
  if (instruction.op === "load" || instruction.op === "store") return instruction.access;
  if (instruction.op === "copy") return writes ? instruction.toAccess : instruction.fromAccess;
  return undefined;
}

/** It was allocated in a function that had returned by the time of the launch, such as a constructor. */
function comesFromWrapper({ allocatedAt }: Allocation, launch: Launch): boolean {
  const maker = allocatedAt?.user.function;
  return maker?.side === "host" && !userFrames(launch.task.queuedAt).some((frame) => frame.function === maker);
}

const LONGEST_LITERAL = 24;

/** Memory that the program has given no name goes by its text if it is a string, and otherwise by its type and length. */
export function nameOf(allocation: Allocation): string {
  const { name, origin, layout, size, view, start } = allocation;
  if (name !== undefined) return name;
  if (origin === "literal") {
    const literal = new TextDecoder().decode(new Uint8Array(view.buffer, start, Math.min(size - 1, LONGEST_LITERAL)));
    return JSON.stringify(size - 1 > LONGEST_LITERAL ? `${literal}...` : literal);
  }
  const element = layout?.size ? layout : BYTE;
  return element.size === size ? element.name : `${element.name}[${Math.floor(size / element.size)}]`;
}

/** `passed` is the name under which a call was given the memory. */
export function nameMemory(allocation: Allocation, access?: Access, launch?: Launch, passed?: string): NamedMemory {
  const { layout, origin, size } = allocation;
  const isVariable = origin !== "runtime" && origin !== "heap";
  const declared = isVariable && layout?.kind === "array" ? layout.element : layout;
  const item = declared?.size ? declared : access?.element.size ? access.element : BYTE;
  let element = item;
  while (element.kind === "array" && element.element.size > 0) element = element.element;
  const name = allocation.name ?? access?.base ?? passed ?? nameOf(allocation);
  return {
    name,
    label: access && launch && comesFromWrapper(allocation, launch) ? access.base : name,
    item,
    element,
    single: isVariable && origin !== "dynamic-shared" && item === layout && item.size === size,
    bytes: size,
    length: Math.floor(size / element.size),
  };
}

/** The subscripts and members that lead from an object to the smallest part of it that holds `size` bytes at `offset`. */
function pathWithin(layout: Layout, offset: number, size: number): string {
  if (layout.kind === "array" && layout.element.size >= Math.max(size, 1)) {
    const index = Math.floor(offset / layout.element.size);
    return `[${index}]${pathWithin(layout.element, offset - index * layout.element.size, size)}`;
  }
  if (layout.kind !== "record" || size >= layout.size) return "";
  const field = layout.fields.find((each) => each.offset <= offset && offset + size <= each.offset + each.layout.size);
  return field ? `.${field.name}${pathWithin(field.layout, offset - field.offset, size)}` : "";
}

/** "tile[3][4]", "grades[2].letter", "total" */
export function spellLocation({ name, item, single }: NamedMemory, offset: number, size: number): string {
  const index = Math.floor(offset / item.size);
  const inner = pathWithin(item, offset - index * item.size, size);
  if (!single) return `${name}[${index}]${inner}`;
  return index === 0 ? name + inner : `(&${name})[${index}]${inner}`;
}

/** "`out[i]`, which is `d_out[1023]`" */
export function accessPhrase(position: Position, writes: boolean, location?: string): Message {
  const code = spelledAccess(position, writes)?.text;
  if (code !== undefined) {
    const same = location === undefined || location === code;
    return same ? phrases.message("code", { code }) : phrases.message("codeAt", { code, location });
  }
  const callee = calleeAt(position);
  const named = callee !== undefined && !callee.includes("operator") && !isInLibraryKernel(position);
  if (location === undefined) return named ? phrases.message("memoryInCall", { callee }) : phrases.message("memory");
  return named ? phrases.message("inCall", { location, callee }) : phrases.message("code", { code: location });
}

function isAllocated({ origin }: Allocation): boolean {
  return origin === "runtime" || origin === "heap";
}

/** "`d_out` holds 1000 `float` elements (4000 bytes), allocated on line 21" */
export function extentPhrase(allocation: Allocation, memory: NamedMemory, launch?: Launch): Message {
  const { name, element, length, bytes } = memory;
  const holds =
    element === BYTE || length === 0
      ? phrases.message("holdsBytes", { name, bytes })
      : phrases.message("holds", { name, bytes, count: length, type: element.name });
  if (allocation.origin === "dynamic-shared" && launch) {
    return phrases.message("sizedByLaunch", { holds, line: linePhrase(launch.task.queuedAt) });
  }
  if (!allocation.range || allocation.range.library) return holds;
  return phrases.message(isAllocated(allocation) ? "allocatedOn" : "declaredOn", {
    holds,
    line: lineInFile(allocation.range),
  });
}

export function allocationNotes(allocation: Allocation | undefined, knownAs?: string): Note[] {
  if (!allocation?.range || allocation.range.library) return [];
  const name = knownAs ?? nameOf(allocation);
  const made = phrases.message(isAllocated(allocation) ? "allocatedHere" : "declaredHere", { name });
  const notes = [{ message: made, range: allocation.range }];
  const caller = allocation.allocatedAt && userFrames(allocation.allocatedAt).at(1);
  if (caller) notes.push({ message: phrases.message("allocatedForCall"), range: caller.instruction.range });
  if (allocation.freedAt) notes.push({ message: phrases.message("freedHere", { name }), range: allocation.freedAt });
  return notes;
}

export function pitchFix({ pitch }: PitchedRows, type: string): Message {
  return phrases.message("pitchFix", { pitch, type });
}

export function stripOf(
  memory: NamedMemory,
  mark: StripPicture["mark"],
  marked: readonly IndexRange[],
  focusOffset: number,
): StripPicture {
  const { name, element, length } = memory;
  const focus = Math.floor(focusOffset / element.size);
  return { kind: "strip", name, elementType: element.name, elementBytes: element.size, length, mark, marked, focus };
}

const SPACE_IN_REPORTS = {
  host: "host",
  pinned: "global",
  managed: "global",
  device: "global",
  constant: "global",
  shared: "shared",
  local: "local",
} as const;

export function whereabouts(allocation: Allocation | undefined, offset: number): Whereabouts {
  if (!allocation) return { space: "null", allocation: 0, allocationBytes: 0, offset };
  return {
    space: SPACE_IN_REPORTS[allocation.space],
    allocation: allocation.id,
    allocationBytes: allocation.size,
    offset,
  };
}
