import { engineCatalogues } from "../engine/catalogues.ts";
import { createRenderer } from "../engine/render.ts";
import type { Message } from "../ir/message.ts";
import { printable } from "../ir/printable.ts";
import { cliTexts } from "./messages.ts";

/** For JSON, which can hold any character. */
export const renderExactly = createRenderer([...engineCatalogues, cliTexts]);

/** For the terminal. A message may quote a source, a file's name or an `#error`. */
export function render(message: Message): string {
  return printable(renderExactly(message));
}

export function say(...message: Parameters<typeof cliTexts.message>): string {
  return render(cliTexts.message(...message));
}
