// Lays out the whole file: its includes, a function for each call where there are several, and `main`.
import { callText, type Line } from "./call-text.ts";
import type { Setup } from "./setup.ts";
import type { Target } from "./targets.ts";

export interface Call {
  readonly target: Target;
  readonly setup: Setup;
  /** What the learner should know about the guesses. Each becomes a `#warning`, so that every run shows it. */
  readonly warnings?: readonly string[];
  /** It faults or hangs, so nothing after it would run. */
  readonly endsRun?: boolean;
  /** It is written, but `main` does not make it. */
  readonly isLeftOut?: boolean;
}

export interface Source {
  /** The name of the user's file, which lies in the same folder. */
  readonly included: string;
  readonly usesTorch: boolean;
  /** Under `-Werror`, a `#warning` would stop the build. */
  readonly warningsAreErrors?: boolean;
}

const SHOW = `// Prints a tensor's sizes and its first few elements.
static void show(const char *name, const torch::Tensor &tensor) {
  torch::Tensor values = tensor.flatten().to(torch::kFloat64).cpu();
  printf("%s [", name);
  for (int d = 0; d < tensor.dim(); d++) printf(d ? ", %d" : "%d", (int)tensor.size(d));
  printf("]:");
  for (int i = 0; i < 8 && i < values.numel(); i++) printf(" %g", values.data_ptr<double>()[i]);
  printf("\\n");
}`;

const plain = (text: string): Line[] => text.split("\n").map((line) => ({ text: line }));
const indented = (lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, text: line.text && `  ${line.text}` }));

/** PyTorch's `load_inline` includes its header before the user's text, which therefore often lacks the line. */
export function includesText({ included, usesTorch }: Source): string {
  return `${usesTorch ? "#include <torch/extension.h>\n" : ""}#include "${included}"\n`;
}

function bodyOf({ target, setup, warnings = [] }: Call, { usesTorch, warningsAreErrors }: Source): Line[] {
  const lines = callText(target, setup).flatMap((paragraph, index) =>
    index > 0 ? [{ text: "" }, ...paragraph] : paragraph,
  );
  const refusal = `} catch (const c10::Error &error) {
  fprintf(stderr, "${target.entry.name}() threw: %s\\n", error.what());
  exit(1);
}`;
  return [
    ...warnings.map((warning) => ({ text: `${warningsAreErrors ? "// " : ""}#warning ${JSON.stringify(warning)}` })),
    ...indented(usesTorch ? [{ text: "try {" }, ...indented(lines), ...plain(refusal)] : lines),
  ];
}

export function mainLines(source: Source, calls: readonly Call[]): Line[] {
  const bodies = calls.map((call) => bodyOf(call, source));
  const shows = bodies.flat().some(({ text }) => text.includes('show("'));
  const head = plain(`// A main() for ${source.included}.
// Its sizes, inputs and launches are guesses: change them to suit your code.
// Each buffer is as long as these values need. Check that when you change one.
#include <stdio.h>
#include <stdlib.h>
${includesText(source)}${shows ? `\n${SHOW}\n` : ""}`);
  const end = plain("  return 0;\n}\n");
  if (calls.length === 1 && !calls[0].isLeftOut) return [...head, { text: "int main() {" }, ...bodies[0], ...end];
  const names = calls.map(({ target: { entry } }, index) => {
    const isRepeated = calls.some((other, at) => at !== index && other.target.entry.name === entry.name);
    return `try_${entry.name}${isRepeated ? `_${index + 1}` : ""}`;
  });
  const functions = calls.flatMap(({ target, isLeftOut }, index) => {
    const lines = [
      ...plain(`void ${names[index]}() {\n  printf("${target.entry.name}\\n");`),
      ...bodies[index],
      { text: "}" },
    ];
    const isWarning = ({ text }: Line): boolean => text.includes("#warning ");
    const kept = isLeftOut
      ? [...lines.filter(isWarning), { text: "#if 0" }, ...lines.filter((line) => !isWarning(line)), { text: "#endif" }]
      : lines;
    return [...kept, { text: "" }];
  });
  const made = calls.map(({ isLeftOut }, index) => ({ text: `  ${isLeftOut ? "// " : ""}${names[index]}();` }));
  return [...head, ...functions, { text: "int main() {" }, ...made, ...end];
}

export const textOfLines = (lines: readonly Line[]): string => lines.map(({ text }) => text).join("\n");
