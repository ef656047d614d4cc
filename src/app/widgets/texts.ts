import { defineCatalogue } from "../../ir/message.ts";

export const widgetTexts = defineCatalogue("widgets", {
  loading: "Loading…",
  failed: "This part of the page could not be shown",
  error: "Error",
  warning: "Warning",
  line: "line {{line}}",
});
