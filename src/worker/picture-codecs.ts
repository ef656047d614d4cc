/**
 * The worker's build puts this in the place of library/pictures/load-codecs.ts. A run cannot wait for a download, so
 * the codecs are fetched before the first call that brings a text which names stb's headers.
 */
import type { Codecs } from "../library/pictures/load-codecs.ts";

let codecs: Codecs | undefined;
let fetching: Promise<void> | undefined;

export const loadCodecs = (): Codecs => codecs!;

async function fetchCodecs(): Promise<void> {
  try {
    codecs = await import("../library/pictures/codecs.ts");
    // jpeg-js's encoder ends with this one call of Node's.
    Object.assign(globalThis, { Buffer: { from: (bytes: number[]) => Uint8Array.from(bytes) } });
  } finally {
    fetching = undefined;
  }
}

function namesStb(value: unknown): boolean {
  if (typeof value === "string") return value.includes("stb_image");
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return (value instanceof Map ? [...value.values()] : Object.values(value)).some(namesStb);
}

/** Calls that come during the download wait for it too, so that they keep their order. */
export function withCodecsWhenNeeded(service: Record<string, (...args: never[]) => unknown>): object {
  const calls = Object.entries(service).map(([name, call]) => [
    name,
    (...args: never[]) => {
      if (!codecs && namesStb(args)) fetching ??= fetchCodecs();
      return fetching ? fetching.then(() => call(...args)) : call(...args);
    },
  ]);
  return Object.fromEntries(calls);
}
