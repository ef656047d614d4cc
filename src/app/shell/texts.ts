import { defineCatalogue } from "../../ir/message.ts";

export const shellTexts = defineCatalogue("shell", {
  tagline: "Debug CUDA without a GPU",
  navigation: "Pages",
  playground: "Playground",
  darkTheme: "Switch to the dark theme",
  lightTheme: "Switch to the light theme",
});
