import type { Directive } from "./directive.ts";
import { type Code, find } from "./tokens.ts";

/** A thread's own variables hide the shared ones of the same names. */
export interface OwnVariables {
  readonly declarations: Code;
  /** For the thread that runs a loop's last iteration. */
  readonly lastValues: Code;
  /** For every thread, at the end. */
  readonly reductions: Code;
}

/** The classes in bits/openmp.h. */
const REDUCTIONS: ReadonlyMap<string, string> = new Map([
  ["+", "Sum"],
  ["-", "Sum"],
  ["*", "Product"],
  ["&", "BitAnd"],
  ["|", "BitOr"],
  ["^", "BitXor"],
  ["&&", "All"],
  ["||", "Any"],
  ["min", "Least"],
  ["max", "Greatest"],
]);

export function ownVariables(directive: Directive, counters: readonly Code[]): OwnVariables {
  const { write } = directive;
  const [first, last] = ["firstprivate", "lastprivate"].map((name) => directive.variablesOf(name));
  const reduced = directive.all("reduction").flatMap((content) => {
    const operation = REDUCTIONS.get(content[0]?.text);
    if (find(content, [":"]) !== 1 || !operation) return directive.lack("this reduction of OpenMP");
    return directive.variablesIn(content.slice(2)).map((name) => ({ name, operation }));
  });
  const all = [...directive.variablesOf("private"), ...first, ...last, ...counters, ...reduced.map(({ name }) => name)];
  const distinct = new Map(all.map((name) => [name[0].text, name]));
  const shared = ([{ text }]: Code): string => `__omp_shared_${text}`;
  const declare = (name: Code): Code => {
    const start = write`auto &${shared(name)} = ${name}; ::__ws::omp::Own<decltype(${shared(name)})>`;
    const isCopied = first.some(([{ text }]) => text === name[0].text);
    if (!isCopied) return write`${start} ${name};`;
    const copy = `__omp_copy_${name[0].text}`;
    return write`auto ${copy} = ::__ws::omp::copy_of(${name}); auto &${shared(name)} = ${name}; auto &${name} = ${copy}.value;`;
  };
  return {
    declarations: [
      ...[...distinct.values()].flatMap(declare),
      ...reduced.flatMap(({ name, operation }) => write`::__ws::omp::prepare<::__ws::omp::${operation}>(${name});`),
    ],
    lastValues: last.flatMap((name) => write`::__ws::omp::assign(${shared(name)}, ${name});`),
    reductions: reduced.flatMap(
      ({ name, operation }) => write`::__ws::omp::reduce<::__ws::omp::${operation}>(${shared(name)}, ${name});`,
    ),
  };
}
