import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { runToEnd } from "../one-file.ts";
import type { BlockAddress } from "../../src/timeline/model.ts";
import { TimelineRecorder } from "../../src/timeline/recorder.ts";

export function casebook(name: string) {
  return readFileSync(new URL(`../../corpus/casebook/${name}.cu`, import.meta.url), "utf8");
}

export function record(source: string, only?: BlockAddress) {
  const recorder = new TimelineRecorder(only);
  const result = runToEnd({ source }, { observers: [recorder] });
  expect(result.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return recorder.timeline();
}

/** A program that launches a kernel with this body, whose first line is line 2. */
export function launching(body: string, configuration: string) {
  return `__global__ void kernel() { int t = threadIdx.x;
${body}
}
int main() { kernel<<<${configuration}>>>(); cudaDeviceSynchronize(); }`;
}
