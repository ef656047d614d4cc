import { defineCatalogue } from "../../ir/message.ts";

export const shareTexts = defineCatalogue("share", () => ({
  share: "Share",
  ways: "Ways to share",
  link: "Link",
  embed: "Embed",
  download: "Download",

  linkText: "The program is in the link itself, and no server sees it. Whoever opens it keeps their own draft.",
  address: "Link to this program",
  copyLink: "Copy link",
  long: "This link has {{characters, number}} characters. Some chat and mail programs cut off links this long; a file is safer there.",
  local:
    "This link works only on this computer. Its part from the question mark on works after any Warpscope site's address.",
  holds: "What the link holds",
  holdsSource_one: "{{fileName}}, 1 line",
  holdsSource_other: "{{fileName}}, {{count, number}} lines",
  holdsFiles: "{{count, number}} files",
  holdsOptions: "nvcc's options",
  holdsAllChecks: "All checks",
  holdsNoChecks: "No checks",
  holdsTool: "Only {{tool}}",
  holdsSeed: "Schedule {{seed}}",
  holdsInput: "Arguments and input",
  holdsFinding: "The finding on line {{line}}",
  holdsDebugger: "The debugger, stopped on line {{line}}",
  holdsMoment: "A moment of thread {{thread}} of block {{block}}",
  holdsMomentOnLine: "Thread {{thread}} of block {{block}} on line {{line}}",

  downloadText:
    "With an NVIDIA GPU and the CUDA Toolkit, these commands build, run and check the program. The file has them in a comment at its end.",
  downloadFile: "Download {{fileName}}",
  pictureText: "After a run, the timeline of the shown block makes a picture for slides or a report.",
  savePicture: "Save the timeline as a picture",
  commands: "Commands",
  copyCommands: "Copy commands",
}));
