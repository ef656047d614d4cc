/**
 * Each folder here is a library that only some programs include: its headers under `include/`, and perhaps a
 * `natives.ts`. `npm run generate` finds the folders, so adding one takes no other change.
 */
import type { NativeTable } from "../../machine/native.ts";
import type { Runtime } from "../cuda/runtime.ts";

/** What `natives.ts` exports as `natives`. It is called once in a run, and only if a native has not been found elsewhere. */
export type OptionalNatives = (runtime: Runtime) => Iterable<NativeTable>;

export interface OptionalLibrary {
  /** Reads the prepared headers, by path. */
  readonly headers: () => ReadonlyMap<string, string>;
  readonly natives?: OptionalNatives;
}

/** What is known of a library before it is loaded. */
export interface ListedLibrary {
  readonly name: string;
  /** Its headers, and its folders of headers with a `/` at the end. */
  readonly paths: readonly string[];
  /** The other libraries that its headers include. */
  readonly needs: readonly string[];
}
