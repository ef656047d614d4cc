// Expands the table of data operations into the interpreter's lane loops.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";

const sources = join(import.meta.dirname, "../src");
const { module } = await runnerImport(join(sources, "ir/operations/lane-code.ts"));
writeFileSync(join(sources, "machine/lane-loops.generated.ts"), module.laneLoopsModule());
