import { useShallow } from "zustand/shallow";
import type { MessageArgument } from "../../ir/message.ts";
import { placeTexts, spellLine } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { codeFiles } from "../../project/paths.ts";
import { addCatalogues } from "../i18n/texts.ts";
import { useWorkbenchState } from "../workbench/context.ts";

addCatalogues([placeTexts]);

export function useCodeFiles(): readonly string[] {
  return useWorkbenchState(useShallow(({ project }) => codeFiles(project)));
}

/** `spellLine` for the workbench's project. */
export function useSpellLine(): (place: SourceLine) => MessageArgument {
  const files = useCodeFiles();
  return (place) => spellLine(place, files);
}
