// Reads what the user picked or dropped: files, a folder or a zip.
import type { Message } from "../../ir/message.ts";
import {
  type Entry,
  type Gathered,
  gatherFiles,
  isClutter,
  type NotOpened,
  refusal,
} from "../../project/gather-files.ts";
import { MOST_MEGABYTES } from "../../project/limits.ts";
import { openingTexts } from "../../project/opening-texts.ts";
import { addCatalogues } from "../i18n/texts.ts";

addCatalogues([openingTexts]);

export type Opened = Gathered | NotOpened;

function entryOf(file: File, path = file.webkitRelativePath || file.name): Entry {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

function gather(entries: Iterable<Entry> | AsyncIterable<Entry>, topNames: readonly string[]): Promise<Opened> {
  const source: string | Message = new Set(topNames).size === 1 ? topNames[0] : openingTexts.message("selection");
  return gatherFiles(entries, source).catch(() => refusal("unreadable", source));
}

/** A zip is unpacked, whatever its name. */
async function readOne(file: File): Promise<Opened> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return refusal("tooLarge", file.name);
  const start = await file.slice(0, 4).text();
  if (!/\.zip$/i.test(file.name) && start !== "PK\x03\x04") return gather([entryOf(file)], [file.name]);
  const { zipEntries } = await import("../../project/zip.ts");
  const entries = zipEntries(await entryOf(file).read());
  return gatherFiles(entries, file.name).catch(() => refusal("damagedZip", file.name));
}

/** From a picker of files or of a folder. A zip is unpacked if it comes alone. Never rejects. */
export function readPicked(files: readonly File[]): Promise<Opened> {
  const [first] = files;
  if (files.length === 1 && !first.webkitRelativePath)
    return readOne(first).catch(() => refusal("unreadable", first.name));
  const entries = files.map((file) => entryOf(file));
  return gather(
    entries,
    entries.map(({ path }) => path.split("/")[0]),
  );
}

async function* walk(entries: readonly FileSystemEntry[]): AsyncGenerator<Entry> {
  for (const entry of entries.filter(({ name }) => !isClutter(name))) {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      yield entryOf(file, entry.fullPath.slice(1));
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder gives its entries some at a time.
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length > 0; some = await next()) yield* walk(some);
  }
}

/** Call it during the `drop` event, after which the browser hides what was dropped. Never rejects. */
export function readDropped({ items, files }: DataTransfer): Promise<Opened> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return readPicked([...files]);
  return gather(
    walk(entries),
    entries.map(({ name }) => name),
  );
}
