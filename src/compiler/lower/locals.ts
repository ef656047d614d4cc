import type { Address, Operand } from "../../ir/instructions.ts";
import { storedType } from "../check/model/nodes.ts";
import type { Variable } from "../check/model/symbols.ts";
import { alignOf, isCompound, type Type } from "../check/model/types.ts";
import { HIDDEN } from "../check/model/variables.ts";
import { isInvented, type Span } from "../parse/syntax.ts";
import { rangeOfTokens } from "../token.ts";
import type { Frame, Home } from "./frame.ts";
import { layoutOf } from "./layouts.ts";
import { storeCell } from "./memory.ts";
import { isExtended, valueType } from "./scalars.ts";

const hasName = ({ name }: Variable): boolean => name !== HIDDEN && name !== "" && !isInvented(name);

export function temporarySlot(f: Frame, type: Type, span: Span): Address {
  return f.out.slot({ layout: layoutOf(type), align: alignOf(type), range: rangeOfTokens(span.first, span.last) });
}

export function variableSlot(f: Frame, variable: Variable): Address {
  const type = storedType(variable.type);
  const align = Math.max(alignOf(type), variable.align ?? 1);
  return f.out.slot({
    name: hasName(variable) ? variable.name : undefined,
    layout: layoutOf(type),
    align,
    range: rangeOfTokens(variable.at),
  });
}

/** A scalar lives in a register until its address is needed. */
export function newHome(f: Frame, variable: Variable): Exclude<Home, { kind: "value" }> {
  const inMemory = isCompound(variable.type) || isExtended(f, variable.type) || f.linker.facts.inMemory.has(variable);
  return inMemory
    ? { kind: "memory", address: variableSlot(f, variable) }
    : { kind: "register", register: f.out.register(valueType(storedType(variable.type))) };
}

export function fillHome(f: Frame, variable: Variable, home: Exclude<Home, { kind: "value" }>, value: Operand): void {
  if (home.kind === "register") f.out.move(home.register, value);
  else storeCell(f, { address: home.address, type: storedType(variable.type) }, value);
}

/** Lets the debugger see a variable, from here to the end of its block. */
export function showVariable(f: Frame, variable: Variable, home: Home): void {
  if (!hasName(variable) || f.inlined || home.kind === "value") return;
  const { type, name } = variable;
  const referent =
    type.kind === "reference" && home.kind === "register"
      ? { layout: layoutOf(type.to), home: { kind: "memory" as const, address: home.register } }
      : undefined;
  const start = variable.isParameter ? 0 : f.out.code.length;
  const shown = {
    name,
    layout: layoutOf(type),
    range: rangeOfTokens(variable.at),
    isParameter: variable.isParameter ?? false,
    start,
    end: -1,
    home,
    ...referent,
  };
  f.variables.push(shown);
  f.linker.origins.locals.set(shown, variable);
}

/** Ends the variables that `emit` shows. */
export function showing(f: Frame, emit: () => void): void {
  const first = f.variables.length;
  emit();
  for (const variable of f.variables.slice(first)) if (variable.end < 0) variable.end = f.out.code.length;
}
