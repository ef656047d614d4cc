import { refuse } from "../refusal.ts";
import { type Command, type Console, firstWord, integerArgument } from "./console.ts";
import { printVariables } from "./info.ts";
import { numberedFrameText, printSourceLine } from "./places.ts";

/** How many frames `backtrace` shows. A runaway recursion has thousands. */
const MOST_FRAMES = 500;

function select(cx: Console, level: number): void {
  const { inferior } = cx;
  const activation = inferior.stack(level + 1)[level] ?? refuse(`No frame at level ${level}.`);
  inferior.level = level;
  cx.print(numberedFrameText(inferior, activation, level));
  printSourceLine(cx, activation);
}

function depthOf({ inferior }: Console): number {
  return inferior.stack().length || refuse("No stack.");
}

function climb(cx: Console, argument: string, direction: 1 | -1): void {
  const top = depthOf(cx) - 1;
  const { level } = cx.inferior;
  if (argument === "" && level === (direction > 0 ? top : 0))
    refuse(
      direction > 0
        ? "Initial frame selected; you cannot go up."
        : "Bottom (innermost) frame selected; you cannot go down.",
    );
  select(cx, Math.min(Math.max(level + direction * integerArgument(cx, argument, 1), 0), top));
}

function backtrace(cx: Console, argument: string): void {
  const { inferior } = cx;
  const depth = depthOf(cx);
  const [word, rest] = firstWord(argument);
  const isFull = word === "full" || word === "-full";
  const count = integerArgument(cx, isFull ? rest : argument, MOST_FRAMES);
  const first = count < 0 ? Math.max(depth + count, 0) : 0;
  for (const [at, activation] of inferior
    .stack(count < 0 ? depth : count)
    .slice(first)
    .entries()) {
    cx.print(numberedFrameText(inferior, activation, first + at));
    if (isFull) printVariables(cx, activation, "locals", " ".repeat(8));
  }
  if (count >= 0 && count < depth) cx.print("(More stack frames follow...)");
}

export const STACK: readonly Command[] = [
  { usage: "backtrace [full] [N]", aliases: ["bt", "where"], about: "backtrace", run: backtrace },
  {
    usage: "frame [N]",
    aliases: ["f"],
    about: "frame",
    run(cx, argument) {
      depthOf(cx);
      select(cx, integerArgument(cx, argument, cx.inferior.level));
    },
  },
  { usage: "up [N]", about: "up", repeats: "same", run: (cx, argument) => climb(cx, argument, 1) },
  { usage: "down [N]", about: "down", repeats: "same", run: (cx, argument) => climb(cx, argument, -1) },
];
