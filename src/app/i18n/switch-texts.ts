import { defineCatalogue } from "../../ir/message.ts";

export const languageTexts = defineCatalogue("language", () => ({
  label: "Language",
  failed: "That language could not be fetched. Check the connection, then reload the page.",
}));
