import { defineCatalogue } from "../../ir/message.ts";

export const fileTexts = defineCatalogue("files", () => ({
  menu: "File actions",
  project: "Project",
  thisFile: "This file",
  newFile: "New file",
  renameFile: "Rename {{name}}",
  download: "Download {{name}}",
  delete: "Delete {{name}}",
  deleted: "`{{path}}` was deleted.",
  undo: "Undo",

  name: "File name",
  newHelp: "A `.cu`, `.cpp` or `.c` file is compiled. Any other is a header or data. A `/` makes a folder.",
  renameHelp: "A `/` moves the file into a folder. Lines that include it by its old name are not changed.",
  create: "Create",
  rename: "Rename",
  noName: "Type a name, such as `kernels.cuh`.",
  badName:
    "A file must stay inside the project. Its name has no `..` and no `/` at the start, and 255 characters at most.",
  nameTaken: "The project already has `{{other}}`.",
  tooLarge: "A project holds up to {{files, number}} files and {{megabytes}} MB. Nothing was added.",

  bytes_one: "1 byte",
  bytes_other: "{{count, number}} bytes",
  pixels: "{{width, number}} × {{height, number}} pixels",
  binary: "This file is binary, so it cannot be edited here. Programs can read it.",
  notUtf8:
    "This file is not UTF-8 text, so it is kept byte for byte. To edit or compile it, save it as UTF-8 and add it again.",
  utf16: "This file is UTF-16, so it is kept byte for byte. To edit or compile it, save it as UTF-8 and add it again.",
}));
