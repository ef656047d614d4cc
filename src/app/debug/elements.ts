// Elements of an array in the Memory view are numbered flatly, with the last dimension running fastest.
import type { ArrayState } from "../../debugger/state.ts";

type Shaped = Pick<ArrayState, "name" | "shape" | "length">;

const product = (lengths: readonly number[]): number => lengths.reduce((all, each) => all * each, 1);

export const bracketed = (numbers: readonly number[]): string => numbers.map((each) => `[${each}]`).join("");

/** One for each dimension. */
export function subscriptsOf(element: number, shape: readonly number[]): number[] {
  return shape.map((length, axis) => Math.floor(element / product(shape.slice(axis + 1))) % length);
}

/** Splits at the commas, or at the `][`, that are not inside a call or another subscript. */
function split(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (depth === 0 && text.startsWith(separator, at)) {
      parts.push("");
      at += separator.length - 1;
    } else {
      depth += Number("([".includes(text[at])) - Number(")]".includes(text[at]));
      parts[parts.length - 1] += text[at];
    }
  }
  return parts;
}

/**
 * The element that a person typed: `5000`, `3, 7`, `(3, 7)`, `[3][7]` or `tile[3][7]`, in which any number may be an
 * expression. A bare number counts flatly, and `[3]` is the start of row 3. Nothing if that is outside the array.
 */
export async function readElement(
  typed: string,
  { name, shape, length }: Shaped,
  evaluate: (expression: string) => Promise<number | undefined>,
): Promise<number | undefined> {
  const text = typed.trim().replaceAll(/\]\s+\[/g, "][");
  const inBrackets = /^\[(.*)\]$/s.exec(text.startsWith(`${name}[`) ? text.slice(name.length) : text)?.[1];
  const parts = inBrackets === undefined ? split(text.replace(/^\(([^()]*)\)$/, "$1"), ",") : split(inBrackets, "][");
  const lengths = inBrackets === undefined && parts.length === 1 ? [length] : shape;
  let element = 0;
  for (const [axis, part] of parts.entries()) {
    const number = (await evaluate(part)) ?? -1;
    if (!Number.isInteger(number) || number < 0 || !(number < lengths[axis])) return undefined;
    element += number * product(lengths.slice(axis + 1));
  }
  return element < length ? element : undefined;
}
