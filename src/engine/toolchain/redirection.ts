// `<`, `>` and their like.
import { bytesOf, contentOf } from "../../project/project.ts";
import { isCode } from "../../project/paths.ts";
import type { Redirection } from "../../project/shell-line.ts";
import { type Execution, say, stderr, type Workspace } from "./command.ts";
import { type Folder, pathIn } from "./folder.ts";
import { toolchainText as text } from "./messages.ts";

export interface Redirect {
  readonly operator: Redirection["operator"];
  readonly path: string;
}

const NOWHERE = "/dev/null";

function append(folder: Folder, path: string, added: string): void {
  const before = folder.contentAt(path) ?? "";
  const content =
    typeof before === "string" ? before + added : contentOf(Uint8Array.from([...before, ...bytesOf(added)]));
  folder.put(path, { kind: "file", content });
}

/** Warpscope's own messages stay on the screen. */
export function* redirected(
  redirects: readonly Redirect[],
  folder: Folder,
  workspace: Workspace,
  run: (workspace: Workspace) => Execution,
): Execution {
  const targets: { stdout?: string; stderr?: string } = {};
  let { redirectedInput } = workspace;
  for (const { operator, path } of redirects) {
    if (operator === "2>&1") targets.stderr = targets.stdout;
    else if (operator === "<") {
      redirectedInput = path === NOWHERE ? "" : folder.contentAt(path);
      if (redirectedInput === undefined) {
        yield stderr(`${path}: No such file or directory\n`);
        return 1;
      }
    } else {
      const obstacle = path === NOWHERE ? undefined : folder.obstacleTo(path);
      if (obstacle) {
        yield stderr(`${path}: ${obstacle}\n`);
        return 1;
      }
      if (folder.isInProject(path) && isCode(path)) {
        yield say(text.message("overwritesSource", { name: pathIn(path) }));
        return 1;
      }
      if (path !== NOWHERE && !(operator.endsWith(">>") && folder.at(path)))
        folder.put(path, { kind: "file", content: "" });
      if (!operator.startsWith("2")) targets.stdout = path;
      if (/^[2&]/.test(operator)) targets.stderr = path;
    }
  }
  const execution = run({ ...workspace, redirectedInput });
  for (let next = execution.next(); ; next = execution.next()) {
    if (next.done) return next.value;
    const event = next.value;
    const target = event.kind === "output" ? targets[event.stream] : undefined;
    if (event.kind !== "output" || target === undefined) yield event;
    else if (target !== NOWHERE) {
      append(folder, target, event.text);
      if (event.text.includes("\uFFFD")) yield say(text.message("onlyTextRedirected", { name: target }));
    }
  }
}
