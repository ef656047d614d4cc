import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { say } from "./text.ts";

/** As tar does, without the root, the drive and each `..`, so that it stays in the folder. */
const stepsOf = (path: string): string[] => path.split(/[/\\]/).filter((step) => !/^(\.{0,2}|[A-Za-z]:)$/.test(step));

function save(folder: string, steps: readonly string[], bytes: Uint8Array): void {
  let path = folder;
  for (const step of steps) {
    mkdirSync(path, { recursive: true });
    path = join(path, step);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) throw new Error(say("isLink", { path }));
  }
  writeFileSync(path, bytes);
}

/** Writes a program's files under the folder, and says on stderr what became of each. False if one was not saved. */
export function saveFiles(files: Readonly<Record<string, Uint8Array>>, folder: string): boolean {
  const saved = new Set<string>();
  const isMoved = (path: string): number => Number(stepsOf(path).join("/") !== path);
  const paths = Object.keys(files).sort((a, b) => isMoved(a) - isMoved(b));
  for (const path of paths) {
    const target = join(folder, ...stepsOf(path));
    try {
      if (saved.has(target)) throw new Error(say("savedAlready", { path: target }));
      save(folder, stepsOf(path), files[path]);
      saved.add(target);
      process.stderr.write(`${say("saved", { path: target })}\n`);
    } catch (error) {
      process.stderr.write(`${say("notSaved", { path, reason: (error as Error).message })}\n`);
    }
  }
  return saved.size === paths.length;
}
