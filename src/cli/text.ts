import { engineCatalogues } from "../engine/catalogues.ts";
import { createRenderer } from "../engine/render.ts";
import { cliTexts } from "./messages.ts";

export const render = createRenderer([...engineCatalogues, cliTexts]);

export function say(...message: Parameters<typeof cliTexts.message>): string {
  return render(cliTexts.message(...message));
}

/** A user's text without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\t\n\P{Cc}]/gu, "\uFFFD");
}
