import type { Message } from "../../ir/message.ts";
import { buildTexts } from "../../project/messages.ts";
import { say, stderr, stdout } from "./command.ts";
import type { Command, Execution, Printed, Session, Workspace } from "./command.ts";
import { exitStatus, missingFiles } from "./ending.ts";
import { toolchainText as text } from "./messages.ts";
import { parseOptions } from "./options.ts";
import type { GivenOption } from "./options.ts";
import { missingProgramHint, runBinary } from "./program.ts";
import { DEFAULT_PRINT_LIMIT, sanitizerReport } from "./sanitizer-report.ts";
import { SANITIZER_CHOICES as CHOICES, SANITIZER_OPTIONS as OPTIONS } from "./tool-options.ts";

type Given = readonly GivenOption<keyof typeof OPTIONS>[];

const USAGE =
  "compute-sanitizer [--tool TOOL] [--leak-check full] [--racecheck-report analysis|hazard|all] " +
  "[--print-limit N] [--error-exitcode N] ./NAME [ARGS]";
const FAILURE = 255;

function misuse(complaint: string, hint: Message): Printed[] {
  return [
    stderr(`${complaint}\nUsage: compute-sanitizer [options] [your-program] [your-program-options]\n`),
    say(hint),
  ];
}

function invalidValue(options: Given): Printed[] {
  if (options.filter(({ key }) => key === "tool").length > 1) {
    return misuse("option '--tool' cannot be specified more than once", text.message("oneTool"));
  }
  for (const { key, spelling: option, value } of options) {
    const choices: readonly string[] | undefined = key in CHOICES ? CHOICES[key as keyof typeof CHOICES] : undefined;
    if (choices ? choices.includes(value) : /^\d+$/.test(value)) continue;
    const hint = choices
      ? buildTexts.message("knownValues", { option, values: choices.join(", ") })
      : buildTexts.message("needsNumber", { option });
    return misuse(`the argument for option '${option}' is invalid`, hint);
  }
  return [];
}

function* run(args: readonly string[], session: Session, workspace: Workspace): Execution {
  const parsed = parseOptions(args, OPTIONS, true);
  if ("problem" in parsed) {
    const { problem, spelling, hint } = parsed;
    yield* misuse(
      problem === "unknown"
        ? `unrecognised option '${spelling}'`
        : `the required argument for option '${spelling}' is missing`,
      hint,
    );
    return FAILURE;
  }
  const { options, operands } = parsed;
  const given = (wanted: keyof typeof OPTIONS): string | undefined =>
    options.findLast(({ key }) => key === wanted)?.value;
  const choice = <Key extends keyof typeof CHOICES>(key: Key): (typeof CHOICES)[Key][number] =>
    (given(key) ?? CHOICES[key][0]) as (typeof CHOICES)[Key][number];
  if (given("help") !== undefined || args.length === 0) {
    yield stdout(`Usage: ${USAGE}\n`);
    return 0;
  }
  const invalid = invalidValue(options);
  yield* invalid;
  if (invalid.length > 0) return FAILURE;

  const [path = "app", ...programArgs] = operands;
  const binary = operands.length > 0 ? session.folder.binaryAt(path) : undefined;
  if (!binary) {
    yield stdout(
      "========= COMPUTE-SANITIZER\n========= Target application doesn't exist or is not a valid executable\n",
    );
    yield missingProgramHint(path, session, workspace);
    return 1;
  }
  const tool = choice("tool");
  const leakCheck = choice("leakCheck") === "full";
  const misplaced = programArgs.find((arg) =>
    Object.values(OPTIONS).some(({ names }) => names[0] === arg.split("=")[0]),
  );
  if (misplaced) yield say(text.message("optionsFirst", { option: misplaced, name: path }));
  if (leakCheck && tool !== "memcheck") yield say(text.message("leakCheckIsMemcheck", { tool }));

  const result = yield* runBinary(binary, programArgs, tool, session, workspace);
  const { printed, errors } = sanitizerReport(result, {
    tool,
    leakCheck,
    program: binary.name,
    build: binary.build,
    backtrace: choice("backtrace"),
    racecheckReport: choice("racecheckReport"),
    printLimit: Number(given("printLimit") ?? DEFAULT_PRINT_LIMIT),
  });
  yield* printed;
  yield* missingFiles(result);
  return exitStatus(result) || (errors > 0 ? Number(given("errorExitCode") ?? 0) % 256 : 0);
}

export const computeSanitizer: Command = { usage: USAGE, about: text.message("aboutSanitizer"), run };
