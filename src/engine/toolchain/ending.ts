import { describeMissingFile } from "../missing-files.ts";
import type { RunResult } from "../result.ts";
import { say, stderr, stdout } from "./command.ts";
import type { Printed } from "./command.ts";
import { explained, isError } from "./compiler-output.ts";
import { toolchainText as text } from "./messages.ts";

/** As a shell reports a program that Ctrl-C has ended. */
const STOPPED_STATUS = 130;

export function programOutput(result: RunResult): Printed[] {
  return [...(result.stderr ? [stderr(result.stderr)] : []), ...(result.stdout ? [stdout(result.stdout)] : [])];
}

/** Why a run that a real machine would not have ended here is over. */
export function unfinished({ status, diagnostics, sourceFiles }: RunResult): Printed[] {
  const reasons = diagnostics.filter(isError).flatMap((error) => explained(error, sourceFiles));
  return status === "deadlock" ? [...reasons, say(text.message("hangs"))] : reasons;
}

export function missingFiles(result: RunResult): Printed[] {
  return result.missingFiles.map((file) => say(describeMissingFile(file)));
}

export function exitStatus({ exitCode }: RunResult): number {
  return exitCode ?? STOPPED_STATUS;
}
