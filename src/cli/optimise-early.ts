import { setFlagsFromString } from "node:v8";
import type { Observer } from "../machine/observer.ts";

/** The launcher has V8 optimise late, which suits the compiler. The machine's few hot functions want the opposite. */
export const optimiseEarly: Observer = { start: () => setFlagsFromString("--interrupt-budget=50000") };
