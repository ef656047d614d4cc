import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";
import preamble from "./fixtures/expressions.h?raw";
import { cases, variables } from "./fixtures/expressions.json";

const declare = (qualifier: string) =>
  variables.map(({ type, name, value }) => `${qualifier} ${type} ${name} = ${value};`).join("\n");
const shown = cases.map(([expression]) => `show(${expression});`).join("\n");

/** The assertion makes the compiler's own evaluator give the value, whatever it does with a `constexpr` variable. */
const asserted = cases
  .map(([expression, result]) => {
    const [, type, bits] = /^(.*) (\w+)$/.exec(result)!;
    const exact = /float|double/.test(type) ? floatLiteral(type, BigInt(`0x${bits}`)) : `(${type})0x${bits}ull`;
    return `{ constexpr auto value = ${expression}; static_assert(value == ${exact}); show(value); }`;
  })
  .join("\n");

function floatLiteral(type: string, bits: bigint) {
  const { buffer } = BigUint64Array.of(bits);
  return (type === "float" ? new Float32Array(buffer) : new Float64Array(buffer))[0].toExponential(17);
}

test.each([
  ["on the host", `${declare("")}\nint main() {\n${shown}\n}`],
  [
    "on the device",
    `${declare("__device__")}\n__global__ void k() {\n${shown}\n}\nint main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }`,
  ],
  ["as constants", `${declare("constexpr")}\nint main() {\n${asserted}\n}`],
])("random expressions have g++'s types and bits %s", (_, body) => {
  const { status, stdout, diagnostics } = runToEnd({ source: `${preamble}\n${body}` });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(status).toBe("exited");
  const lines = stdout.split("\n");
  const wrong = cases.flatMap(([expression, wanted], index) =>
    lines[index] === wanted ? [] : [{ expression, wanted, got: lines[index] }],
  );
  expect(wrong).toEqual([]);
});
