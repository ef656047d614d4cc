import { engineCatalogues } from "../engine/catalogues.ts";
import { createRenderer } from "../engine/render.ts";
import { cliTexts } from "./messages.ts";

export const render = createRenderer([...engineCatalogues, cliTexts]);

export function say(...message: Parameters<typeof cliTexts.message>): string {
  return render(cliTexts.message(...message));
}
