import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "./run.ts";

const tower = (base: string, height: number, body: (below: string) => string) =>
  `#define A0 ${base}\n${Array.from({ length: height }, (_, i) => `#define A${i + 1} ${body(`A${i}`)}\n`).join("")}A${height}`;
const nested = (open: string, depth: number) => `${open.repeat(depth)}x${")".repeat(depth)}`;

test.each([
  ["a macro bomb", tower("x x x x", 40, (a) => `${a} ${a}`), "tokenLimit"],
  ["a bomb that expands to nothing", tower("", 60, (a) => `${a} ${a}`), "tokenLimit"],
  ["a bomb in arguments", `#define D(x) x x\n${nested("D(", 60)}`, "tokenLimit"],
  ["a bomb of pastes", `#define C(x) x##x\n#define D(x) C(x)\n${nested("D(", 60)}`, "tokenLimit"],
  ["a bomb of strings", `#define S(x) #x\n#define D(x) S(x)\n${nested("D(", 60)}`, "tokenLimit"],
  ["a long chain of macros", tower("x", 1000, (a) => a), "macroDepthLimit"],
  ["deep arguments", `#define F(x) x\n${nested("F(", 1000)}`, "macroDepthLimit"],
  ["a deep condition", `#if ${nested("(", 10_000)}\n#endif`, "conditionDepthLimit"],
  ["a file that includes itself", '#include "main.cu"\n#include __FILE__', "includeDepthLimit"],
  ["10 MB of source", "int x;\n".repeat(1_500_000), "sourceLimit"],
])("%s is past a limit", (_, source, key) => {
  expect(run(source)).toMatchObject({
    fatal: true,
    diagnostics: [{ cause: "limit", message: { key: `preprocessor:${key}` } }],
  });
});

test("any mix of directives and tokens gives tokens that end", () => {
  const piece = fc.constantFrom(
    ..."\n#define |\n#if |\n#elif |\n#else|\n#endif|\n#include |\n#line |\n#pragma |\n#undef |\n|\\\n| ".split("|"),
    ..."F F( G(x,...) x ( ) , # ## ... __VA_ARGS__ __VA_OPT__( defined __has_include( _Pragma( 1 0x / < > ? :".split(
      " ",
    ),
    ...'" \' R"( )" /* */ // “ ’ \u00a0 \u200b é \ud83d'.split(" "),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const { tokens, fatal, diagnostics } = run(pieces.join(""));
      expect(tokens.findIndex((token) => token.kind === "end")).toBe(tokens.length - 1);
      if (fatal) expect(diagnostics.some(({ severity }) => severity === "error")).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
