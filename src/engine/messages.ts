import { defineCatalogue } from "../ir/message.ts";

export const engineTexts = defineCatalogue("engine", () => ({
  internalError: "Warpscope itself failed on this program, which says nothing against the program: {{error}}",
  missingFile: "The program could not read `{{path}}`: the project has no such file.",
  missingFileLike: "The program could not read `{{path}}`: the project has no such file. Did you mean `{{similar}}`?",
  missingOutsideFile:
    "The program could not read `{{path}}`: it is not among the project's files, and a program can read no others.",
  stopped: "The program was stopped here before it ended, after {{steps}} steps.",
}));
