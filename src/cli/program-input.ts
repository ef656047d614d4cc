// From the words of `run` or `gdb` to what the engine takes.
import type { RunOptions, RunRequest } from "../engine/result.ts";
import { printable } from "../ir/printable.ts";
import { type BadOptions, readBuildOptions } from "../project/build-options.ts";
import { MOST_FILES } from "../project/limits.ts";
import { languageOf } from "../project/paths.ts";
import { contentOf, type FileContent, textOf } from "../project/project.ts";
import { diskFor, readSource } from "./disk.ts";
import type { ProgramFlags, ProgramWords } from "./program-command.ts";
import { render, say } from "./text.ts";

export interface ProgramInput {
  readonly request: RunRequest;
  readonly options: RunOptions;
  readonly writtenMain?: { readonly file: string; readonly text: string };
}

/** Why nothing could be compiled. */
export interface Refusal {
  readonly status: "compile-error" | "unsupported" | "limit";
  readonly file: string;
  readonly message: string;
  readonly exitStatus: number;
}

export function readOrRefuse(file: string): FileContent | Refusal {
  try {
    return contentOf(readSource(file));
  } catch (error) {
    const message = say("unreadable", { file, reason: (error as Error).message });
    return { status: "compile-error", file, message, exitStatus: 2 };
  }
}

export const isRefusal = (value: object | string): value is Refusal =>
  typeof value === "object" && "exitStatus" in value;

export function complain({ message, exitStatus }: Refusal): void {
  process.stderr.write(`warpscope: ${printable(message)}\n`);
  process.exitCode = exitStatus;
}

/** The program sees the variables that are meant for CUDA, and none of the others, which may hold secrets. */
function cudaVariables(): Record<string, string> {
  const names = Object.keys(process.env).filter((name) => name.startsWith("CUDA_"));
  return Object.fromEntries(names.map((name) => [name, process.env[name] ?? ""]));
}

export async function programInput(words: ProgramWords, flags: ProgramFlags): Promise<ProgramInput | Refusal> {
  const { files: units, args } = words;
  const refuse = (status: Refusal["status"], message: string, file = units[0]): Refusal => ({
    status,
    file,
    message,
    exitStatus: 1,
  });
  const refuseOptions = ({ cause, problem }: BadOptions): Refusal => refuse(cause ?? "compile-error", render(problem));
  const build = words.badOption ?? readBuildOptions(words.options);
  if ("problem" in build) return refuseOptions(build);
  if (units.length > MOST_FILES) return refuse("limit", say("tooManyFiles", { most: MOST_FILES }));
  const other = build.language ? undefined : units.find((unit) => !languageOf(unit));
  if (other !== undefined && units.length > 1) return refuse("compile-error", say("notSource", { file: other }), other);

  const files: Record<string, FileContent> = Object.create(null);
  for (const unit of units) {
    const content = readOrRefuse(unit);
    if (isRefusal(content)) return content;
    files[unit] = content;
  }
  // A file by itself is CUDA unless its name says otherwise.
  const project = { files, units, options: other === undefined ? words.options : ["-x", "cu", ...words.options] };
  const { seed, maxSteps, timeout } = flags;
  const request = { project, args, seed, maxSteps, timeout, environment: cudaVariables() };
  const options = { disk: diskFor(units), onInternalError: process.env.WARPSCOPE_DEBUG ? console.error : undefined };
  const written = flags.writeMain && (await import("../main-writer/write-main.ts")).writeMain(request, options);
  if (!written) return { request, options };

  const writtenMain = { file: written.file, text: textOf(written.project, written.file) };
  process.stderr.write(`${say("wroteMain", writtenMain)}\n\n${printable(writtenMain.text.trimEnd())}\n\n`);
  return { request: { ...request, project: written.project }, options, writtenMain };
}
