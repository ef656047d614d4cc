import type { ValueTask } from "./schema.ts";

/** Also as C and gdb write numbers (`0x1f`, `2.5f`), or with a decimal comma. */
function numberIn(text: string): number {
  if (/^0x/i.test(text)) return Number(text.replace(/[ul]+$/i, ""));
  // "1,024" could be either of two numbers.
  const plain = text.replace(/^(-?\d+),(\d{1,2}|\d{4,})$/, "$1.$2").replace(/(?<=\.\d*)f$|(?<=\d)[ul]+$/i, "");
  return plain === "" ? NaN : Number(plain);
}

/** Learners paste gdb's `$3 = 42`, and may quote a name. */
const tidied = (text: string): string =>
  text
    .replace(/^\s*\$\d+\s*=/, "")
    .replace(/[\s`"]/g, "")
    .replace("\u2212", "-")
    .toLowerCase();

export function sameValue(right: string | number, given: string): boolean {
  const [a, b] = [tidied(`${right}`), tidied(given)];
  return a === b || numberIn(a) === numberIn(b);
}

export function isRightValue(task: ValueTask, given: string): boolean {
  return task.answers.some((right) => sameValue(right, given));
}

export function printsValue(output: string, value: string | number): boolean {
  const wanted = tidied(`${value}`);
  if (Number.isNaN(numberIn(wanted))) return tidied(output).includes(wanted);
  const numbers = output.match(/(?<![\w$.])-?(0x[\da-f]+|\d+(\.\d+)?(e[-+]\d+)?)/gi) ?? [];
  return numbers.some((number) => sameValue(value, number));
}
