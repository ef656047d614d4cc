import { fileName, say, sourceOf, stderr, stdout } from "./command.ts";
import type { Command } from "./command.ts";
import { toolchainText as text } from "./messages.ts";

export const ls: Command = {
  usage: "ls",
  about: text.message("aboutLs"),
  *run(_args, { binaries, outputs }, { files }) {
    const names = new Set([...Object.keys(files), ...binaries.keys(), ...outputs.keys()]);
    yield stdout(`${[...names].sort().join("  ")}\n`);
    return 0;
  },
};

export const cat: Command = {
  usage: "cat FILE",
  about: text.message("aboutCat"),
  *run(paths, { binaries, outputs }, workspace) {
    let status = 0;
    for (const path of paths) {
      const name = fileName(path);
      const written = outputs.get(name);
      const content = sourceOf(workspace, name) ?? (written && new TextDecoder().decode(written));
      if (content === undefined) status = 1;
      if (content !== undefined) yield stdout(content);
      else if (binaries.has(name)) yield say(text.message("binaryFile", { name }));
      else yield stderr(`cat: ${path}: No such file or directory\n`);
    }
    return status;
  },
};
