// A module hook that lets Node 20 load TypeScript. Types become spaces, so a stack trace's lines stay true.
import { readFile } from "node:fs/promises";
import swc from "@swc/wasm-typescript";

export async function load(url, context, next) {
  if (!new URL(url).pathname.endsWith(".ts")) return next(url, context);
  const { code } = swc.transformSync(await readFile(new URL(url), "utf8"), { mode: "strip-only" });
  return { format: "module", source: code, shortCircuit: true };
}
