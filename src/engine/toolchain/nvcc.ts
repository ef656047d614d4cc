import type { Diagnostic } from "../../ir/message.ts";
import { textOf } from "../../project/project.ts";
import { engineCatalogues } from "../catalogues.ts";
import { createRenderer } from "../render.ts";
import { checkSource } from "../run.ts";
import { fileName, say, sourceOf, stderr, stdout } from "./command.ts";
import type { Binary, Command, Execution, Printed, Session, Workspace } from "./command.ts";
import { toolchainText as text } from "./messages.ts";
import { parseOptions } from "./options.ts";
import type { GivenOption, Option } from "./options.ts";
import { requestFor, runPlainly } from "./program.ts";

const OPTIONS = {
  output: { names: ["-o", "--output-file"], value: "separate" },
  lineinfo: { names: ["-lineinfo", "--generate-line-info"] },
  hostDebug: { names: ["-g", "--debug"] },
  deviceDebug: { names: ["-G", "--device-debug"] },
  arch: { names: ["-arch", "--gpu-architecture"], value: "separate" },
  define: { names: ["-D", "--define-macro"], value: "attached" },
  run: { names: ["-run", "--run"] },
  quiet: { names: ["-w", "--disable-warnings"] },
  version: { names: ["--version", "-V"] },
  help: { names: ["--help", "-h"] },
  fastMath: { names: ["--use_fast_math", "-use_fast_math"] },
  rounding: { names: ["--fmad", "-fmad", "--ftz", "-ftz", "--prec-div", "-prec-div"], value: "separate" },
  stage: { names: ["-c", "--compile", "-dc", "-ptx", "--ptx", "-cubin", "--cubin", "-E", "-shared"] },
  // The rest change nothing that a program here can tell.
  optimize: { names: ["-O", "--optimize", "-I", "-L", "-l"], value: "attached" },
  settings: {
    names: [
      "-std",
      "--std",
      "-gencode",
      "--generate-code",
      "-code",
      "-rdc",
      "--relocatable-device-code",
      "-ccbin",
      "-x",
    ],
    value: "separate",
  },
  passedOn: {
    names: ["-Xcompiler", "-Xptxas", "--ptxas-options", "--compiler-options", "-maxrregcount"],
    value: "separate",
  },
  dialect: {
    names: [
      "--extended-lambda",
      "--expt-extended-lambda",
      "--expt-relaxed-constexpr",
      "-m64",
      "-Wno-deprecated-gpu-targets",
    ],
  },
} as const satisfies Record<string, Option>;

type Given = readonly GivenOption<keyof typeof OPTIONS>[];

const ARCHITECTURE = /^(native|all|all-major|(sm|compute)_(75|8[06789]|90|10[03]|110|12[01])[af]?)$/;
const USAGE = "nvcc [-o NAME] [-lineinfo] [-g -G] [-arch=sm_90] [-D NAME=VALUE] FILE.cu";

function fatal(reason: string): Printed {
  return stderr(`nvcc fatal   : ${reason}\n`);
}

/** In the layout of nvcc's front end, which shows the line without its indentation. */
function* printDiagnostics(
  diagnostics: readonly Diagnostic[],
  { sources, fileName: compiled }: Binary,
): Generator<Printed> {
  const render = createRenderer(engineCatalogues);
  for (const { severity, message, range, cause } of diagnostics) {
    if (cause) {
      yield say(text.message("notSupported", { line: range.line, reason: message }));
      continue;
    }
    const line = textOf({ files: sources }, range.file).split(/\r\n?|\n/)[range.line - 1] ?? "";
    const caret = `${line.slice(0, range.column - 1).replace(/[^\t]/g, " ")}^`;
    yield stderr(`${range.file}(${range.line}): ${severity}: ${render(message)}\n  ${line}\n  ${caret}\n\n`);
  }
  const errors = diagnostics.filter(({ severity, cause }) => severity === "error" && !cause).length;
  if (errors > 0)
    yield stderr(`${errors} error${errors === 1 ? "" : "s"} detected in the compilation of "${compiled}".\n`);
}

function refusal(options: Given, operands: readonly string[], output: string, workspace: Workspace): Printed[] {
  const arch = options.find(({ key, value }) => key === "arch" && !ARCHITECTURE.test(value));
  const files = say(text.message("knownFiles", { names: Object.keys(workspace.files).join(" ") }));
  const missing = operands.find((name) => sourceOf(workspace, name) === undefined);
  if (arch) return [fatal(`Unsupported gpu architecture '${arch.value}'`), say(text.message("architectures"))];
  if (operands.length === 0) return [fatal("No input files specified; use option --help for more information"), files];
  if (missing !== undefined) {
    return [stderr(`cc1plus: fatal error: ${missing}: No such file or directory\ncompilation terminated.\n`), files];
  }
  if (operands.length > 1 || options.some(({ key }) => key === "stage")) return [say(text.message("oneSource"))];
  return sourceOf(workspace, output) === undefined ? [] : [say(text.message("overwritesSource", { name: output }))];
}

function definesOf(options: Given): Record<string, string> {
  const definitions = options.filter(({ key }) => key === "define").map(({ value }) => value.split("="));
  return Object.fromEntries(definitions.map(([name, ...value]) => [name, value.length > 0 ? value.join("=") : "1"]));
}

function* run(args: readonly string[], session: Session, workspace: Workspace): Execution {
  const parsed = parseOptions(args, OPTIONS);
  if ("problem" in parsed) {
    const { problem, spelling, hint } = parsed;
    yield fatal(problem === "unknown" ? `Unknown option '${spelling}'` : `argument expected after '${spelling}'`);
    yield say(hint);
    return 1;
  }
  const { options, operands } = parsed;
  const has = (wanted: keyof typeof OPTIONS): boolean => options.some(({ key }) => key === wanted);
  if (has("help") || has("version")) {
    yield stdout(
      has("help") ? `Usage: ${USAGE}\n` : "nvcc: Warpscope's stand-in for Cuda compilation tools, release 13.0\n",
    );
    return 0;
  }

  const name = fileName(options.findLast(({ key }) => key === "output")?.value ?? "a.out");
  const refused = refusal(options, operands, name, workspace);
  yield* refused;
  if (refused.length > 0) return 1;
  if (has("deviceDebug") && has("lineinfo")) {
    yield stderr("nvcc warning : '--device-debug (-G)' overrides '--generate-line-info (-lineinfo)'\n");
  }
  const inexact = options.find(({ key }) => key === "fastMath" || key === "rounding");
  if (inexact) yield say(text.message("exactMath", { option: inexact.spelling }));

  const binary: Binary = {
    name,
    fileName: fileName(operands[0]),
    sources: { ...workspace.files },
    defines: definesOf(options),
    build: {
      deviceLines: has("lineinfo") || has("deviceDebug"),
      deviceDebug: has("deviceDebug"),
      hostDebug: has("hostDebug"),
    },
  };
  const diagnostics = checkSource(requestFor(binary));
  yield* printDiagnostics(
    diagnostics.filter(({ severity }) => severity === "error" || !has("quiet")),
    binary,
  );
  if (diagnostics.some(({ severity }) => severity === "error")) return 2;
  session.binaries.set(name, binary);
  return has("run") ? yield* runPlainly(binary, [], session, workspace) : 0;
}

export const nvcc: Command = { usage: USAGE, about: text.message("aboutNvcc"), run };
