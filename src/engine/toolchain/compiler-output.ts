// The compiler's and the linker's messages, laid out as nvcc, gcc and ld lay them out.
import type { Diagnostic } from "../../ir/message.ts";
import { spellLine } from "../../ir/places.ts";
import type { Language } from "../../project/paths.ts";
import { engineCatalogues } from "../catalogues.ts";
import { createRenderer } from "../render.ts";
import { type Printed, say, stderr } from "./command.ts";
import { toolchainText as text } from "./messages.ts";

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";

export const isFromLinker = ({ message }: Diagnostic): boolean => message.key.startsWith("linker:");

function notesOf({ notes }: Diagnostic, files: readonly string[]): Printed[] {
  return notes.map(({ message, range }) =>
    say(range && !range.library ? text.message("atLine", { line: spellLine(range, files), reason: message }) : message),
  );
}

/** As Warpscope's own lines. `files` are the program's. */
export function explained(diagnostic: Diagnostic, files: readonly string[]): Printed[] {
  const { range, message } = diagnostic;
  return [
    say(text.message("atLine", { line: spellLine(range, files), reason: message })),
    ...notesOf(diagnostic, files),
  ];
}

/** Of one unit. nvcc's own front end reads a .cu file, and gcc the others. */
export function compilerOutput(
  diagnostics: readonly Diagnostic[],
  sources: ReadonlyMap<string, string>,
  unit: string,
  language: Language,
): Printed[] {
  const render = createRenderer(engineCatalogues);
  const files = [...sources.keys()];
  const printed = diagnostics.flatMap((diagnostic) => {
    const { severity, message, range, cause } = diagnostic;
    if (cause) return explained(diagnostic, files);
    const line = sources.get(range.file)?.split(/\r\n?|\n/)[range.line - 1] ?? "";
    const caret = `${line.slice(0, range.column - 1).replace(/[^\t]/g, " ")}^`;
    const said = `${severity}: ${render(message)}`;
    const laidOut =
      language === "cuda"
        ? `${range.file}(${range.line}): ${said}\n  ${line}\n  ${caret}\n\n`
        : `${range.file}:${range.line}:${range.column}: ${said}\n${`${range.line}`.padStart(5)} | ${line}\n      | ${caret}\n`;
    return [stderr(laidOut), ...notesOf(diagnostic, files)];
  });
  const errors = diagnostics.filter((each) => isError(each) && !each.cause).length;
  if (errors === 0 || language !== "cuda") return printed;
  return [...printed, stderr(`${errors} error${errors === 1 ? "" : "s"} detected in the compilation of "${unit}".\n`)];
}

/** What the real tools print for it, if they notice it at all. */
function linkerLine({ message: { key, args }, range, notes }: Diagnostic): string | undefined {
  const place = `/usr/bin/ld: ${range.file}:${range.line}`;
  if (notes.some(({ message }) => message.key === "linker:needsRelocatable"))
    return `ptxas fatal   : Unresolved extern function '${args?.name}'`;
  const lines: Readonly<Record<string, string>> = {
    "linker:noMain": "/usr/bin/ld: in function `_start': undefined reference to `main'",
    "linker:undefinedReference": `${place}: undefined reference to \`${args?.name}'`,
    "linker:notLinked": `${place}: undefined reference to \`${args?.name}'`,
    "linker:multipleDefinition": `${place}: multiple definition of \`${args?.name}'; ${args?.first}: first defined here`,
  };
  return lines[key];
}

/** The linker's lines, and then Warpscope's explanation of each. */
export function linkerOutput(errors: readonly Diagnostic[], files: readonly string[]): Printed[] {
  const lines = errors.flatMap((error) => linkerLine(error) ?? []);
  if (lines.some((line) => line.includes("/ld:"))) lines.push("collect2: error: ld returned 1 exit status");
  return [...lines.map((line) => stderr(`${line}\n`)), ...errors.flatMap((error) => explained(error, files))];
}
