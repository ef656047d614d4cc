// How the program spells a call, for findings to quote.
import type { CallSpelling, FillSpelling, PointerName } from "../../ir/instructions.ts";
import { isInternal, sourceText, spellFunctionName, withoutArguments } from "../check/model/spelling.ts";
import { type FunctionSymbol, inLibrary, type Variable } from "../check/model/symbols.ts";
import type { CallShape, Expression } from "../check/model/tree.ts";
import { pointerTo, type Type } from "../check/model/types.ts";
import type { Frame } from "./frame.ts";
import { isUsersCode, objectNameOf, pointerName, pointerNameOf } from "./source-names.ts";

/** The position of the value that each memset repeats. */
const FILL_ARGUMENTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ memset: 1, cudaMemset: 1, cudaMemset2D: 2, cudaMemset3D: 1 }),
);
const ALLOCATES_THROUGH_ARGUMENT = /^cuda(?:Malloc|HostAlloc)/;
const TAKES_SIZE = /^(?:cuda(?:Mem|Malloc|HostAlloc)|(?:m|c|re)alloc$|mem|fread$|fwrite$)/;

/** The variables whose first value was worked out from the size of a pointer. */
const pointerSizes = new WeakMap<Variable, string>();

/** The text of a `sizeof` of a pointer that a number is worked out from. */
function pointerSizeIn(e: Expression): string | undefined {
  switch (e.kind) {
    case "constant":
      return e.pointerSize && sourceText(e.pointerSize);
    case "variable":
      return pointerSizes.get(e.variable);
    case "load":
    case "convert":
      return pointerSizeIn(e.operand);
    case "binary":
      return (
        pointerSizeIn(e.right) ?? (e.left.kind === "binary" && e.operator !== "*" ? undefined : pointerSizeIn(e.left))
      );
    default:
      return undefined;
  }
}

export function notePointerSize(variable: Variable, initializer: Expression): void {
  const code = pointerSizeIn(initializer);
  if (code !== undefined) pointerSizes.set(variable, code);
}

const uncast = (e: Expression): Expression =>
  e.kind === "relabel" && e.operand.type.kind === "pointer" ? uncast(e.operand) : e;

function pointerLevels(type: Type): number {
  return type.kind === "pointer" ? 1 + pointerLevels(type.to) : type.kind === "array" ? pointerLevels(type.element) : 0;
}

/** Where the data are pointers themselves, a pointer's size is the right one. */
function mistakenSize(
  name: string,
  written: readonly Expression[],
  assignedTo: CallSpelling["assignedTo"],
): string | undefined {
  if (!TAKES_SIZE.test(name) || assignedTo?.element?.kind === "pointer") return undefined;
  const usualLevels = ALLOCATES_THROUGH_ARGUMENT.test(name) ? 2 : 1;
  if (written.some((each) => pointerLevels(uncast(each).type) > usualLevels)) return undefined;
  return written.map(pointerSizeIn).find(Boolean);
}

/** Nothing for an integer out of a table, as when a program tries several patterns of bits. */
function spellFill(e: Expression): FillSpelling | undefined {
  const converted = e.kind === "constant" ? e.wasFloat : undefined;
  const isFloat = converted !== undefined || (e.kind === "convert" && e.operand.type.kind === "float");
  if (!isFloat && e.span.last.text === "]") return undefined;
  return {
    text: sourceText(e.span),
    isFloat,
    losesFraction: converted !== undefined && !Number.isInteger(converted),
    isPattern: /^(?:0[xb]|')/i.test(e.span.last.text),
  };
}

/** The headers' own classes are left out of a member's name. */
function spellCallee(symbol: FunctionSymbol): string {
  const name = withoutArguments(spellFunctionName(symbol));
  return isInternal(symbol.scope) ? name.replace(/^.*::/, "") : name;
}

/** The elements' type is taken to be the class's first template argument. */
function ownerOf(f: Frame, { callee, args }: CallShape, e: Expression): PointerName | undefined {
  const method = callee.kind === "function" ? callee.function : undefined;
  const element = method?.member?.owner.instanceOf?.args[0];
  if (!method?.object || element?.kind !== "type") return undefined;
  const declared = f.declared?.initializer === e ? f.declared.name : undefined;
  const text = e.kind === "construct" ? declared : objectNameOf(args[0]);
  return text === undefined ? undefined : pointerName(text, pointerTo(element.type));
}

/** `written` are the arguments that stand between the brackets. */
export function spellCall(
  f: Frame,
  call: CallShape,
  e: Expression,
  written: readonly Expression[],
): CallSpelling | undefined {
  if (!isUsersCode(f, e)) return undefined;
  const { callee } = call;
  const libraryName = callee.kind === "function" && inLibrary(callee.function) ? callee.function.name : "";
  const fillAt = FILL_ARGUMENTS.get(libraryName.replace(/Async$/, ""));
  const assignedTo = f.assigned?.call === e ? f.assigned.name : undefined;
  const name = callee.kind === "function" ? spellCallee(callee.function) : sourceText(callee.span);
  // Such a function calls the runtime with arguments of its own, which the written ones must not name.
  const isWrapper = libraryName !== "" && /^(?!std::)\w+::/.test(name);
  return {
    callee: name,
    pointers: isWrapper ? [] : written.map((each) => (each.type.kind === "pointer" ? pointerNameOf(each) : undefined)),
    assignedTo,
    owner: isWrapper ? ownerOf(f, call, e) : undefined,
    fill: fillAt === undefined ? undefined : spellFill(written[fillAt]),
    pointerSize: mistakenSize(libraryName, written, assignedTo),
  };
}
