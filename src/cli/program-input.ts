import { readFileSync, statSync } from "node:fs";
import { InvalidArgumentError } from "commander";
import type { Disk } from "../engine/result.ts";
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

function readIfFile(path: string): Uint8Array | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
}

export const disk: Disk = { readSource: readIfFile, readData: () => undefined };
