import type { NativeTable } from "../../machine/native.ts";
import { bucketCountFor } from "./bucket-counts.ts";
import { type Environment, environmentNatives } from "./environment.ts";
import { descriptorNatives, type FileTable } from "./files.ts";
import { heapNatives } from "./heap.ts";
import { longDoubleNatives } from "./long-double.ts";
import { mathNatives } from "./math.ts";
import { numberParsingNatives } from "./number-parsing.ts";
import { pathNatives } from "./paths.ts";
import { processNatives } from "./process.ts";
import { randomNatives } from "./random.ts";
import { stdioNatives } from "./stdio.ts";
import { streamNatives } from "./streams.ts";
import { stringClassNatives } from "./string-class.ts";
import { stringNatives } from "./strings.ts";
import { threadNatives } from "./threads.ts";
import { timeNatives } from "./time.ts";

/** The natives under the C and C++ standard headers. `args` is all of `argv`. */
export function libcNatives(args: readonly string[], environment: Environment, files: FileTable): NativeTable[] {
  return [
    processNatives(args),
    environmentNatives(environment),
    heapNatives,
    stringNatives,
    stringClassNatives,
    { bucket_count_for: bucketCountFor },
    numberParsingNatives,
    mathNatives,
    longDoubleNatives,
    randomNatives(),
    timeNatives(),
    threadNatives,
    descriptorNatives(files),
    pathNatives(files),
    stdioNatives(files),
    streamNatives(files),
  ];
}
