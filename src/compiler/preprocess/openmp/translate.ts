// OpenMP's directives become plain C++ that calls bits/openmp.h, so no later stage knows of them. A parallel region is a
// lambda that each thread of a team calls.
import type { Token } from "../../token.ts";
import type { Report } from "../report.ts";
import { Directive, type OpenMpDirective } from "./directive.ts";
import { countersOf, readLoop, shareLoop } from "./loops.ts";
import { type Code, find, pastGroup, writerAt } from "./tokens.ts";
import { ownVariables } from "./variables.ts";

/** The words that may follow a directive's name. Those that no code here asks for change nothing in a result. */
const CLAUSES = new Set(
  `for sections simd private firstprivate lastprivate reduction shared default num_threads if schedule collapse nowait
  proc_bind safelen simdlen aligned hint read write update capture seq_cst acq_rel acquire release relaxed`.split(
    /\s+/,
  ),
);

/** In bits/openmp.h, the first lock is for `atomic` and reductions, and the others for `critical`. */
const CRITICAL_LOCKS = 31;

/** The statement with the directive's own variables, and shared out if the directive says so. */
function shareWork(directive: Directive, statement: Code): Code {
  const { write } = directive;
  const loop = directive.has("for") ? readLoop(directive, statement) : undefined;
  const { declarations, lastValues, reductions } = ownVariables(directive, loop ? countersOf(directive, loop) : []);
  if (!loop && lastValues.length > 0) directive.lack("`lastprivate` outside a loop");
  const work = loop ? shareLoop(directive, loop, lastValues) : statement;
  const counter = directive.has("sections") ? "int __omp_section = 0;" : "";
  return write`{ ${declarations} ${counter} { ${work} } ${reductions} }`;
}

function parallel(directive: Directive, statement: Code): Code {
  const condition = directive.content("if") ?? "true";
  const size = directive.write`(${condition}) ? (int)(${directive.content("num_threads") ?? 0}) : 1`;
  // The debugger takes a function's lines from its braces.
  const end = writerAt(statement.at(-1)!)`});`;
  return directive.write`::__ws::omp::parallel(${size}, [&]() { ${shareWork(directive, statement)} ${end}`;
}

function thenBarrier(directive: Directive, statement: Code): Code {
  return directive.has("nowait") ? statement : directive.write`{ ${statement} ::__ws::omp::barrier(); }`;
}

function locked({ write }: Directive, lock: number, statement: Code): Code {
  return write`{ ::__ws::omp::Critical __omp_critical(${lock}); ${statement} }`;
}

function critical(directive: Directive, statement: Code): Code {
  const name = directive.content("critical")!.at(0)?.text ?? "";
  const hash = new TextEncoder().encode(name).reduce((sum, byte) => (7 * sum + byte) % CRITICAL_LOCKS, 0);
  return locked(directive, 1 + hash, statement);
}

function byThread({ write }: Directive, test: string, statement: Code): Code {
  return write`{ if (::__ws::omp::takes_part(${test})) { ${statement} } }`;
}

const CONSTRUCTS: ReadonlyMap<string, (directive: Directive, statement: Code) => Code> = new Map([
  ["parallel", parallel],
  ["for", (directive, statement) => thenBarrier(directive, shareWork(directive, statement))],
  ["sections", (directive, statement) => thenBarrier(directive, shareWork(directive, statement))],
  ["section", (directive, statement) => byThread(directive, "__omp_section++", statement)],
  [
    "single",
    (directive, statement) => thenBarrier(directive, byThread(directive, "0", shareWork(directive, statement))),
  ],
  ["master", (directive, statement) => byThread(directive, "0", statement)],
  ["masked", (directive, statement) => byThread(directive, "0", statement)],
  ["critical", critical],
  ["atomic", (directive, statement) => locked(directive, 0, statement)],
]);

/** nvcc ignores directives in device code. A function for both sides then has one thread on the host too. */
function withoutThoseOfDevice(tokens: Code, directives: ReadonlyMap<Token, OpenMpDirective>): Code {
  let deviceEnd = 0;
  return tokens.filter((token, at) => {
    if (at >= deviceEnd && !token.file.library && (token.text === "__device__" || token.text === "__global__")) {
      const body = find(tokens, ["{", ";"], at);
      if (tokens[body]?.text === "{") deviceEnd = pastGroup(tokens, body);
    }
    return at >= deviceEnd || !directives.has(token);
  });
}

/** `directives` is keyed by the tokens that stand in their places. */
export function translateOpenMp(
  written: Code,
  directives: ReadonlyMap<Token, OpenMpDirective>,
  report: Report,
): Token[] {
  const tokens = withoutThoseOfDevice(written, directives);

  function pastStatement(start: number): number {
    if (start >= tokens.length) return start;
    if (directives.has(tokens[start])) return pastStatement(start + 1);
    switch (tokens[start].text) {
      case "{":
        return pastGroup(tokens, start);
      case "if": {
        const end = pastStatement(pastGroup(tokens, find(tokens, ["("], start)));
        return tokens[end]?.text === "else" ? pastStatement(end + 1) : end;
      }
      case "for":
      case "while":
      case "switch":
        return pastStatement(pastGroup(tokens, start + 1));
      case "do":
        return find(tokens, [";"], pastStatement(start + 1)) + 1;
      case "try": {
        let end = pastGroup(tokens, start + 1);
        while (tokens[end]?.text === "catch") end = pastGroup(tokens, pastGroup(tokens, end + 1));
        return end;
      }
      default:
        return find(tokens, [";", "}"], start) + 1;
    }
  }

  /** Gives the code for the directive at `at`, and the index after what that replaces. */
  function construct(directive: Directive, at: number, limit: number): [Code, number] {
    const { name, clauses } = directive;
    if (name === "simd" || (name === "declare" && directive.has("simd"))) return [[], at + 1];
    if (name === "barrier") return [directive.write`::__ws::omp::barrier();`, at + 1];
    const rewrite = CONSTRUCTS.get(name) ?? directive.lack(`\`#pragma omp ${name}\``);
    const lacked = clauses.slice(1).find((clause) => !CLAUSES.has(clause.name));
    if (lacked) directive.lack(`\`${lacked.name}\` in \`#pragma omp ${name}\``);
    const end = pastStatement(at + 1);
    if (end > limit) directive.fail("badOpenMp");
    if (directive.has("sections") && !directives.has(tokens[at + 2]))
      directive.lack("a first section without `#pragma omp section`");
    return [rewrite(directive, translate(at + 1, end)), end];
  }

  function translate(start: number, end: number): Token[] {
    const translated: Token[] = [];
    for (let at = start; at < end;) {
      const found = directives.get(tokens[at]);
      const [code, next] = found ? construct(new Directive(found, report), at, end) : [[tokens[at]], at + 1];
      for (const token of code) translated.push(token);
      at = next;
    }
    return translated;
  }

  return translate(0, tokens.length);
}
