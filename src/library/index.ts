import type { Natives, NativeTable } from "../machine/native.ts";
import { createCudaNatives } from "./cuda/index.ts";
import { FileTable } from "./libc/files.ts";
import { libcNatives } from "./libc/index.ts";

export { libraryCatalogues } from "./catalogues.ts";
export { headerLibrary } from "./headers.ts";

export interface ProgramInput {
  /** All of `argv`. */
  readonly args: readonly string[];
  /** Called at most once, when the program first reads. */
  readonly readStdin: () => Uint8Array;
  readonly environment: Readonly<Record<string, string>>;
  /** A file as it was when the run began. The bytes must not be changed. */
  readonly readFile: (path: string) => Uint8Array | undefined;
}

export interface LibraryNatives extends Natives {
  /** What the program has written so far, by path. */
  files(): Record<string, Uint8Array>;
}

/** For one run. */
export function createNatives({ args, readStdin }: ProgramInput): LibraryNatives {
  const files = new FileTable(readStdin);
  const cuda = createCudaNatives();
  function* tables(): Generator<NativeTable> {
    yield* libcNatives(args, files);
    yield* cuda.functions;
  }
  return { ...cuda, functions: tables(), files: () => files.written() };
}
