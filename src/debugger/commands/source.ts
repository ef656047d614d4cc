import { distinctPlaces } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { refuse } from "../refusal.ts";
import type { Command, Console } from "./console.ts";
import { currentFile, functionsAt, linesAt, namesFunction } from "./locations.ts";

const LIST_SIZE = 10;

function show(cx: Console, file: string, first: number, wantedLast: number = first + LIST_SIZE - 1): void {
  const { symbols } = cx.inferior;
  const { length } = symbols.linesOf(file);
  if (first > length) refuse(`Line number ${first} out of range; "${symbols.nameOf(file)}" has ${length} lines.`);
  const last = Math.min(wantedLast, length);
  for (let line = first; line <= last; line++) cx.print(symbols.listed({ file, line }));
  cx.listing = { file, first, last };
}

function showAround(cx: Console, { file, line }: SourceLine): void {
  show(cx, file, Math.max(line - LIST_SIZE / 2, 1));
}

/** A template's instances share one line, which is given once. */
function linesOf(cx: Console, written: string, defaultFile?: string): SourceLine[] {
  if (!namesFunction(written)) return linesAt(cx, written, defaultFile);
  return distinctPlaces(functionsAt(cx, written).map(({ file, openingLine }) => ({ file, line: openingLine })));
}

function lineOf(cx: Console, written: string, defaultFile?: string): SourceLine {
  const lines = linesOf(cx, written, defaultFile);
  return lines.find(({ file }) => file === (defaultFile ?? currentFile(cx))) ?? lines[0];
}

/** A place that fits several is listed in each, under a heading. */
function showEach(cx: Console, written: string): void {
  const places = linesOf(cx, written);
  const symbol = namesFunction(written) ? written : "???";
  for (const place of places) {
    const file = cx.inferior.symbols.nameOf(place.file);
    if (places.length > 1) cx.print(`file: "${file}", line number: ${place.line}, symbol: "${symbol}"`);
    showAround(cx, place);
  }
}

export function printSource(cx: Console): void {
  const file = currentFile(cx);
  cx.print(
    `Current source file is ${file}`,
    `Contains ${cx.inferior.symbols.linesOf(file).length} lines.`,
    `Source language is ${file.endsWith(".c") ? "c" : "c++"}.`,
  );
}

export function printSources(cx: Console): void {
  const { debuggee, symbols } = cx.inferior;
  cx.print(`${debuggee.name}:`, "", symbols.files.join(", "));
}

function list(cx: Console, argument: string): void {
  const { listing } = cx;
  const [, from, to] = /^([^,(<]*),([^,]*)$/.exec(argument)?.map((part) => part.trim()) ?? [];
  if (from) {
    const { file, line } = lineOf(cx, from);
    const last = to ? lineOf(cx, to, file) : undefined;
    if (last && last.file !== file) refuse("Specified first and last lines are in different files.");
    return show(cx, file, Math.max(line, 1), last?.line);
  }
  if (to) {
    const { file, line } = lineOf(cx, to);
    return show(cx, file, Math.max(line - LIST_SIZE + 1, 1), line);
  }
  if (argument === ".") return showAround(cx, cx.inferior.selected ?? lineOf(cx, "main"));
  if (!["", "+", "-"].includes(argument)) return showEach(cx, argument);
  if (!listing) return showAround(cx, lineOf(cx, "main"));
  const { file, first, last, around } = listing;
  if (argument !== "-") return around ? showAround(cx, { file, line: first }) : show(cx, file, last + 1);
  if (first === 1) refuse(`Already at the start of ${cx.inferior.symbols.nameOf(file)}.`);
  show(cx, file, Math.max(first - LIST_SIZE, 1), first - 1);
}

export const SOURCE: readonly Command[] = [
  { usage: "list [PLACE | FIRST,LAST]", aliases: ["l"], about: "list", repeats: "bare", run: list },
  {
    usage: "echo TEXT",
    about: "echo",
    run(cx, argument) {
      const text = argument.replaceAll(/\\(.)/g, (_, letter: string) =>
        letter === "n" ? "\n" : letter === "t" ? "\t" : letter,
      );
      cx.output.push({ kind: "output", stream: "stdout", text });
    },
  },
];
