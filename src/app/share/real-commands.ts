import { quote } from "shell-quote";
import type { RunRequest, Tool } from "../../engine/result.ts";
import { firstFile, textOf } from "../../project/project.ts";

export const INPUT_FILE = "input.txt";
const TOOLS: readonly Tool[] = ["memcheck", "racecheck", "synccheck", "initcheck"];
const HEADING = "// To build and check this program on a machine with an NVIDIA GPU:";

/** nvcc goes by the extension, and would take a leading dash for an option. */
export function cudaFileName(fileName = ""): string {
  const stem = fileName
    .replace(/\.\w*$/, "")
    .replace(/[^\p{L}\p{N}_.-]+/gu, "_")
    .replace(/^[-._]+/, "");
  return `${stem || "main"}.cu`;
}

/** What does on a real GPU what Run does here. compute-sanitizer takes one tool at a time. */
export function realCommands({ project, tool = "all", args = [], stdin }: RunRequest): string[] {
  const program = `${quote(["./app", ...args])}${stdin ? ` < ${INPUT_FILE}` : ""}`;
  const checks = TOOLS.filter((name) => tool === "all" || tool === name).map(
    (name) => `compute-sanitizer --tool ${name}${name === "memcheck" ? " --leak-check full" : ""} ${program}`,
  );
  return [`nvcc -arch=native -lineinfo -o app ${cudaFileName(firstFile(project))}`, program, ...checks];
}

/** The commands go at the end, so that line numbers stay, and replace those of an earlier download. */
export function withCommands(request: RunRequest): string {
  const source = textOf(request.project, firstFile(request.project)).replace(
    new RegExp(`\\n${HEADING}\\n(//   .*\\n)+$`),
    "",
  );
  const lines = realCommands(request).flatMap((command) => command.split(/[\r\n]/));
  return `${source.replace(/\n?$/, "\n")}\n${HEADING}\n${lines.map((line) => `//   ${line}\n`).join("")}`;
}
