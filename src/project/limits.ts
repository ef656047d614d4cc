import type { Project } from "./project.ts";

/** A course's projects have a few dozen files, and data of a few megabytes. */
export const MOST_FILES = 1000;
export const MOST_MEGABYTES = 64;
const LONGEST_PATH = 255;

/** Whether it names a file inside the project's folder, in the one way that the project writes paths. */
export function isProjectPath(path: string): boolean {
  const isName = (step: string): boolean => !["", ".", "..", "__proto__"].includes(step) && !/[\\\p{Cc}]/u.test(step);
  return path.length <= LONGEST_PATH && !/^[A-Za-z]:/.test(path) && path.split("/").every(isName);
}

/** Text is counted in characters, which is quick and near enough. */
export function isWithinLimits({ files }: Pick<Project, "files">): boolean {
  const contents = Object.values(files);
  const size = contents.reduce((sum, content) => sum + content.length, 0);
  return contents.length <= MOST_FILES && size <= MOST_MEGABYTES * 2 ** 20;
}
