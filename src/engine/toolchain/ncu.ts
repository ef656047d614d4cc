import type { Message } from "../../ir/message.ts";
import type { Launch } from "../../machine/views.ts";
import { profileTexts } from "../../profiler/messages.ts";
import { Profiler } from "../../profiler/profiler.ts";
import { buildTexts } from "../../project/messages.ts";
import { type Command, type Execution, say, type Session, stdout, type Workspace } from "./command.ts";
import { exitStatus, missingFiles, programOutput, unfinished } from "./ending.ts";
import { toolchainText as text } from "./messages.ts";
import { launchReport, type NcuChoices, ncuMetrics, type SectionName, SECTIONS } from "./ncu-report.ts";
import { type GivenOption, parseOptions } from "./options.ts";
import { missingProgramHint, runBinary } from "./program.ts";
import { NCU_OPTIONS as OPTIONS } from "./tool-options.ts";

type Given = readonly GivenOption<keyof typeof OPTIONS>[];

const USAGE = "ncu [--metrics NAME,...] [--section NAME] [-k KERNEL] [-s SKIP] [-c COUNT] ./NAME [ARGS]";
const PROCESS = 1000;
const FAILURE = 1;
const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];

const valuesOf = (options: Given, wanted: keyof typeof OPTIONS): string[] =>
  options.filter(({ key }) => key === wanted).map(({ value }) => value);

/** Absent for a pattern that is no regular expression. A name leaves out namespaces and template arguments. */
function kernelFilter(given: string | undefined): ((launch: Launch) => boolean) | undefined {
  const nameOf = ({ name }: Launch): string => name.replace(/<.*/, "").replace(/.*::/, "");
  if (!given?.startsWith("regex:")) return (launch) => given === undefined || nameOf(launch) === given;
  try {
    const pattern = new RegExp(given.slice("regex:".length));
    return (launch) => pattern.test(nameOf(launch));
  } catch {
    return undefined;
  }
}

/** `lacked` are the metrics and sections that were asked for and need a real GPU. */
function choicesOf(options: Given): NcuChoices & { readonly lacked: readonly string[] } {
  const known = ncuMetrics();
  const metrics = valuesOf(options, "metrics")
    .flatMap((list) => list.split(","))
    .map((name) => (known.has(`${name}.sum`) ? `${name}.sum` : name));
  const named = valuesOf(options, "section");
  const isPartOf = (section: string, name: string): boolean => section === name || section === `${name}_Tables`;
  const wantsAll = metrics.length + named.length === 0 || valuesOf(options, "set").length > 0;
  return {
    metrics,
    sections: SECTION_NAMES.filter((section) => wantsAll || named.some((name) => isPartOf(section, name))),
    lacked: [
      ...metrics.filter((name) => !known.has(name)),
      ...named.filter((name) => !SECTION_NAMES.some((section) => isPartOf(section, name))),
    ],
  };
}

function* misuse(complaint: string, hint: Message): Execution {
  yield stdout(`==ERROR== ${complaint}\n`);
  yield say(hint);
  return FAILURE;
}

function* run(args: readonly string[], session: Session, workspace: Workspace): Execution {
  const parsed = parseOptions(args, OPTIONS, true);
  if ("problem" in parsed) {
    const { problem, spelling, hint } = parsed;
    const isUnknown = problem === "unknown";
    return yield* misuse(isUnknown ? `unrecognised option '${spelling}'` : `option '${spelling}' needs a value`, hint);
  }
  const { options, operands } = parsed;
  const given = (key: keyof typeof OPTIONS): string | undefined => valuesOf(options, key).at(-1);
  if (given("query") !== undefined || given("help") !== undefined || args.length === 0) {
    yield stdout(`${given("query") === undefined ? `Usage: ${USAGE}` : [...ncuMetrics().keys()].sort().join("\n")}\n`);
    return 0;
  }
  const wants = kernelFilter(given("kernel"));
  const notNumber = options.find(({ key, value }) => (key === "skip" || key === "count") && !/^\d+$/.test(value));
  if (!wants) return yield* misuse("the argument for option '--kernel-name' is invalid", text.message("ncuBadPattern"));
  if (notNumber) {
    const option = notNumber.spelling;
    return yield* misuse(
      `the argument for option '${option}' is invalid`,
      buildTexts.message("needsNumber", { option }),
    );
  }
  const [path = "app", ...programArgs] = operands;
  const binary = operands.length > 0 ? session.folder.binaryAt(path) : undefined;
  if (!binary) {
    yield stdout(`==ERROR== '${path}' does not exist or is not an executable.\n`);
    yield missingProgramHint(path, session, workspace);
    return FAILURE;
  }

  const profiler = new Profiler({ wants, skip: Number(given("skip") ?? 0), count: Number(given("count") ?? Infinity) });
  const watched = { ...workspace, observers: () => [...(workspace.observers?.() ?? []), profiler] };
  const result = yield* runBinary(binary, programArgs, "none", session, watched);
  const { launches, launchesLeftOut: count } = profiler.profile();
  const choices = choicesOf(options);
  const progress = launches.map(
    ({ kernel }, index) => `==PROF== Profiling "${kernel}" - ${index}: 0%....50%....100% - 1 pass\n`,
  );
  yield stdout(`==PROF== Connected to process ${PROCESS} (${path})\n${progress.join("")}`);
  yield* programOutput(result);
  yield stdout(`==PROF== Disconnected from process ${PROCESS}\n`);
  if (exitStatus(result) !== 0)
    yield stdout(`==ERROR== The application returned an error code (${exitStatus(result)}).\n`);
  yield stdout(
    launches.length > 0 ? `[${PROCESS}] ${binary.name}@127.0.0.1\n` : "==WARNING== No kernels were profiled.\n",
  );
  for (const launch of launches) {
    yield* launchReport(launch, choices, result.sourceFiles);
    if (!launch.isComplete) yield say(profileTexts.message("incomplete"));
  }
  if (count > 0) yield say(profileTexts.message("leftOut", { count }));
  if (choices.lacked.length > 0) yield say(text.message("ncuLacks", { names: choices.lacked.join(", ") }));
  if (given("export") !== undefined) yield say(text.message("ncuNoFile"));
  if (launches.length > 0) yield say(profileTexts.message("bySource"));
  if (!session.interrupted) yield* unfinished(result);
  yield* missingFiles(result);
  return exitStatus(result);
}

export const ncu: Command = { usage: USAGE, about: text.message("aboutNcu"), run };
