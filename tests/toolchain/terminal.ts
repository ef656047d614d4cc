import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { plainText } from "../../src/engine/toolchain/sanitizer-report.ts";
import { Shell } from "../../src/engine/toolchain/shell.ts";

const render = createRenderer(engineCatalogues);

/** Gives a function that types a line and returns what it prints. To edit a file, change `files`. */
export function terminal(files, workspace = {}) {
  const shell = new Shell();
  return (line, onProgress = (_shell) => {}) => {
    const printed = [];
    const project = { files, units: Object.keys(files).filter((path) => path.endsWith(".cu")), options: [] };
    for (const event of shell.execute(line, { project, ...workspace })) {
      if (event.kind === "output" || event.kind === "message") printed.push(event);
      if (event.kind === "progress") onProgress(shell);
    }
    return plainText({ printed }, render);
  };
}
