import { spellFunctionName } from "../../compiler/check/model/spelling.ts";
import { isBuiltInVariable } from "../../compiler/check/model/symbols.ts";
import type { Expression } from "../../compiler/check/model/tree.ts";
import { arrayOf, BUILTIN_TYPES, isCompound, type Type } from "../../compiler/check/model/types.ts";
import type { Inferior } from "../control/inferior.ts";
import { type Format, Formatter, isFormat } from "../expressions/formatting.ts";
import { hex } from "../expressions/probe.ts";
import { typeDefinition, typeName } from "../expressions/type-names.ts";
import { bitsOf, numberOf, type Value } from "../expressions/values.ts";
import { attempt, Refusal, refuse } from "../refusal.ts";
import { type Command, type Console, type Display, numberList } from "./console.ts";

const UNIT_BYTES: Readonly<Record<string, number>> = { b: 1, h: 2, w: 4, g: 8 };
const UNIT_TYPES: Readonly<Record<number, string>> = { 1: "char", 2: "short", 4: "int", 8: "long" };
const UNITS_PER_LINE: Readonly<Record<number, number>> = { 1: 8, 2: 8, 4: 4, 8: 2 };
const MOST_UNITS = 65_536;

interface Formatted {
  readonly count?: number;
  readonly format: Format;
  readonly size?: number;
  readonly expression: string;
}

/** "/4fw in" */
function readFormat(argument: string): Formatted {
  const [, digits = "", letters = "", expression] = /^(?:\/(\d*)([a-zA-Z]*))?\s*(.*)$/s.exec(argument)!;
  const format = [...letters].findLast((letter) => !(letter in UNIT_BYTES)) ?? "";
  if (format && !isFormat(format)) refuse(`Undefined output format "${format}".`);
  const unit = [...letters].findLast((letter) => letter in UNIT_BYTES);
  return { count: digits ? Number(digits) : undefined, format, size: unit ? UNIT_BYTES[unit] : undefined, expression };
}

function readValueFormat(argument: string, command: string): Formatted {
  const formatted = readFormat(argument);
  if (formatted.size !== undefined) refuse(`Size letters are meaningless in "${command}" command.`);
  if ((formatted.count ?? 1) !== 1) refuse(`Item count other than 1 is meaningless in "${command}" command.`);
  return formatted;
}

const SPACE_NAMES: Readonly<Record<string, string>> = {
  shared: "@shared",
  "dynamic-shared": "@shared",
  constant: "@constant",
  device: "@global",
  local: "@local",
  managed: "@managed_global",
};

/** Where cuda-gdb says that an object of device code is. */
function spaceOf({ focus }: Inferior, e: Expression): string {
  if (focus === "host") return "";
  const of = (object: Expression): string => {
    if (object.kind === "part") return of(object.object);
    if (object.kind === "dereference") return "@generic";
    if (object.kind !== "variable" || isBuiltInVariable(object.variable)) return "";
    const { space, type, isParameter } = object.variable;
    return space ? (SPACE_NAMES[space] ?? "") : isCompound(type) ? "@local" : isParameter ? "@parameter" : "@register";
  };
  return of(e);
}

/** As it follows "$1 = ". */
export function valueText(
  { inferior, mostElements }: Console,
  value: Value,
  format: Format,
  space: string = "",
): string {
  const { type } = value;
  const text = new Formatter(inferior.probe(), format, mostElements).text(value);
  const isString = type.kind === "pointer" && type.to.bareKey === "char";
  if ((type.kind !== "pointer" && type.kind !== "reference") || isString || format) return text;
  // An address that was just taken has the space of its object, where a variable's is generic.
  const pointee = space || inferior.focus === "host" ? undefined : inferior.probe().allocationAt(bitsOf(value.bytes));
  const target = pointee && type.kind === "pointer" && type.to.kind !== "pointer" && SPACE_NAMES[pointee.space];
  const name = target ? typeName(type.to, target, type.to.kind === "array" ? "(*)" : "*") : typeName(type, space);
  return `(${name}) ${text}`;
}

/** Formats a value, and adds it to the value history as the next `$N`. */
export function printedValue(cx: Console, value: Value, format: Format, space?: string): string {
  const text = valueText(cx, value, format, space);
  return `$${cx.inferior.expressions.record(value)} = ${text}`;
}

/** Also `$name = value`, which gives the name a new type. */
export function evaluateChanging({ inferior }: Console, expression: string): Value {
  const [, name, assigned] = /^(\$[A-Za-z_]\w*)\s*=(?!=)(.*)$/s.exec(expression) ?? [];
  const value = inferior.expressions.evaluate(assigned ?? expression, inferior.probe(true));
  if (name) inferior.expressions.define(name, value);
  return value;
}

function print(cx: Console, argument: string): void {
  const { inferior } = cx;
  const { format, expression } = readValueFormat(argument, "print");
  const written = expression || "$";
  const tree = written.startsWith("$") ? undefined : inferior.expressions.read(written, inferior.selected).tree;
  if (tree?.kind !== "function")
    return cx.print(printedValue(cx, evaluateChanging(cx, written), format, tree && spaceOf(inferior, tree)));
  const address = inferior.symbols.all.find(({ symbol }) => symbol === tree.function)?.address ?? 0n;
  const number = inferior.expressions.record({ type: tree.type, bytes: new Uint8Array(8) });
  cx.print(`$${number} = {${typeName(tree.type)}} ${hex(address)} <${spellFunctionName(tree.function)}>`);
}

/** Returns nothing where the expression's names are not in scope. */
export function displayedValue(cx: Console, { expression, format }: Display): string | undefined {
  const { inferior } = cx;
  const { expressions, selected, isLive } = inferior;
  if (!isLive || attempt(() => expressions.read(expression, selected)) instanceof Refusal) return undefined;
  const value = attempt(() => expressions.evaluate(expression, inferior.probe()));
  if (value instanceof Refusal) return value.text.startsWith("No symbol") ? undefined : `<error: ${value.text}>`;
  return valueText(cx, value, format);
}

export const displayLabel = ({ format, expression }: Display): string => (format ? `/${format} ` : "") + expression;

export function printDisplays(cx: Console, displays: readonly Display[] = cx.displays): void {
  for (const display of displays) {
    const value = displayedValue(cx, display);
    if (value !== undefined) cx.print(`${display.number}: ${displayLabel(display)} = ${value}`);
  }
}

function addressIn({ inferior }: Console, expression: string): bigint {
  const value = inferior.expressions.evaluate(expression, inferior.probe());
  if (value.type.kind === "array")
    return value.address ?? refuse("Attempt to take address of value not located in memory.");
  if (value.type.kind === "class" || value.type.kind === "void") refuse("Value can't be converted to integer.");
  return value.type.kind === "float" ? BigInt(Math.trunc(Number(numberOf(value))) | 0) : bitsOf(value.bytes);
}

function examine(cx: Console, argument: string): void {
  const given = readFormat(argument);
  const before = cx.examining;
  const format = given.format || before.format;
  const count = given.count ?? (argument === "" ? before.count : 1);
  if (count > MOST_UNITS) refuse(`Too many units: the limit is ${MOST_UNITS}.`);
  const usual =
    format === "c" || format === "s"
      ? 1
      : format === "a"
        ? 8
        : format === "f"
          ? before.size === 4
            ? 4
            : 8
          : (before.size ?? 4);
  const size = given.size ?? usual;
  let address = given.expression
    ? addressIn(cx, given.expression)
    : (before.next ?? refuse("Argument required (starting display address)."));
  const probe = cx.inferior.probe();
  const type = BUILTIN_TYPES.get(UNIT_TYPES[size])!;

  function nextItem(): string {
    const bytes = probe.read(address, size);
    const string = format === "s" ? new Formatter(probe).string(address) : undefined;
    address += BigInt(string?.size ?? size);
    const text = string?.text ?? new Formatter(probe, format === "x" ? "z" : format).text({ type, bytes });
    return format === "t" ? text.padStart(8 * size, "0") : text;
  }

  const perLine = format === "s" ? 1 : UNITS_PER_LINE[size];
  for (let done = 0; done < count;) {
    const items = [`${hex(address)}:`];
    for (; done < count && items.length <= perLine; done++) {
      const item = attempt(nextItem);
      if (item instanceof Refusal) refuse([...items, item.text].join("\t"));
      items.push(item);
    }
    cx.print(items.join("\t"));
    cx.examining = { format, size, count, next: address };
  }
}

function printType(cx: Console, argument: string, spell: (type: Type, space: string) => string): void {
  const { inferior } = cx;
  const { expressions, selected } = inferior;
  const written = argument.replace(/^\/\w+\s*/, "") || "$";
  const named = expressions.readType(written, selected);
  if (named) return cx.print(`type = ${spell(named, "")}`);
  const { tree, repeats } = expressions.read(written, selected);
  const type = repeats.reduce(
    (element, count) => arrayOf(element, count.kind === "constant" ? Number(count.value) : undefined),
    tree.type,
  );
  cx.print(`type = ${spell(type, spaceOf(inferior, tree))}`);
}

export const DATA: readonly Command[] = [
  {
    usage: "print[/FORMAT] EXPRESSION",
    aliases: ["p", "inspect", "call"],
    about: "print",
    repeats: "same",
    run: print,
  },
  {
    usage: "display[/FORMAT] EXPRESSION",
    about: "display",
    run(cx, argument) {
      const { format, expression } = readValueFormat(argument, "display");
      if (expression === "") return printDisplays(cx);
      cx.inferior.expressions.read(expression, cx.inferior.selected);
      const display = { number: ++cx.displayCount, expression, format };
      cx.displays = [...cx.displays, display];
      if (cx.interactive) printDisplays(cx, [display]);
    },
  },
  {
    usage: "undisplay [N...]",
    about: "undisplay",
    run(cx, argument) {
      const known = cx.displays.map(({ number }) => number);
      const unwanted = argument === "" ? known : numberList(argument);
      for (const number of unwanted) if (!known.includes(number)) refuse(`No display number ${number}.`);
      cx.displays = cx.displays.filter(({ number }) => !unwanted.includes(number));
    },
  },
  { usage: "x[/COUNT FORMAT SIZE] ADDRESS", about: "x", repeats: "bare", run: examine },
  { usage: "ptype EXPRESSION|TYPE", about: "ptype", run: (cx, argument) => printType(cx, argument, typeDefinition) },
  { usage: "whatis EXPRESSION|TYPE", about: "whatis", run: (cx, argument) => printType(cx, argument, typeName) },
];
