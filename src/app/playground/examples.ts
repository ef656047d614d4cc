import { baseName } from "../../project/paths.ts";
import { type Project, projectOf } from "../../project/project.ts";

export const EXAMPLE_GROUPS = {
  start: ["welcome"],
  casebook: [
    "half-block-barrier",
    "half-warp-barrier",
    "inactive-lanes",
    "missing-first-thread",
    "pivot-rows",
    "scan-in-branch",
  ],
  bugs: [
    "no-guard-write",
    "leak-forgotten-free",
    "memcpy-in-elements",
    "reverse-missing-barrier",
    "histogram-not-atomic",
    "shuffle-mask-too-short",
  ],
  correct: ["vector-add", "matmul-tiled", "bitonic-sort", "temperatures"],
} as const;

export type ExampleGroup = keyof typeof EXAMPLE_GROUPS;
export type ExampleName = (typeof EXAMPLE_GROUPS)[ExampleGroup][number];

const SOURCES = import.meta.glob<string>(
  [
    "./welcome.cu",
    "/corpus/casebook/*.cu",
    "/corpus/*/{no-guard-write,leak-forgotten-free,memcpy-in-elements,reverse-missing-barrier}.cu",
    "/corpus/*/{histogram-not-atomic,shuffle-mask-too-short,vector-add,matmul-tiled,bitonic-sort}.cu",
    "!**/*.fixed.cu",
  ],
  { query: "?raw", import: "default", eager: true },
);

const TEMPERATURES = import.meta.glob<string>("./temperatures/*", { query: "?raw", import: "default", eager: true });

export function exampleProject(name: ExampleName): Project {
  if (name === "temperatures") {
    const files = Object.fromEntries(Object.entries(TEMPERATURES).map(([path, text]) => [baseName(path), text]));
    return { files, units: ["main.cu", "histogram.cu"], options: [] };
  }
  return projectOf(Object.entries(SOURCES).find(([path]) => path.endsWith(`/${name}.cu`))![1], `${name}.cu`);
}
