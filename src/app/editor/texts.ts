import { defineCatalogue } from "../../ir/message.ts";

export const editorTexts = defineCatalogue("editor", () => ({
  label: "CUDA source. Press Ctrl+M to let Tab leave the editor.",
  plainLabel: "CUDA source",
  arrived: "✓ {{arrived}} of {{total}} arrived",
  arrivedEachTime: "✓ {{arrived}} of {{total}} arrived, {{times, number}} times",
  missed: "✕ {{arrived}} of {{total}} arrived",
  note: "Line {{line}}: {{text}}",
}));
