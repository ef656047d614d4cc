import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { say } from "./text.ts";

type Defines = Readonly<Record<string, string>>;

export function wholeNumber(text: string): number {
  const value = text.trim() === "" ? NaN : Number(text);
  if (!Number.isSafeInteger(value) || value < 0) throw new InvalidArgumentError(say("notWholeNumber"));
  return value;
}

export function addDefine(text: string, earlier: Defines | undefined): Defines {
  const match = /^([A-Za-z_]\w*(?:\([^)]*\))?)(?:=(.*))?$/s.exec(text);
  if (!match) throw new InvalidArgumentError(say("notMacro"));
  return { ...earlier, [match[1]]: match[2] ?? "1" };
}

export function readSource(file: string): string | Error {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    return error as Error;
  }
}

/** Reads what `file` includes from beside it, and adds each text to `sources`. */
export function readerBeside(file: string, sources: Map<string, string>): (path: string) => string | undefined {
  return (path) => {
    const beside = resolve(dirname(file), path);
    const text = statSync(beside, { throwIfNoEntry: false })?.isFile() ? readSource(beside) : undefined;
    if (typeof text !== "string") return undefined;
    sources.set(path, text);
    return text;
  };
}
