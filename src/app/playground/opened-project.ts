import { languageOf } from "../../project/paths.ts";
import type { Project } from "../../project/project.ts";
import type { Refusal } from "../link/link.ts";
import { playgroundTexts } from "./texts.ts";

/** The compiler's limit. */
const SOURCE_MEGABYTES = 2;

/** How opened files are built. A file that comes alone is compiled as CUDA, whatever its name. */
export async function projectFrom(files: Project["files"]): Promise<Project | Refusal> {
  const paths = Object.keys(files);
  if (paths.length > 1) return (await import("../../project/guess-build.ts")).guessBuild(files);
  const [path] = paths;
  if (files[path].length > SOURCE_MEGABYTES * 2 ** 20)
    return { problem: playgroundTexts.message("largeSource", { address: path, megabytes: SOURCE_MEGABYTES }) };
  return { files, units: paths, options: languageOf(path) === "cuda" ? [] : ["-x", "cu"] };
}
