// `make` and `sh`, which run lines of their own.
import { type MakeFolder, makeSteps } from "../../project/make/make.ts";
import { MAKEFILE_NAMES } from "../../project/paths.ts";
import { exportedVariables, say, stderr, stdout, suggestedBuild } from "./command.ts";
import type { Command, Execution, Session, Workspace } from "./command.ts";
import { toolchainText as text } from "./messages.ts";
import { parseOptions } from "./options.ts";
import { MAKE_OPTIONS } from "./tool-options.ts";

export type LineRunner = (line: string, session: Session, workspace: Workspace) => Execution;

const FAILURE = 2;
/** Of scripts and Makefiles that run one another. */
const DEEPEST_NESTING = 8;

/** As in a shell of its own: it starts with these variables, and what it sets is gone afterwards. */
function* inSubshell(environment: ReadonlyMap<string, string>, session: Session, work: Execution): Execution {
  if (session.depth >= DEEPEST_NESTING) {
    yield say(text.message("nestedTooDeeply"));
    return FAILURE;
  }
  const { variables, exported } = session;
  Object.assign(session, {
    variables: new Map(environment),
    exported: new Set(environment.keys()),
    depth: session.depth + 1,
  });
  try {
    return yield* work;
  } finally {
    Object.assign(session, { variables, exported, depth: session.depth - 1 });
  }
}

function* make(runLine: LineRunner, args: readonly string[], session: Session, workspace: Workspace): Execution {
  const { folder } = session;
  // One job at a time makes the same files as many.
  const withoutJobs = args.filter(
    (word, at) => !/^-j\d*$/.test(word) && !(args[at - 1] === "-j" && /^\d+$/.test(word)),
  );
  const parsed = parseOptions(withoutJobs, MAKE_OPTIONS);
  if ("problem" in parsed) {
    yield say(text.message("makeLacksOption", { option: parsed.spelling }));
    yield say(parsed.hint);
    return FAILURE;
  }
  const given = (wanted: keyof typeof MAKE_OPTIONS): string | undefined =>
    parsed.options.findLast(({ key }) => key === wanted)?.value;
  const makefile = given("file") ?? MAKEFILE_NAMES.find((name) => folder.at(name));
  if (makefile === undefined) {
    yield stderr("make: *** No targets specified and no makefile found.  Stop.\n");
    yield say(text.message("noMakefile", { command: suggestedBuild(workspace, "app") }));
    return FAILURE;
  }
  const isDry = given("dryRun") !== undefined;
  const files: MakeFolder = {
    paths: () => folder.paths(),
    textOf: (path) => folder.textAt(path),
    timeOf: (path) => folder.timeOf(path),
  };
  const environment = new Map(Object.entries(exportedVariables(session, workspace)));
  const steps = makeSteps(
    { makefile, operands: parsed.operands, environment, always: given("always") !== undefined, isDry },
    files,
  );
  let next = steps.next();
  while (!next.done && !session.interrupted && !session.debug) {
    const step = next.value;
    if (step.kind === "print") yield stdout(step.text);
    else if (isDry || !(step.silent || given("silent") !== undefined)) yield stdout(`${step.line}\n`);
    const runs = step.kind === "run" && !isDry;
    next = steps.next(runs ? yield* inSubshell(step.environment, session, runLine(step.line, session, workspace)) : 0);
  }
  if (!next.done || !next.value) return session.interrupted ? session.status : 0;
  if (next.value.complaint) yield stderr(next.value.complaint);
  if (next.value.hint) yield say(next.value.hint);
  return FAILURE;
}

function* script(runLine: LineRunner, source: string, session: Session, workspace: Workspace): Execution {
  let stopsAtError = false;
  let status = 0;
  for (const line of source.replace(/^\uFEFF/, "").split(/(?<!\\\r?)\r?\n/)) {
    if (/^\s*set -/.test(line)) stopsAtError ||= /-\w*e/.test(line);
    else if (!/^\s*(#|$)/.test(line)) status = yield* runLine(line.replaceAll("\r", ""), session, workspace);
    // The lines inside an `if` or a loop that was not understood must not run by themselves.
    if ((status !== 0 && stopsAtError) || session.wasRefused || session.interrupted || session.debug) break;
  }
  return status;
}

export function scriptCommands(runLine: LineRunner): Record<"make" | "sh", Command> {
  return {
    make: {
      usage: "make [TARGET] [NAME=VALUE]",
      about: text.message("aboutMake"),
      run: (...given) => make(runLine, ...given),
    },
    sh: {
      usage: "sh FILE",
      about: text.message("aboutSh"),
      *run([path = "", ...args], session, workspace) {
        const source = session.folder.textAt(path);
        if (source === undefined) {
          yield stderr(`sh: ${path}: No such file or directory\n`);
          return FAILURE;
        }
        const numbered = args.map((value, index) => [`${index + 1}`, value] as const);
        const environment = new Map([...Object.entries(exportedVariables(session, workspace)), ...numbered]);
        return yield* inSubshell(environment, session, script(runLine, source, session, workspace));
      },
    },
  };
}
