import { courseCatalogues } from "../../course/catalogues.ts";
import { engineCatalogues } from "../../engine/catalogues.ts";
import { createRenderer } from "../../engine/render.ts";
import { lessonCliTexts } from "./texts.ts";

export const render = createRenderer([...engineCatalogues, ...courseCatalogues, lessonCliTexts]);

export function say(...message: Parameters<typeof lessonCliTexts.message>): string {
  return render(lessonCliTexts.message(...message));
}
