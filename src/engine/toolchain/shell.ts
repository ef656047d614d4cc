import { type DebugJump, PROMPT } from "../../debugger/session.ts";
import type { Diagnostic } from "../../ir/message.ts";
import { startDebugger } from "../debug.ts";
import type { RunRequest } from "../result.ts";
import type { Execution, OpenDebugger, Session, Workspace } from "./command.ts";
import { runLine } from "./commands.ts";
import { debuggerWork } from "./cuda-gdb.ts";
import { Folder } from "./folder.ts";

/** For so many projects, the terminal remembers what it has built. */
const FOLDERS_KEPT = 8;

/** A terminal with the CUDA toolchain in it. It keeps the programs that were built. */
export class Shell {
  private readonly session: Session = {
    folder: new Folder(),
    variables: new Map(),
    exported: new Set(),
    status: 0,
    depth: 0,
    wasRefused: false,
    interrupted: false,
  };
  /** By the workspace's document, the latest last. */
  private readonly folders = new Map<string | undefined, Folder>();

  get prompt(): string {
    return this.session.debug ? PROMPT : "$ ";
  }

  get debug(): OpenDebugger | undefined {
    return this.session.debug;
  }

  get folder(): Folder {
    return this.session.folder;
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

  /** Tutorials print the prompt before a command, and people copy both. A line for the debugger needs no workspace. */
  *execute(line: string, workspace?: Workspace): Execution {
    const { session, debug } = this;
    session.interrupted = false;
    if (debug) return yield* debuggerWork(debug, debug.session.execute(line.replace(/^\s*\(cuda-gdb\) /, "")), session);
    if (!workspace) return 1;
    this.enter(workspace);
    return yield* runLine(line.replace(/^\s*\$ /, ""), session, workspace);
  }

  private enter({ document, project }: Workspace): void {
    const { folders, session } = this;
    session.folder = folders.get(document) ?? new Folder();
    session.folder.follow(project);
    folders.delete(document);
    folders.set(document, session.folder);
    if (folders.size > FOLDERS_KEPT) folders.delete(folders.keys().next().value);
  }
}
