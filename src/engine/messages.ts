import { defineCatalogue } from "../ir/message.ts";

export const engineTexts = defineCatalogue("engine", () => ({
  internalError: "Warpscope itself failed on this program, which says nothing against the program: {{error}}",
  stopped: "The program was stopped here before it ended, after {{steps}} steps.",
}));
