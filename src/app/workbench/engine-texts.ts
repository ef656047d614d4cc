import { loadEngineTranslation } from "../i18n/language.ts";
import { addCatalogues } from "../i18n/texts.ts";

/** The texts of diagnostics and findings are large, so they come with the first result and not with the page. */
export async function loadEngineTexts(): Promise<void> {
  const [{ engineCatalogues }] = await Promise.all([import("../../engine/catalogues.ts"), loadEngineTranslation()]);
  addCatalogues(engineCatalogues);
}
