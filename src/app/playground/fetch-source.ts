import type { Refusal } from "../link/link.ts";
import { keptFetch } from "../offline/kept-fetch.ts";
import { playgroundTexts } from "./texts.ts";

const LARGEST_MEGABYTES = 2;

export type Opened = { readonly source: string; readonly fileName: string } | Refusal;

type Reason = "unreachable" | "refused" | "webPage" | "tooLarge" | "notText" | "unreadable" | "severalFiles";

function refuse(reason: Reason, address: string, status = 0): Refusal {
  return { problem: playgroundTexts.message(reason, { address, status, megabytes: LARGEST_MEGABYTES }) };
}

async function read(content: Blob, address: string, fileName: string): Promise<Opened> {
  if (content.size > LARGEST_MEGABYTES * 2 ** 20) return refuse("tooLarge", address);
  const source = await content.text();
  if (source.includes("\0")) return refuse("notText", address);
  if (/^\s*<(!doctype|html)/i.test(source)) return refuse("webPage", address);
  return { source, fileName };
}

export async function fetchSource(address: string): Promise<Opened> {
  try {
    const response = await keptFetch(address);
    if (!response.ok) return refuse("refused", address, response.status);
    const fileName = /[\w.-]+\.\w+$/.exec(new URL(address, location.href).pathname)?.[0] ?? "main.cu";
    return await read(await response.blob(), address, fileName);
  } catch {
    return refuse("unreachable", address);
  }
}

/** What the user picked or dropped, which may be a folder. */
export async function readFiles([file, ...more]: readonly File[]): Promise<Opened> {
  if (more.length > 0) return refuse("severalFiles", file.name);
  return read(file, file.name, file.name).catch(() => refuse("unreadable", file.name));
}
