// The options of the terminal's tools other than the compilers. The page completes them too, so this imports no engine.
import type { Option } from "./options.ts";

export const SANITIZER_OPTIONS = {
  tool: { names: ["--tool"], takesValue: true },
  leakCheck: { names: ["--leak-check"], takesValue: true },
  racecheckReport: { names: ["--racecheck-report"], takesValue: true },
  backtrace: { names: ["--show-backtrace"], takesValue: true },
  printLimit: { names: ["--print-limit"], takesValue: true },
  errorExitCode: { names: ["--error-exitcode"], takesValue: true },
  help: { names: ["--help", "-h"] },
} as const satisfies Record<string, Option>;

/** The first of each is the default. The other options with a value take a whole number. */
export const SANITIZER_CHOICES = {
  tool: ["memcheck", "racecheck", "synccheck", "initcheck"],
  leakCheck: ["no", "full"],
  racecheckReport: ["analysis", "hazard", "all"],
  backtrace: ["yes", "host", "device", "no"],
} as const;

export const NCU_OPTIONS = {
  metrics: { names: ["--metrics"], takesValue: true },
  section: { names: ["--section"], takesValue: true },
  set: { names: ["--set"], takesValue: true },
  kernel: { names: ["--kernel-name", "-k"], takesValue: true },
  skip: { names: ["--launch-skip", "-s"], takesValue: true },
  count: { names: ["--launch-count", "-c"], takesValue: true },
  export: { names: ["--export", "-o"], takesValue: true },
  query: { names: ["--query-metrics", "--list-metrics"] },
  // These change nothing here.
  overwrite: { names: ["--force-overwrite", "-f"] },
  measuring: {
    names: ["--clock-control", "--cache-control", "--target-processes", "--print-details", "--import-source"],
    takesValue: true,
  },
  help: { names: ["--help", "-h"] },
} as const satisfies Record<string, Option>;

export const GDB_OPTIONS = {
  args: { names: ["--args"] },
  command: { names: ["-ex", "--eval-command"], takesValue: true },
  script: { names: ["-x", "--command"], takesValue: true },
  batch: { names: ["-batch", "--batch"] },
  quiet: { names: ["-q", "--quiet", "-quiet", "-nx"] },
} as const satisfies Record<string, Option>;

export const MAKE_OPTIONS = {
  file: { names: ["-f", "--file"], takesValue: true },
  always: { names: ["-B", "--always-make"] },
  dryRun: { names: ["-n", "--dry-run", "--just-print"] },
  silent: { names: ["-s", "--silent", "--quiet"] },
  noBanner: { names: ["--no-print-directory"] },
} as const satisfies Record<string, Option>;

/** Those that `help` lists, in its order. */
export const COMMAND_NAMES = [
  "nvcc",
  "make",
  "compute-sanitizer",
  "cuda-gdb",
  "ncu",
  "g++",
  "gcc",
  "ar",
  "sh",
  "ls",
  "cat",
  "cp",
  "mkdir",
  "rm",
  "touch",
  "echo",
  "export",
  "unset",
  "clear",
  "help",
] as const;
