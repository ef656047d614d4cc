import type { Message } from "../../ir/message.ts";
import { quoteWords, splitArguments } from "../../project/arguments.ts";
import { readBuildOptions } from "../../project/build-options.ts";
import { splitNvccCommand, wordsOf } from "../../project/nvcc-command.ts";
import { normalizePath } from "../../project/paths.ts";
import { fileIn, type Project } from "../../project/project.ts";
import { fileTexts } from "./texts.ts";

/** A project's build as the form holds it. */
export interface TypedBuild {
  readonly units: readonly string[];
  /** Options, or a whole nvcc command, whose files are then the units. */
  readonly options: string;
  readonly unitOptions: ReadonlyMap<string, string>;
}

export function typedBuildOf({ units, options, unitOptions = {} }: Project): TypedBuild {
  const own = Object.entries(unitOptions).map(([unit, words]) => [unit, quoteWords(words)] as const);
  return { units, options: quoteWords(options), unitOptions: new Map(own) };
}

export function withTypedBuild(project: Project, typed: TypedBuild): Project | { readonly problem: Message } {
  const command = splitNvccCommand(splitArguments(typed.options.replace(/^\s*(\$ )?(\S*\/)?nvcc(\s|$)/, "")));
  if ("problem" in command) return command;
  const named = [...new Set(command.inputs.map(normalizePath))];
  const missing = named.find((path) => fileIn(project, path) === undefined);
  if (missing !== undefined) return { problem: fileTexts.message("noSuchFile", { path: missing }) };
  const units = named.length > 0 ? named : typed.units;
  if (units.length === 0) return { problem: fileTexts.message("noUnits") };

  const options = wordsOf(command.options.filter(({ name }) => name !== "-o"));
  const own = units.map((unit) => [unit, splitArguments(typed.unitOptions.get(unit) ?? "")] as const);
  for (const [, words] of own) {
    const read = readBuildOptions([...options, ...words]);
    if ("problem" in read) return read;
  }
  const given = own.filter(([, words]) => words.length > 0);
  return { files: project.files, units, options, ...(given.length > 0 && { unitOptions: Object.fromEntries(given) }) };
}
