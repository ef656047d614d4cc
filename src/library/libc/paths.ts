/** The natives of include/bits/files.h that take a path. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { readUnicode } from "./byte-strings.ts";
import { ERRNO } from "./errors.ts";
import { pathOf } from "./file-system.ts";
import type { FileTable } from "./files.ts";
import { libcMessages } from "./messages.ts";
import { ACCESS } from "./open-file.ts";

/** In characters, as on Linux. */
const LONGEST_PATH = 4095;
const TOO_LONG_NAME = /[^/]{256}/;

/** As `Removable` in include/bits/files.h. */
const REMOVABLE = { file: 1, folder: 2 } as const;

/** A native whose arguments at `indices` are paths, and which gives 0 or an error number. */
function withPaths(indices: readonly number[], act: (call: NativeCall, ...paths: string[]) => number): Native {
  return (call) => {
    const written = indices.map((index) => readUnicode(call, call.pointer(index)));
    if (written.includes("")) return ERRNO.ENOENT;
    if (written.some((path) => path.length > LONGEST_PATH || TOO_LONG_NAME.test(path))) return ERRNO.ENAMETOOLONG;
    return act(call, ...written.map(pathOf));
  };
}

export function pathNatives(files: FileTable): Record<string, Native> {
  const { system } = files;
  return {
    open_path: withPaths([1], (call, path) => files.openPath(call.number(0), path, call.number(2))),
    make_folder: withPaths([0], (_, path) => system.makeFolder(path)),
    remove_path: withPaths([0], (call, path) => {
      const entry = system.at(path);
      if (entry === "folder" && !(call.number(1) & REMOVABLE.folder)) return ERRNO.EISDIR;
      if (typeof entry === "object" && !(call.number(1) & REMOVABLE.file)) return ERRNO.ENOTDIR;
      return files.unlinking(path, () => system.remove(path));
    }),
    rename_path: withPaths([0, 1], (call, from, to) => {
      if (system.at(from) === "folder") call.refuse("unsupported", libcMessages.message("renameFolder"));
      return files.unlinking(to, () => system.rename(from, to));
    }),
    measure_path: withPaths([0], (call, path) => {
      const entry = system.at(path);
      if (!entry) return ERRNO.ENOENT;
      call.store("i64", call.pointer(1), entry === "folder" ? -1 : entry.size);
      return 0;
    }),
    open_listing: withPaths([1], (call, path) => {
      const entry = system.at(path);
      if (entry !== "folder") return entry ? ERRNO.ENOTDIR : ERRNO.ENOENT;
      const names = [".", "..", ...system.list(path)];
      const kindOf = (name: string): string => (system.at(pathOf(`${path || "."}/${name}`)) === "folder" ? "d" : "f");
      const listing = names.map((name, index) => `${index < 2 ? "d" : kindOf(name)}${name}\0`).join("");
      files.openText(call, call.number(0), new TextEncoder().encode(listing), ACCESS.readable);
      return 0;
    }),
  };
}
