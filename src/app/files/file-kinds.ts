import { baseName, isCode } from "../../project/paths.ts";
import type { Project } from "../../project/project.ts";

export type FileKind = "code" | "makefile" | "script" | "text";

/** How a text file is coloured and indented. */
export function kindOf({ units }: Pick<Project, "units">, path: string): FileKind {
  if (isCode(path) || units.includes(path)) return "code";
  if (/^(GNU)?makefile\b|\.mk$/i.test(baseName(path))) return "makefile";
  return path.endsWith(".sh") ? "script" : "text";
}
