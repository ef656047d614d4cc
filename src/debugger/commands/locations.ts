import { inLibrary, isCallable } from "../../compiler/check/model/symbols.ts";
import { debuggerTexts as text } from "../messages.ts";
import { attempt, Refusal, refuse } from "../refusal.ts";
import type { SourcePlace } from "../state.ts";
import { type CodeLocation, entryOf } from "../symbols.ts";
import type { Console } from "./console.ts";

/** "21", "+2" or "file.cu:21" as a line, and "blockSum" or "file.cu:blockSum" as a function's name. */
export function readPlace({ inferior, listing }: Console, written: string): SourcePlace | string {
  const { symbols, selected } = inferior;
  const [, file, rest] = /^(?:(.*[^:]):(?!:))?\s*(.*)$/s.exec(written)!;
  const path =
    file === undefined
      ? (listing?.file ?? selected?.file ?? symbols.mainFile)
      : symbols.file(file.replace(/^["'](.*)["']$/, "$1"));
  if (/^\d+$/.test(rest)) return { file: path, line: Number(rest) };
  return /^[+-]\d+$/.test(rest) ? { file: path, line: (selected?.line ?? listing?.last ?? 1) + Number(rest) } : rest;
}

/** With nothing written, the selected frame's line. */
export function locationsOf(cx: Console, written: string): CodeLocation[] {
  const { symbols, selected } = cx.inferior;
  const place =
    written === "" ? (selected ?? refuse("No default breakpoint location now selected.")) : readPlace(cx, written);
  if (typeof place === "string") {
    const isWritten = cx.inferior.debuggee.debugInfo.units
      .flatMap(({ host }) => host.global.declared(place))
      .some((each) => isCallable(each) && !inLibrary(each));
    if (isWritten && attempt(() => symbols.named(place)) instanceof Refusal)
      cx.say(text.message("neverCalled", { name: place }));
    return symbols.named(place).map(entryOf);
  }
  const locations = symbols.atLine(place.file, place.line);
  if (locations.length > 0) return locations;
  return refuse(
    `No line ${place.line} in ${written.includes(":") ? `file "${written.replace(/:[^:]*$/, "")}"` : "the current file"}.`,
  );
}
