/** The worker's build puts this in the place of library/pictures/load-codecs.ts. */
import type { Codecs } from "../library/pictures/load-codecs.ts";

let codecs: Codecs | undefined;

export const loadCodecs = (): Codecs => codecs!;

export async function fetchCodecs(): Promise<void> {
  codecs = await import("../library/pictures/codecs.ts");
  // jpeg-js's encoder ends with this one call of Node's.
  Object.assign(globalThis, { Buffer: { from: (bytes: number[]) => Uint8Array.from(bytes) } });
}
