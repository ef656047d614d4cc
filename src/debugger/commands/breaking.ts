import { samePlace } from "../../ir/places.ts";
import type { Breakpoint } from "../control/breakpoints.ts";
import { Watch } from "../control/watch.ts";
import { hex } from "../expressions/probe.ts";
import { demangled } from "../expressions/type-names.ts";
import { debuggerTexts as text } from "../messages.ts";
import { refuse } from "../refusal.ts";
import { addressAt, type CodeLocation, paddedAddress, type UserFunction } from "../symbols.ts";
import { type Command, type Console, firstWord, integerArgument, numberList } from "./console.ts";
import { locationsOf, namesFunction } from "./locations.ts";

const STUB_OFFSET = 0x7ffddb7a0000n - 0x555555560000n;

/** nvcc leaves a function of the same name on the host, with only its opening and closing lines. */
function stubOf({ function: owner, index }: CodeLocation, line: number): CodeLocation {
  return { function: { ...owner, address: owner.address - STUB_OFFSET }, index, file: owner.file, line };
}

function withCondition(argument: string): [subject: string, condition: string | undefined] {
  const [, subject, condition] = /^((?:"[^"]*"|'[^']*'|[^"'])*?|.*?)(?:(?:^|\s+)if(?![\w.-])\s*(.*))?$/s.exec(
    argument,
  )!;
  return [subject, condition === "" ? refuse("Argument required (boolean expression).") : condition];
}

/** A condition must compile wherever the breakpoint is. */
function checkCondition(
  { inferior }: Console,
  condition: string | undefined,
  locations: readonly CodeLocation[],
): void {
  if (condition === undefined) return;
  for (const point of locations.length > 0 ? locations : [inferior.selected])
    inferior.expressions.read(condition, point);
}

export function setBreakpoint(cx: Console, argument: string, temporary: boolean): void {
  const { inferior } = cx;
  const [place, condition] = withCondition(argument);
  const locations = locationsOf(cx, place);
  checkCondition(cx, condition, locations);
  const [first] = locations;
  const isUnloaded = !inferior.stop && locations.every((each) => each.function.code.side === "device");
  const byName = place !== "" && namesFunction(place);
  const { number } = inferior.breakpoints.add({ temporary, locations, condition, withStub: isUnloaded && byName });
  const shown = isUnloaded ? stubOf(first, byName ? first.function.openingLine : first.function.closingLine) : first;
  const where =
    locations.length > 1
      ? `${byName ? place : inferior.symbols.placeText(first)}. (${locations.length} locations)`
      : `file ${inferior.symbols.nameOf(shown.file)}, line ${shown.line}.`;
  cx.print(
    `${temporary ? "Temporary breakpoint" : "Breakpoint"} ${number} at ${hex(addressAt(shown.function, shown.index))}: ${where}`,
  );
  if (byName || locations.length > 1 || shown.line === first.line || cx.hasExplainedStubs) return;
  cx.hint(text.message("stubLine", { line: first.line }));
  cx.hasExplainedStubs = true;
}

function setWatchpoint(cx: Console, argument: string): void {
  const { symbols, expressions, breakpoints } = cx.inferior;
  const [written, condition] = withCondition(argument);
  const expression = written.replace(/^-l(ocation)?\s+/, "") || refuse("Argument required (expression to compute).");
  const watch = new Watch(symbols, expressions, expression, cx.inferior.probe(), expression !== written);
  checkCondition(cx, condition, []);
  cx.print(
    `Hardware watchpoint ${breakpoints.add({ temporary: false, locations: [], watch, condition }).number}: ${expression}`,
  );
}

function chosen({ inferior: { breakpoints } }: Console, argument: string): readonly Breakpoint[] {
  const numbers = argument.replace(/^b(r(e(a(k(points?)?)?)?)?)?\b\s*/, "");
  return numbers === "" ? breakpoints.all : numberList(numbers).map((number) => breakpoints.numbered(number));
}

function numberedFirst(cx: Console, argument: string): [breakpoint: Breakpoint, rest: string] {
  const [word, rest] = firstWord(argument || refuse("Argument required (breakpoint number)."));
  return [
    /^\d+$/.test(word)
      ? cx.inferior.breakpoints.numbered(Number(word))
      : refuse(`Bad breakpoint argument: '${argument}'`),
    rest,
  ];
}

function signature({ code, symbol }: UserFunction): string {
  return code.name === "main" ? "main" : `${code.name}(${symbol.type.parameters.map(demangled).join(", ")})`;
}

function locationColumns({ inferior }: Console, location: CodeLocation): string {
  const { function: owner, index } = location;
  return `${paddedAddress(addressAt(owner, index))} in ${signature(owner)} at ${inferior.symbols.placeText(location)}`;
}

function breakpointRows(cx: Console, breakpoint: Breakpoint): string[] {
  const { number, temporary, enabled, locations, watch, withStub, condition, ignore } = breakpoint;
  const listed = withStub ? [stubOf(locations[0], locations[0].function.openingLine), ...locations] : locations;
  const row = (name: string, type: string, fate: string, state: string, rest: string): string =>
    `${name.padEnd(7)} ${type.padEnd(14)} ${fate.padEnd(4)} ${state.padEnd(3)} ${rest}`;
  const what = watch
    ? " ".repeat(19) + watch.text
    : listed.length > 1
      ? "<MULTIPLE>".padEnd(19)
      : locationColumns(cx, listed[0]);
  const hits = cx.inferior.hits(breakpoint);
  return [
    row(`${number}`, watch ? "hw watchpoint" : "breakpoint", temporary ? "del" : "keep", enabled ? "y" : "n", what),
    ...(condition === undefined ? [] : [`\tstop only if ${condition}`]),
    ...(hits === 0 ? [] : [`\tbreakpoint already hit ${hits} time${hits === 1 ? "" : "s"}`]),
    ...(ignore === 0 ? [] : [`\tignore next ${ignore} hits`]),
    ...(listed.length > 1 ? listed : []).map((each, at) =>
      row(`${number}.${at + 1}`, "", "", withStub && at === 0 ? "n" : enabled ? "y" : "y-", locationColumns(cx, each)),
    ),
  ];
}

export function printBreakpoints(cx: Console, argument: string, watchpointsOnly: boolean): void {
  const listed = chosen(cx, argument).filter(({ watch }) => watch || !watchpointsOnly);
  if (listed.length === 0) return cx.print(watchpointsOnly ? "No watchpoints." : "No breakpoints or watchpoints.");
  cx.print(
    "Num     Type           Disp Enb Address            What",
    ...listed.flatMap((each) => breakpointRows(cx, each)),
  );
}

export const BREAKING: readonly Command[] = [
  {
    usage: "break [PLACE] [if CONDITION]",
    aliases: ["b"],
    about: "break",
    run: (cx, argument) => setBreakpoint(cx, argument, false),
  },
  { usage: "tbreak [PLACE] [if CONDITION]", about: "tbreak", run: (cx, argument) => setBreakpoint(cx, argument, true) },
  { usage: "watch [-l] EXPRESSION [if CONDITION]", about: "watch", run: setWatchpoint },
  {
    usage: "condition N [CONDITION]",
    about: "condition",
    run(cx, argument) {
      const [breakpoint, rest] = numberedFirst(cx, argument);
      const condition = rest || undefined;
      checkCondition(cx, condition, breakpoint.locations);
      breakpoint.condition = condition;
      if (!condition && cx.interactive) cx.print(`Breakpoint ${breakpoint.number} now unconditional.`);
    },
  },
  {
    usage: "ignore N COUNT",
    about: "ignore",
    run(cx, argument) {
      const [breakpoint, rest] = numberedFirst(cx, argument);
      const count = Math.max(
        integerArgument(cx, rest || refuse("Second argument (specified ignore-count) is missing."), 0),
        0,
      );
      breakpoint.ignore = count;
      if (!cx.interactive) return;
      if (count === 0) cx.print(`Will stop next time breakpoint ${breakpoint.number} is reached.`);
      else
        cx.print(
          `Will ignore next ${count === 1 ? "crossing" : `${count} crossings`} of breakpoint ${breakpoint.number}.`,
        );
    },
  },
  {
    usage: "delete [N...]",
    aliases: ["d"],
    about: "delete",
    run: (cx, argument) => cx.inferior.breakpoints.remove(chosen(cx, argument)),
  },
  {
    usage: "clear [PLACE]",
    about: "clear",
    run(cx, argument) {
      const { breakpoints } = cx.inferior;
      const wanted = locationsOf(cx, argument);
      const found = breakpoints.all.filter(({ locations }) =>
        locations.some((each) => wanted.some((other) => each.function === other.function && samePlace(each, other))),
      );
      if (found.length === 0) refuse(argument === "" ? "No breakpoint at this line." : `No breakpoint at ${argument}.`);
      breakpoints.remove(found);
      if (cx.interactive)
        cx.print(
          `Deleted breakpoint${found.length > 1 ? "s" : ""} ${found.map(({ number }) => `${number} `).join("")}`,
        );
    },
  },
  {
    usage: "enable [N...]",
    aliases: ["en"],
    about: "enable",
    run: (cx, argument) => cx.inferior.breakpoints.enable(chosen(cx, argument), true),
  },
  {
    usage: "disable [N...]",
    aliases: ["dis"],
    about: "disable",
    run: (cx, argument) => cx.inferior.breakpoints.enable(chosen(cx, argument), false),
  },
];
