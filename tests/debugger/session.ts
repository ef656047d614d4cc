import { readFileSync } from "node:fs";
import { join } from "node:path";
import { complete } from "../../src/debugger/session.ts";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { startDebugger } from "../../src/engine/debug.ts";
import { createRenderer } from "../../src/engine/render.ts";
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

/** `gdb(...lines)` runs them all, and gives what the last one printed. */
export function debug(source, request = {}, options = { scripted: true }) {
  const { session, diagnostics } = startDebugger(requestOf({ source, fileName: "app.cu", ...request }), options);
  if (!session) throw new Error(diagnostics.map(({ message }) => render(message)).join("\n"));
  return {
    session,
    gdb: (...lines) =>
      lines
        .map((line) => text(session.execute(line)))
        .at(-1)
        .replace(/\n$/, ""),
    jump: (target) => text(session.jump(target)),
    state: () => session.state(),
    line: () => session.state().stack[0]?.line,
    value(expression) {
      const result = session.evaluate(expression);
      return result.ok ? result.value : result.error;
    },
  };
}
