// What the command line reads from the disk for a program. Headers may be anywhere, as for nvcc. The running program
// reads only under the working folder and its sources' folders.
import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { MAX_SOURCE_MEGABYTES } from "../compiler/preprocess/report.ts";
import type { Disk } from "../engine/result.ts";
import { startOfFile } from "../ir/source.ts";
import { refusal } from "../machine/halt.ts";
import { cliTexts } from "./messages.ts";

/** Of all the files that one run reads. */
const MOST_DATA_MEGABYTES = 256;
/** The compiler counts characters, of up to four bytes, and refuses a source that has this many. */
const MOST_SOURCE_BYTES = 4 * (MAX_SOURCE_MEGABYTES * 2 ** 20 + 1);

/** Nothing where the disk refuses: for a file that is missing or unreadable, a loop of links, or a name too long. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Of a huge file or an endless pipe, only as much as it takes to refuse it. Throws if it cannot be read. */
export function readSource(path: string): Uint8Array {
  const stats = statSync(path);
  if (stats.isFile() && stats.size <= MOST_SOURCE_BYTES) return readFileSync(path);
  const bytes = new Uint8Array(MOST_SOURCE_BYTES);
  const descriptor = openSync(path, "r");
  let length = 0;
  for (let count = 1; count > 0; length += count)
    count = readSync(descriptor, bytes, length, bytes.length - length, null);
  closeSync(descriptor);
  return bytes.subarray(0, length);
}

export function diskFor(units: readonly string[]): Disk {
  let roots: string[] | undefined;
  let bytesRead = 0;

  /** Where the path leads, past any symbolic links: from the working folder, and then from each source's folder. */
  function permitted(path: string): string[] {
    const folders = (roots ??= [...new Set([".", ...units.map(dirname)].map((folder) => realpathSync(folder)))]);
    const reached = folders.flatMap((folder) => attempt(() => realpathSync(resolve(folder, path))) ?? []);
    return reached.filter((real) => folders.some((folder) => isWithin(folder, real)));
  }

  return {
    readSource: (path) =>
      attempt(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readSource(path) : undefined)),
    readData(path) {
      const [real] = permitted(path);
      const stats = real === undefined ? undefined : statSync(real);
      if (!stats?.isFile()) return undefined;
      if ((bytesRead += stats.size) > MOST_DATA_MEGABYTES * 2 ** 20) {
        const message = cliTexts.message("dataLimit", { path, megabytes: MOST_DATA_MEGABYTES });
        throw refusal("limit", message, startOfFile(units[0]));
      }
      // The files of /proc claim to be empty. Read for real, they would show this process's environment.
      return stats.size === 0 ? new Uint8Array() : attempt(() => readFileSync(real));
    },
    listFolder(path) {
      const [real] = permitted(path);
      return real === undefined ? undefined : attempt(() => readdirSync(real));
    },
  };
}

/** From the working folder, with `/`. */
export function relativePath(file: string): string {
  // The working folder's own path has no symbolic links in it, while the file's may lead there through one.
  const real = isWithin(".", file) ? undefined : attempt(() => realpathSync(file));
  return relative(".", real && isWithin(".", real) ? real : file).replaceAll(sep, "/");
}
