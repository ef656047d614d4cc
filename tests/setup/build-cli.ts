import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { CLI } from "./cli-path.ts";

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const pathsUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));

/** `npm test` has just built the command line. Vitest run by itself must not test an old one. */
export default async function buildCliIfStale() {
  const inputs = [...["src", "lessons"].flatMap(pathsUnder), "vite.cli.config.ts", "package.json"];
  const builtAt = changedAt(CLI);
  if (inputs.some((path) => changedAt(path) > builtAt))
    await build({ configFile: "vite.cli.config.ts", logLevel: "error" });
}
