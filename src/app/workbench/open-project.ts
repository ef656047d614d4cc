import { firstFile, type Project } from "../../project/project.ts";
import { abandonJob } from "./jobs.ts";
import type { Workbench } from "./workbench.ts";

/** Replaces the program and forgets the last one's results. In the editor it can be undone. */
export function openProject(workbench: Workbench, project: Project): void {
  abandonJob(workbench);
  workbench.store.setState({
    project,
    openFile: firstFile(project),
    diagnostics: [],
    report: undefined,
    interruption: undefined,
    selection: { line: 1, column: 1 },
    shownBlock: undefined,
  });
}
