import { inLibrary, isCallable } from "../../compiler/check/model/symbols.ts";
import type { SourceLine } from "../../ir/source.ts";
import { debuggerTexts as text } from "../messages.ts";
import { refuse } from "../refusal.ts";
import { type CodeLocation, entryOf, filesNamed, type UserFunction } from "../symbols.ts";
import type { Console } from "./console.ts";

const LINE = /^[+-]?\d+$/;

const unquoted = (written: string): string => written.trim().replace(/^(["'])(.*)\1$/s, "$2");

// place = (file ":")? (line | "+" lines | "-" lines | function). Quotes may enclose either part, or the whole.
function partsOf(written: string): [file: string | undefined, rest: string] {
  const whole = /^("[^"]*"|'[^']*')$/.test(written) ? unquoted(written) : written;
  const [, file, rest] = /^(?:(.*[^:]):(?!:))?(.*)$/s.exec(whole)!;
  return [file && unquoted(file), unquoted(rest)];
}

export function namesFunction(written: string): boolean {
  return !LINE.test(partsOf(written)[1]);
}

/** The file that a bare line number is in: the one last listed or stopped in, or at first that of `main`. */
export function currentFile({ inferior, listing }: Console): string {
  return listing?.file ?? inferior.selected?.file ?? inferior.symbols.mainFile;
}

/** "blockSum" or "file.cu:blockSum". Static functions of several units may share a name. */
export function functionsAt(cx: Console, written: string): UserFunction[] {
  const { symbols, debuggee } = cx.inferior;
  const [file, name] = partsOf(written);
  const files = file === undefined ? symbols.files : filesNamed(symbols.files, file);
  const named = symbols.named(name);
  const found = named.filter((each) => files.includes(each.file));
  if (found.length > 0) return found;
  const isDeclared = debuggee.debugInfo.units
    .flatMap(({ host }) => host.global.declared(name))
    .some((each) => isCallable(each) && !inLibrary(each));
  if (isDeclared && named.length === 0) cx.say(text.message("neverCalled", { name }));
  return refuse(`Function "${name}" not defined${file === undefined ? "" : ` in "${file}"`}.`);
}

/** "21", "+2" or "file.cu:21". Files in several folders may share a name. */
export function linesAt(cx: Console, written: string, defaultFile: string = currentFile(cx)): SourceLine[] {
  const { symbols, selected } = cx.inferior;
  const [named, number] = partsOf(written);
  if (named === undefined && /^[+-]/.test(number)) {
    const from = selected ?? { file: defaultFile, line: cx.listing?.last ?? 1 };
    return [{ file: from.file, line: from.line + Number(number) }];
  }
  const files = named === undefined ? [defaultFile] : filesNamed(symbols.files, named);
  return files.map((file) => ({ file, line: Number(number) }));
}

/** With nothing written, the selected frame's line. */
export function locationsOf(cx: Console, written: string): CodeLocation[] {
  const { symbols, selected } = cx.inferior;
  if (written !== "" && namesFunction(written)) return functionsAt(cx, written).map(entryOf);
  const lines =
    written === "" ? [selected ?? refuse("No default breakpoint location now selected.")] : linesAt(cx, written);
  const locations = lines.flatMap((line) => symbols.atLine(line));
  if (locations.length > 0) return locations;
  const [file] = partsOf(written);
  return refuse(`No line ${lines[0].line} in ${file === undefined ? "the current file" : `file "${file}"`}.`);
}
