import { zipSync, type Zippable } from "fflate";
import type { RunRequest } from "../../engine/result.ts";
import { baseName } from "../../project/paths.ts";
import { bytesOf, firstFile, type Project } from "../../project/project.ts";
import { download } from "../widgets/download.ts";
import { projectToDownload, withCommands, zipContents } from "./real-commands.ts";

/** Unix, and a plain file that all may run. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

export const needsZip = ({ files }: Project): boolean => Object.keys(files).length > 1;

function folderFor(project: Project): string {
  const stem = baseName(firstFile(project)).replace(/\.\w*$/, "");
  return stem === "main" || !/^[\p{L}\p{N}][\p{L}\p{N} _-]*$/u.test(stem) ? "project" : stem;
}

export function downloadNameOf(project: Project): string {
  return needsZip(project) ? `${folderFor(project)}.zip` : firstFile(projectToDownload(project));
}

/** The files are in one folder, so that unpacking scatters nothing. */
export function zipOf(request: RunRequest): Uint8Array<ArrayBuffer> {
  const { files, script } = zipContents({ ...request, project: projectToDownload(request.project) });
  const entries: Zippable = {};
  for (const [path, content] of Object.entries(files))
    entries[`${folderFor(request.project)}/${path}`] = [bytesOf(content), path === script ? EXECUTABLE : {}];
  return zipSync(entries);
}

/** One file as itself, and more as a zip. */
export function downloadProject(request: RunRequest): void {
  const { project } = request;
  const content = needsZip(project)
    ? zipOf(request)
    : withCommands({ ...request, project: projectToDownload(project) });
  download(downloadNameOf(project), bytesOf(content).slice());
}
