// A place is a line of one of the user's files. Two files have the same line numbers, so nothing compares lines alone.
import { defineCatalogue, type Message, type MessageArgument } from "./message.ts";
import type { Program } from "./program.ts";
import type { SourceLine } from "./source.ts";

export const placeTexts = defineCatalogue("place", () => ({
  inFile: "{{line}} of {{file}}",
}));

/** Without whatever else a range holds. */
export const placeOf = ({ file, line }: SourceLine): SourceLine => ({ file, line });

export function samePlace(a: Partial<SourceLine> | undefined, b: Partial<SourceLine> | undefined): boolean {
  return a?.line === b?.line && a?.file === b?.file;
}

export function hasPlace(places: readonly SourceLine[], place: Partial<SourceLine> | undefined): boolean {
  return places.some((each) => samePlace(each, place));
}

export const placeKey = (place: SourceLine | undefined): string => (place ? `${place.file}:${place.line}` : "");

/** By file, then by line. */
export function comparePlaces(a: SourceLine, b: SourceLine): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

/** Each once, in the order given. */
export function distinctPlaces(places: readonly SourceLine[]): SourceLine[] {
  return [...new Map(places.map((place) => [placeKey(place), placeOf(place)])).values()];
}

/** The user's files that a program's code and variables come from. */
export function filesOf({ functions, globals }: Program): string[] {
  return [...new Set([...functions, ...globals].flatMap(({ range }) => (range.library ? [] : range.file)))];
}

/** As few of the path's last steps as tell it from the other files: "grid.cuh", or "cpu/grid.h" beside "gpu/grid.h". */
export function shortFileName(file: string, files: readonly string[]): string {
  const steps = file.split("/");
  const endings = steps.map((_, count) => steps.slice(-count - 1).join("/"));
  return endings.find((ending) => !files.some((other) => other !== file && `/${other}`.endsWith(`/${ending}`))) ?? file;
}

/**
 * What follows the word "line" in a sentence: "12", or "12 of grid.cuh" if the program has another file.
 * `files` are the program's, as `RunResult.sourceFiles` gives them.
 */
export function spellLine({ file, line }: SourceLine, files: readonly string[]): MessageArgument {
  return files.every((other) => other === file) ? line : lineInFile({ file: shortFileName(file, files), line });
}

/** "grid.cuh:12", for where there is little room. Nothing if the program has no other file. */
export function shortPlace({ file, line }: SourceLine, files: readonly string[]): string | undefined {
  return files.every((other) => other === file) ? undefined : `${shortFileName(file, files)}:${line}`;
}

/** For code that does not know the program's files. Its message must pass through `spellLinesIn`. */
export function lineInFile({ file, line }: SourceLine): Message {
  return placeTexts.message("inFile", { file, line });
}

/** Gives each `lineInFile` within a message the wording of `spellLine`. */
export function spellLinesIn({ key, args }: Message, files: readonly string[]): Message {
  const spell = (value: MessageArgument): MessageArgument => {
    if (typeof value !== "object") return value;
    if (value.key !== `${placeTexts.name}:inFile`) return spellLinesIn(value, files);
    return spellLine({ file: String(value.args?.file), line: Number(value.args?.line) }, files);
  };
  return { key, args: args && Object.fromEntries(Object.entries(args).map(([name, value]) => [name, spell(value)])) };
}
