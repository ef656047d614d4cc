import { parse } from "shell-quote";
import { type DebugJump, PROMPT } from "../../debugger/session.ts";
import type { Diagnostic, Message } from "../../ir/message.ts";
import { startDebugger } from "../debug.ts";
import type { RunRequest } from "../result.ts";
import { fileName, mainFile, say, stderr, stdout } from "./command.ts";
import type { Command, Execution, OpenDebugger, Session, Workspace } from "./command.ts";
import { cudaGdb, debuggerWork } from "./cuda-gdb.ts";
import { cat, ls } from "./file-commands.ts";
import { toolchainText as text } from "./messages.ts";
import { nvcc } from "./nvcc.ts";
import { nearest } from "../../project/nearest.ts";
import { missingProgramHint, runPlainly } from "./program.ts";
import { computeSanitizer } from "./sanitizer.ts";

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    nvcc,
    "compute-sanitizer": computeSanitizer,
    "cuda-gdb": cudaGdb,
    ls,
    cat,
    echo: {
      usage: "echo $?",
      about: text.message("aboutEcho"),
      *run(args) {
        yield stdout(`${args.join(" ")}\n`);
        return 0;
      },
    },
    clear: {
      usage: "clear",
      about: text.message("aboutClear"),
      *run() {
        yield { kind: "clear" };
        return 0;
      },
    },
    help: { usage: "help", about: text.message("aboutHelp"), run: (_args, _session, workspace) => help(workspace) },
  }),
);

/** Commands that people will try, and what to use here instead. */
const STAND_INS = [
  { hint: "useNvcc", commands: ["gcc", "g++", "cc", "clang", "clang++", "make", "cmake"] },
  { hint: "useSanitizer", commands: ["cuda-memcheck", "valgrind", "memcheck", "racecheck", "synccheck", "initcheck"] },
  { hint: "useEditor", commands: ["vi", "vim", "nano", "emacs", "code"] },
  { hint: "noProfiler", commands: ["nvidia-smi", "nvprof", "nsys", "ncu", "time"] },
] as const;

/** Whether the command after each runs, given the last exit status. */
const CONNECTORS: Readonly<Record<string, (status: number) => boolean>> = {
  ";": () => true,
  "&&": (status) => status === 0,
  "||": (status) => status !== 0,
};

const NOT_FOUND = 127;
const SYNTAX_ERROR = 2;
/** Stands for `$?` until its command's turn comes. A character for private use. */
const LAST_STATUS = "\uE000";

function* help(workspace: Workspace): Execution {
  const entries: Pick<Command, "usage" | "about">[] = [...COMMANDS.values()];
  entries.splice(1, 0, { usage: "./NAME [ARGS]", about: text.message("aboutProgram") });
  yield say(text.message("helpIntro"));
  for (const { usage, about } of entries) yield say(text.message("helpEntry", { usage, about }));
  yield say(text.message("helpOutro", { file: mainFile(workspace) }));
  return 0;
}

/** A terminal with the CUDA toolchain in it. It keeps the programs that were built. */
export class Shell {
  private readonly session: Session = { binaries: new Map(), outputs: new Map(), interrupted: false };
  private status = 0;

  get prompt(): string {
    return this.session.debug ? PROMPT : "$ ";
  }

  get debug(): OpenDebugger | undefined {
    return this.session.debug;
  }

  /** As `cuda-gdb`, for a source that has not been built. */
  openDebugger(request: RunRequest): readonly Diagnostic[] {
    const { session, diagnostics } = startDebugger(request);
    this.session.debug = session && { session, request };
    return diagnostics;
  }

  *jump(target: DebugJump): Execution {
    const { session, debug } = this;
    session.interrupted = false;
    return debug ? yield* debuggerWork(debug, debug.session.jump(target), session) : 1;
  }

  /** Ctrl-C. The command under way prints what it has and ends, as it is stepped further. */
  interrupt(): void {
    this.session.interrupted = true;
  }

  *execute(line: string, workspace: Workspace): Execution {
    const { session } = this;
    session.interrupted = false;
    if (session.debug) return yield* debuggerWork(session.debug, session.debug.session.execute(line), session);

    const steps = [{ runs: CONNECTORS[";"], words: [] as string[] }];
    // Tutorials print the prompt before a command, and people copy both.
    for (const token of parse(line.replace(/^\s*\$ /, ""), (name) => (name === "?" ? LAST_STATUS : ""))) {
      const { words } = steps[steps.length - 1];
      if (typeof token === "string") words.push(token);
      else if ("comment" in token) break;
      else if (token.op === "glob") words.push(token.pattern);
      else if (token.op in CONNECTORS) steps.push({ runs: CONNECTORS[token.op], words: [] });
      else {
        yield say(text.message("unsupportedOperator", { operator: token.op }));
        return (this.status = SYNTAX_ERROR);
      }
    }
    for (const { runs, words } of steps) {
      if (words.length === 0 || !runs(this.status) || session.interrupted || session.debug) continue;
      const [name, ...args] = words.map((word) => word.replaceAll(LAST_STATUS, `${this.status}`));
      this.status = yield* this.runCommand(name, args, workspace);
    }
    return this.status;
  }

  private *runCommand(name: string, args: readonly string[], workspace: Workspace): Execution {
    const { session } = this;
    const command = COMMANDS.get(name);
    if (command) return yield* command.run(args, session, workspace);
    if (!name.includes("/")) {
      yield stderr(`${name}: command not found\n`);
      yield say(this.unknownCommandHint(name, workspace));
      return NOT_FOUND;
    }
    const binary = session.binaries.get(fileName(name));
    if (binary) return yield* runPlainly(binary, args, session, workspace);
    const isSource = Object.hasOwn(workspace.files, fileName(name));
    yield stderr(`${name}: ${isSource ? "Permission denied" : "No such file or directory"}\n`);
    yield missingProgramHint(name, session, workspace);
    return NOT_FOUND;
  }

  private unknownCommandHint(name: string, workspace: Workspace): Message {
    if (this.session.binaries.has(name)) return text.message("runWithPath", { name });
    const standIn = STAND_INS.find(({ commands }) => commands.some((command) => command === name));
    if (standIn) return text.message(standIn.hint, { file: mainFile(workspace) });
    const meant = name === "gdb" ? "cuda-gdb" : nearest(name, [...COMMANDS.keys()]);
    return meant ? text.message("didYouMean", { name: meant }) : text.message("unknownCommand");
  }
}
