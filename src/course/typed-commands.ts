import { expandWords, readShellLine } from "../project/shell-line.ts";

/** The commands of a line as the terminal reads it, each as words. None if it cannot be read. */
export function commandsIn(line: string): string[][] {
  const read = readShellLine(line.replace(/^\s*\$ /, ""));
  return "commands" in read ? read.commands.map(({ words }) => expandWords(words, new Map(), [])) : [];
}
