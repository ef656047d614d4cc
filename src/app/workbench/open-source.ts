import { abandonJob } from "./jobs.ts";
import { withPlainNewlines, type Workbench } from "./workbench.ts";

/** Replaces the program and forgets the last one's results. In the editor it can be undone. */
export function openSource(workbench: Workbench, source: string, fileName: string): void {
  abandonJob(workbench);
  workbench.store.setState({
    source: withPlainNewlines(source),
    // The terminal's commands name the file without quotes, and a leading dash would make it an option.
    fileName: fileName.replace(/^-|[^\p{L}\p{N}_.-]+/gu, "_") || "main.cu",
    diagnostics: [],
    report: undefined,
    interruption: undefined,
    selection: { line: 1, column: 1 },
    shownBlock: undefined,
  });
}
