import { refuse } from "../refusal.ts";
import type { SourcePlace } from "../state.ts";
import { baseName } from "../symbols.ts";
import type { Command, Console } from "./console.ts";
import { readPlace } from "./locations.ts";

const LIST_SIZE = 10;

function show(cx: Console, file: string, first: number, wantedLast: number = first + LIST_SIZE - 1): void {
  const { symbols } = cx.inferior;
  const { length } = symbols.linesOf(file);
  if (first > length) refuse(`Line number ${first} out of range; "${baseName(file)}" has ${length} lines.`);
  const last = Math.min(wantedLast, length);
  for (let line = first; line <= last; line++) cx.print(symbols.listed({ file, line }));
  cx.listing = { file, first, last };
}

function showAround(cx: Console, { file, line }: SourcePlace): void {
  show(cx, file, Math.max(line - LIST_SIZE / 2, 1));
}

function lineOf(cx: Console, written: string): SourcePlace {
  const place = readPlace(cx, written);
  if (typeof place !== "string") return place;
  const [{ file, openingLine }] = cx.inferior.symbols.named(place);
  return { file, line: openingLine };
}

function list(cx: Console, argument: string): void {
  const { listing } = cx;
  const [, from, to] = /^([^,(<]*),([^,]*)$/.exec(argument)?.map((part) => part.trim()) ?? [];
  if (from) {
    const { file, line } = lineOf(cx, from);
    return show(cx, file, Math.max(line, 1), to ? lineOf(cx, to).line : undefined);
  }
  if (to) {
    const { file, line } = lineOf(cx, to);
    return show(cx, file, Math.max(line - LIST_SIZE + 1, 1), line);
  }
  if (argument === ".") return showAround(cx, cx.inferior.selected ?? lineOf(cx, "main"));
  if (!["", "+", "-"].includes(argument)) return showAround(cx, lineOf(cx, argument));
  if (!listing) return showAround(cx, lineOf(cx, "main"));
  const { file, first, last, around } = listing;
  if (argument !== "-") return around ? showAround(cx, { file, line: first }) : show(cx, file, last + 1);
  if (first === 1) refuse(`Already at the start of ${baseName(file)}.`);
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
