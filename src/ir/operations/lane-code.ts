import type { ValueType } from "../instructions.ts";
import { OPERAND_NAMES, type Formula, type Operation } from "./definition.ts";

/** The expressions for one lane of the register that starts at the word `start`: the value, then any high half. */
export function laneCells(type: ValueType, start: string): readonly string[] {
  switch (type) {
    case "i32":
      return [`words[${start} + lane]`];
    case "i64":
      return [`words[${start} + 2 * lane]`, `words[${start} + 2 * lane + 1]`];
    case "f32":
      return [`floats[${start} + lane]`];
    case "f64":
      return [`doubles[(${start} >> 1) + lane]`];
  }
}

/** Statements that work out `formula` from the expressions in `operands`, and assign to those in `result`. */
export function applyFormula(
  formula: Formula,
  operands: readonly (readonly string[])[],
  result: readonly string[],
): string {
  const bindings = operands.flatMap((halves, index) =>
    halves.map((half, high) => `${OPERAND_NAMES[index]}${high ? "High" : ""} = ${half}`),
  );
  const high = formula.high === undefined ? "" : ` ${result[1]} = ${formula.high};`;
  const value = formula.positiveNaN ? "value === value ? value : NaN" : "value";
  return `{ const ${bindings.join(", ")}, value = ${formula.value}; ${result[0]} = ${value};${high} }`;
}

/** Runs `body` for each lane in `active`. */
export function sparseLoop(body: string): string {
  return `for (let rest = active; rest !== 0; rest &= rest - 1) { const lane = 31 - Math.clz32(rest & -rest); ${body} }`;
}

function laneLoop(name: string, operation: Operation, formula: Formula, fullMaskPath: boolean): string {
  const names = OPERAND_NAMES.slice(0, operation.operands.length);
  const operands = operation.operands.map((type, index) => laneCells(type, `${names[index]}At`));
  const body = applyFormula(formula, operands, laneCells(operation.result, "result"));
  const views = ["words", "floats", "doubles"].filter((view) => body.includes(`${view}[`));
  const starts = names.map((operand) => `${operand}: ${operand}At`);
  const full = fullMaskPath ? `if (active === -1) for (let lane = 0; lane < 32; lane++) ${body}\n    else ` : "";
  const parameters = `{ active, ${views.join(", ")} }, { result, ${starts.join(", ")} }`;
  return `  "${name}": (${parameters}) => {\n    ${full}${sparseLoop(body)}\n  },`;
}

/** The source of src/machine/lane-loops.generated.ts. Each loop is its own function, which V8 then specialises. */
export function laneLoopsModule(operations: ReadonlyMap<string, Operation>): string {
  const entries = [...operations];
  const isCheap = (operation: Operation): boolean => !operation.value.includes("support.");
  return [
    "// Generated from src/ir/operations by `npm run generate`.",
    'import * as support from "../ir/operations/support.ts";',
    'import type { Operation } from "../ir/operations/definition.ts";',
    'import type { Handler } from "./warp.ts";',
    "/** The table again, since reading it is quicker than working it out. */",
    `export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(JSON.parse(${JSON.stringify(JSON.stringify(entries))}));`,
    "export const LANE_LOOPS: Readonly<Record<string, Handler>> = {",
    ...entries.map(([name, operation]) => laneLoop(name, operation, operation, isCheap(operation))),
    "};",
    "export const HOST_LANE_LOOPS: Readonly<Record<string, Handler>> = {",
    ...entries.flatMap(([name, operation]) => (operation.host ? laneLoop(name, operation, operation.host, false) : [])),
    "};\n",
  ].join("\n");
}
