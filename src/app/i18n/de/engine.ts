import { byCatalogue } from "../translation-files.ts";

export const texts = byCatalogue(import.meta.glob("./engine/*.json", { eager: true, import: "default" }));
