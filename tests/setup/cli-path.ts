import { join } from "node:path";

/** The built command line, which build-cli.ts keeps up to date. */
export const CLI = join(import.meta.dirname, "../../dist-cli/warpscope.js");
