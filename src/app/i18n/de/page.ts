import { byCatalogue } from "../translation-files.ts";

export const texts = byCatalogue(import.meta.glob("./page/*.json", { eager: true, import: "default" }));
