import type { Message } from "../ir/message.ts";
import { spellLinesIn } from "../ir/places.ts";
import type { Finding } from "./finding.ts";

/** The checks give every line with its file. This leaves the files out where the program has only one. */
export function withFileNames(finding: Finding, files: readonly string[]): Finding {
  const spell = (message: Message): Message => spellLinesIn(message, files);
  const labelled = <Part extends { readonly label: Message }>(part: Part): Part => ({
    ...part,
    label: spell(part.label),
  });
  const { explanation, fix, onRealGpu, notes, groups, picture } = finding;
  return {
    ...finding,
    explanation: spell(explanation),
    fix: spell(fix),
    onRealGpu: onRealGpu && spell(onRealGpu),
    notes: notes.map((note) => ({ ...note, message: spell(note.message) })),
    groups: groups.map(labelled),
    ...(picture?.kind === "race" && {
      picture: { ...picture, first: labelled(picture.first), second: labelled(picture.second) },
    }),
  };
}
