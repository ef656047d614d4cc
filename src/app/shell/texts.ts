import { defineCatalogue } from "../../ir/message.ts";

export const shellTexts = defineCatalogue("shell", () => ({
  skip: "Skip to the content",
  loadFailure: "A part of Warpscope could not be loaded. Check the connection and reload. Your code is kept.",
  navigation: "Pages",
  playground: "Playground",
  darkTheme: "Switch to the dark theme",
  lightTheme: "Switch to the light theme",
}));
