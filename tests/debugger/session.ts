import { readFileSync } from "node:fs";
import { join } from "node:path";
import { complete } from "../../src/debugger/session.ts";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { startDebugger } from "../../src/engine/debug.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../../src/engine/run.ts";
import { requestOf } from "../one-file.ts";

const render = createRenderer(engineCatalogues);

export const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");

export const STEPPING = read("transcripts/stepping.cu");
export const TYPES = read("programs/types.cu");
export const SCAN = read("../../corpus/casebook/scan-in-branch.cu");

const text = (work) =>
  complete(work)
    .map((output) => (output.kind === "output" ? output.text : `${render(output.message)}\n`))
    .join("");

/** `gdb(...lines)` runs them all, and gives what the last one printed. `source` is a text or a project. */
export function debug(source, request = {}, options = { scripted: true }) {
  const asked =
    typeof source === "string" ? requestOf({ source, fileName: "app.cu", ...request }) : { project: source };
  const { session, diagnostics } = startDebugger(asked, options);
  if (!session) throw new Error(diagnostics.map(({ message }) => render(message)).join("\n"));
  return {
    session,
    gdb: (...lines) =>
      lines
        .map((line) => text(session.execute(line)))
        .at(-1)
        .replace(/\n$/, ""),
    jump: (target) => text(session.jump(target)),
    findings: () => runToEnd(asked).findings,
    answer(question) {
      for (;;) {
        const { done, value } = question.next();
        if (done) return value;
      }
    },
    place: () => session.state().stack.map(({ file, line }) => `${file}:${line}`)[0],
    state: () => session.state(),
    line: () => session.state().stack[0]?.line,
    value(expression) {
      const result = session.evaluate(expression);
      return result.ok ? result.value : result.error;
    },
  };
}
