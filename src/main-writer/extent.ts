// The length of a buffer, written in terms of the sizes so that it follows when the learner changes one.

/** A number with the C++ that gives it. */
export interface Formula {
  readonly text: string;
  readonly value: number;
}

export interface Extent extends Formula {
  /** No plain product of sizes explains it, which may be the sign of a missing bounds test. */
  readonly isOdd?: boolean;
}

const MAX_FACTORS = 8;

export const literal = (value: number): Formula => ({ text: String(value), value });

export function times(factors: readonly Formula[]): Formula {
  if (factors.length === 0) return literal(1);
  return {
    text: factors.map(({ text }) => text).join(" * "),
    value: factors.reduce((all, { value }) => all * value, 1),
  };
}

/** Of each choice of factors, the shortest first. */
function products(factors: readonly Formula[]): Formula[] {
  const choices = factors
    .slice(0, MAX_FACTORS)
    .reduce<Formula[][]>((earlier, factor) => [...earlier, ...earlier.map((some) => [...some, factor])], [[]]);
  return choices
    .toSorted((a, b) => a.length - b.length)
    .slice(1)
    .map(times);
}

const smallest = (formulas: readonly Formula[]): Formula | undefined =>
  formulas.toSorted((a, b) => a.value - b.value).at(0);

/** What holds `touched` elements. `launch` has the sizes of the grid and the block, where the main chooses them. */
export function extentFor(touched: number, sizes: readonly Formula[], launch: readonly Formula[]): Extent {
  if (touched === 1) return literal(1);
  const plain = products(sizes);
  const powers = sizes.flatMap((size) => [times([size, size]), times([size, size, size])]);
  const withSquare = sizes.flatMap((size) =>
    plain.filter(({ text }) => text.endsWith(size.text)).map((each) => times([each, size])),
  );
  const multiples = [2, 3, 4].flatMap((factor) => [...plain, ...powers].map((each) => times([literal(factor), each])));
  const byLaunch = products(launch);
  const isExact = ({ value }: Formula): boolean => value === touched;
  const exact = [...plain, ...powers, ...withSquare, ...multiples].find(isExact);
  if (exact) return exact;
  const holds =
    (slack: number) =>
    ({ value }: Formula): boolean =>
      value >= touched && value <= touched * slack;
  const ofLaunch = byLaunch.find(isExact);
  if (ofLaunch && sizes.every(({ value }) => value > touched)) return ofLaunch;
  const roomy =
    smallest([...plain, ...multiples].filter(holds(1.01))) ??
    smallest([...plain, ...(sizes.length === 1 ? powers : [])].filter(holds(1.3))) ??
    (sizes.every(holds(Infinity)) ? smallest(sizes) : undefined);
  if (roomy) return roomy;
  const perBlock = launch
    .filter(({ text }) => text.startsWith("grid"))
    .flatMap((blocks) => plain.map((each) => times([blocks, each])));
  const rows = perBlock.find(isExact);
  if (rows && !ofLaunch) return rows;
  const longer = sizes.flatMap(({ text, value }) => [
    { text: `${text} + 1`, value: value + 1 },
    { text: `${text} * (${text} + 1)`, value: value * (value + 1) },
  ]);
  return { ...(ofLaunch ?? smallest(longer.filter(holds(1.1))) ?? literal(touched)), isOdd: sizes.length > 0 };
}
