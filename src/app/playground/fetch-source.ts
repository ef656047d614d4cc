import type { Message } from "../../ir/message.ts";
import { MOST_MEGABYTES } from "../../project/limits.ts";
import { baseName } from "../../project/paths.ts";
import { DEFAULT_FILE_NAME } from "../../project/project.ts";
import type { Refusal, Shared } from "../link/link.ts";
import { keptFetch } from "../offline/kept-fetch.ts";
import { playgroundTexts } from "./texts.ts";

export type Fetched = { readonly shared: Shared; readonly name: string; readonly notes: readonly Message[] } | Refusal;

function refuse(reason: "unreachable" | "refused" | "webPage" | "tooLarge", address: string, status = 0): Refusal {
  return { problem: playgroundTexts.message(reason, { address, status, megabytes: MOST_MEGABYTES }) };
}

/** Gives up at the limit, since a server need not say how much it will send. */
async function bodyOf({ headers, body }: Response): Promise<BlobPart[] | undefined> {
  let room = MOST_MEGABYTES * 2 ** 20;
  if (Number(headers.get("content-length")) > room) return undefined;
  const pieces: BlobPart[] = [];
  const reader = (body ?? new Blob().stream()).getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    room -= piece.value.length;
    if (room < 0) return undefined;
    pieces.push(piece.value);
  }
  return pieces;
}

function fileNameOf(address: string): string {
  // A query's rules of decoding never throw.
  const last = baseName(new URL(address, location.href).pathname).replace(/[+&]/g, encodeURIComponent);
  return (
    /[\p{L}\p{M}\p{N}_ .+()-]+\.\w+$/u.exec(new URLSearchParams(`name=${last}`).get("name")!)?.[0] ?? DEFAULT_FILE_NAME
  );
}

/** A source file, or a zip of a project. */
export async function fetchSource(address: string): Promise<Fetched> {
  const download = new AbortController();
  let file: File;
  try {
    const response = await keptFetch(address, download.signal);
    if (!response.ok) return refuse("refused", address, response.status);
    const pieces = await bodyOf(response);
    if (!pieces) {
      download.abort();
      return refuse("tooLarge", address);
    }
    file = new File(pieces, fileNameOf(address));
  } catch {
    return refuse("unreachable", address);
  }
  if (/^\s*<(!doctype|html)/i.test(await file.slice(0, 1000).text())) return refuse("webPage", address);
  const [{ readPicked }, { projectFrom }] = await Promise.all([
    import("../storage/read-files.ts"),
    import("./opened-project.ts"),
  ]);
  const opened = await readPicked([file]);
  if ("problem" in opened) return opened;
  const project = await projectFrom(opened.files);
  return "problem" in project ? project : { shared: { project }, name: opened.name, notes: opened.notes };
}
