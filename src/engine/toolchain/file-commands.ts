import { baseName } from "../../project/paths.ts";
import { say, stderr, stdout } from "./command.ts";
import type { Command, Printed } from "./command.ts";
import { type Folder, pathIn } from "./folder.ts";
import { toolchainText as text } from "./messages.ts";

type About = Parameters<typeof text.message>[0];

/** What a command does with one path. Anything that it prints other than to stdout is a failure. */
type Action = (path: string, folder: Folder, flags: string, count: number) => Printed | undefined;

/** `knownFlags` are the letters of its options. */
function onEachPath(usage: string, about: About, knownFlags: string, action: Action, usualPath?: string): Command {
  const [name] = usage.split(" ");
  return {
    usage,
    about: text.message(about),
    *run(args, { folder }) {
      const isOption = (word: string): boolean => /^-./.test(word);
      const flags = args
        .filter(isOption)
        .map((word) => word.slice(1))
        .join("");
      const given = args.filter((word) => !isOption(word));
      const paths = given.length === 0 && usualPath ? [usualPath] : given;
      const unknown = [...flags].find((flag) => !knownFlags.includes(flag));
      if (unknown) {
        yield stderr(`${name}: invalid option -- '${unknown}'\n`);
        return 1;
      }
      if (paths.length === 0 && !flags.includes("f")) {
        yield stderr(`${name}: missing operand\n`);
        return 1;
      }
      const printed = paths.flatMap((path) => action(path, folder, flags, paths.length) ?? []);
      yield* printed;
      return Number(printed.some((each) => each.kind === "message" || each.stream === "stderr"));
    },
  };
}

function list(path: string, folder: Folder, flags: string, count: number): Printed {
  if (!folder.at(path)) return stderr(`ls: cannot access '${path}': No such file or directory\n`);
  const names = folder.list(path)?.filter((name) => /a/i.test(flags) || !name.startsWith("."));
  if (!names) return stdout(`${path}\n`);
  const isFolder = (name: string): boolean => folder.at(`${path}/${name}`)?.kind === "folder";
  const below = flags.includes("R")
    ? names.filter(isFolder).map((name) => list(`${path}/${name}`, folder, flags, 2))
    : [];
  const shown = names.map((name) => (isFolder(name) ? `${name}/` : name)).join(/[l1]/.test(flags) ? "\n" : "  ");
  const further = below.map((each) => (each.kind === "output" ? `\n${each.text}` : "")).join("");
  return stdout(`${count > 1 ? `${path}:\n` : ""}${shown && `${shown}\n`}${further}`);
}

function print(path: string, folder: Folder): Printed {
  const entry = folder.at(path);
  if (!entry || entry.kind === "folder")
    return stderr(`cat: ${path}: ${entry ? "Is a directory" : "No such file or directory"}\n`);
  if (entry.kind === "file" && typeof entry.content === "string") return stdout(entry.content);
  return say(text.message(entry.kind === "program" ? "binaryFile" : "notText", { name: pathIn(path) }));
}

function remove(path: string, folder: Folder, flags: string): Printed | undefined {
  const entry = folder.at(path);
  if (!entry)
    return flags.includes("f") ? undefined : stderr(`rm: cannot remove '${path}': No such file or directory\n`);
  if (entry.kind === "folder" && !/r/i.test(flags)) return stderr(`rm: cannot remove '${path}': Is a directory\n`);
  folder.remove(path);
  return folder.isInProject(path) ? say(text.message("staysInProject", { name: path })) : undefined;
}

function makeFolder(path: string, folder: Folder, flags: string): Printed | undefined {
  const failure = (reason: string): Printed => stderr(`mkdir: cannot create directory '${path}': ${reason}\n`);
  const entry = folder.at(path);
  if (entry) return entry.kind === "folder" && flags.includes("p") ? undefined : failure("File exists");
  if (/^(\/|\.\.(\/|$))/.test(pathIn(path))) return failure("Permission denied");
  const obstacle = flags.includes("p") ? undefined : folder.obstacleTo(path);
  return obstacle ? failure(obstacle) : void folder.put(path, { kind: "folder" });
}

function touch(path: string, folder: Folder): Printed | undefined {
  const entry = folder.at(path);
  const obstacle = entry ? undefined : folder.obstacleTo(path);
  if (obstacle) return stderr(`touch: cannot touch '${path}': ${obstacle}\n`);
  return pathIn(path) === "" ? undefined : void folder.put(path, entry ?? { kind: "file", content: "" });
}

const cp: Command = {
  usage: "cp FILE NAME",
  about: text.message("aboutCp"),
  *run(args, { folder }) {
    const [from = "", to = "", extra] = args.filter((word) => word !== "-f");
    const entry = folder.at(from);
    const target = folder.at(to)?.kind === "folder" ? `${to}/${baseName(from)}` : to;
    const obstacle = folder.obstacleTo(target);
    if (to === "" || extra !== undefined || entry?.kind === "folder") yield stderr(`Usage: ${this.usage}\n`);
    else if (!entry) yield stderr(`cp: cannot stat '${from}': No such file or directory\n`);
    else if (obstacle) yield stderr(`cp: cannot create regular file '${target}': ${obstacle}\n`);
    else if (folder.isInProject(target)) yield say(text.message("overwritesSource", { name: pathIn(target) }));
    else {
      folder.put(target, entry);
      return 0;
    }
    return 1;
  },
};

export const FILE_COMMANDS = {
  cp,
  ls: onEachPath("ls [-R] [FOLDER]", "aboutLs", "aAlhF1R", list, "."),
  cat: onEachPath("cat FILE", "aboutCat", "", print),
  mkdir: onEachPath("mkdir [-p] FOLDER", "aboutMkdir", "pv", makeFolder),
  rm: onEachPath("rm [-rf] FILE", "aboutRm", "rRfv", remove),
  touch: onEachPath("touch FILE", "aboutTouch", "", touch),
};
