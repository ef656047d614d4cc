import type { Directive } from "./directive.ts";
import { type Code, find, pastGroup, split } from "./tokens.ts";

/** `for (type variable = start; variable comparison bound; step) body` */
export interface CountedLoop {
  /** Empty where the variable was declared before. */
  readonly type: Code;
  readonly variable: Code;
  readonly start: Code;
  readonly comparison: string;
  readonly bound: Code;
  readonly step: Code;
  /** What the step adds. */
  readonly stride: Code;
  readonly body: Code;
}

const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "!=": "!=" };

function strideOf(directive: Directive, step: Code, name: string): Code {
  const { write } = directive;
  const texts = step.map(({ text }) => text);
  if (texts.length === 2 && texts.includes(name) && texts.includes("++")) return write`1`;
  if (texts.length === 2 && texts.includes(name) && texts.includes("--")) return write`-1`;
  if (texts[0] !== name || find(step, [","]) < step.length) directive.fail("openMpLoop");
  if (texts[1] === "+=") return write`(long)(${step.slice(2)})`;
  if (texts[1] === "-=") return write`-(long)(${step.slice(2)})`;
  return texts[1] === "=" ? write`::__ws::omp::distance(${name}, ${step.slice(2)})` : directive.fail("openMpLoop");
}

export function readLoop(directive: Directive, statement: Code): CountedLoop {
  if (statement[0]?.text === "{") return readLoop(directive, statement.slice(1, -1));
  if (statement[0]?.text !== "for") directive.fail("openMpLoop");
  const pastHead = pastGroup(statement, 1);
  const parts = split(statement.slice(2, pastHead - 1), ";");
  if (parts.length < 3) directive.lack("a range-based `for` under `#pragma omp`");
  const [first, test, step] = parts;
  const equals = find(first, ["="]);
  if (equals === 0 || equals === first.length) directive.fail("openMpLoop");
  const variable = first[equals - 1];
  const isMirrored = test[0]?.text !== variable.text;
  const written = test.at(isMirrored ? -2 : 1)?.text ?? "";
  if (!Object.hasOwn(MIRRORED, written) || (isMirrored && test.at(-1)!.text !== variable.text))
    directive.fail("openMpLoop");
  const bound = isMirrored ? test.slice(0, -2) : test.slice(2);
  if (find(bound, ["&&", "||"]) < bound.length) directive.fail("openMpLoop");
  return {
    type: first.slice(0, equals - 1),
    variable: [variable],
    start: first.slice(equals + 1),
    comparison: isMirrored ? MIRRORED[written] : written,
    bound,
    step,
    stride: strideOf(directive, step, variable.text),
    body: statement.slice(pastHead),
  };
}

/** The variables of the loops that `collapse` joins, unless their loops declare them. Each thread needs its own. */
export function countersOf(directive: Directive, outermost: CountedLoop): Code[] {
  const loops = [outermost];
  const depth = Number(directive.content("collapse")?.find(({ kind }) => kind === "number")?.text ?? 1);
  while (loops.length < depth) loops.push(readLoop(directive, loops.at(-1)!.body));
  return loops.filter(({ type }) => type.length === 0).map(({ variable }) => variable);
}

/**
 * The loop as one thread runs it, with `afterLast` in the thread that had the last iteration. Only the outermost loop is
 * shared out. A schedule that depends on timing deals its chunks out in turn, which is one of the orders that it allows.
 */
export function shareLoop(directive: Directive, loop: CountedLoop, afterLast: Code): Code {
  const { type, variable, start, comparison, bound, step, stride, body } = loop;
  const { write } = directive;
  const [kind, given] = split(directive.content("schedule") ?? [], ",");
  const chunk = given ?? Number(kind.some(({ text }) => text === "dynamic" || text === "guided"));
  const isInclusive = String(comparison === "<=" || comparison === ">=");
  return write`${type} ${variable} = ${start};
    auto __omp_start = ${variable};
    long __omp_stride = ${stride};
    ::__ws::omp::Loop __omp_loop(::__ws::omp::distance(${variable}, (${bound})), __omp_stride, ${isInclusive}, ${chunk});
    while (__omp_loop.next()) {
      ${variable} = __omp_start + __omp_loop.first * __omp_stride;
      for (long __omp_left = __omp_loop.count; __omp_left > 0; --__omp_left, ${step}) ${body}
    }
    if (__omp_loop.had_last) { ${afterLast} }`;
}
