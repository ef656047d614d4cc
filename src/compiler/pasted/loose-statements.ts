// Finds statements that were pasted without the function around them.
import type { Diagnostic } from "../../ir/message.ts";
import type { Unit } from "../check/context.ts";
import { findMain } from "../check/entry.ts";
import { KEYWORDS } from "../parse/keywords.ts";
import { rangeOfTokens, type Token } from "../token.ts";
import { kernelHead } from "./kernel-head.ts";
import { pastedMessages } from "./messages.ts";

const STATEMENT_WORD = /^(if|for|while|do|switch|return|delete|\{|\*|\+\+|--|\()$/;
const DEFINITION_WORD =
  /^(template|struct|class|union|enum|typedef|using|namespace|__global__|__device__|__host__|__constant__|__managed__)$/;
const DEVICE_WORD = /^(threadIdx|blockIdx|blockDim|gridDim|__syncthreads|__shared__|atomic[A-Z]\w+|__shfl\w+)$/;

/** What stands at file scope, a declaration or a statement each. Nothing if the brackets do not match. */
function itemsOf(tokens: readonly Token[]): Token[][] | undefined {
  const items: Token[][] = [[]];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const item = items[items.length - 1];
    item.push(token);
    if (token.kind !== "punctuator") continue;
    if ("([{".includes(token.text)) depth++;
    else if (")]}".includes(token.text) && --depth < 0) return undefined;
    const next = tokens.at(index + 1);
    const goesOn =
      next?.text === "else" ||
      (token.text === "}" &&
        (next?.text === ";" || next?.text === "," || (next?.text === "while" && item[0].text === "do")));
    const isGap = token.text === "..." && next?.line !== token.line;
    if (depth === 0 && !goesOn && (token.text === ";" || token.text === "}" || isGap)) items.push([]);
  }
  return depth === 0 ? items.filter(({ length }) => length > 0) : undefined;
}

type ItemKind = "statement" | "variable" | "definition";

function kindOf(item: readonly Token[]): ItemKind {
  const [first] = item;
  if (STATEMENT_WORD.test(first.text)) return "statement";
  const end = item.findIndex(({ text }) => /^[({=;]$/.test(text));
  if (item.at(-1)?.text === "}" || item.slice(0, end).some(({ text }) => DEFINITION_WORD.test(text)))
    return "definition";
  if (first.text === "void" && item[end]?.text === "(") return "definition";
  let after = 1;
  while (item.at(after)?.text === "::") after += 2;
  const isExpression = !KEYWORDS.has(first.text) && /^([[(.]|->|<<|\+\+|--|.*=)$/.test(item.at(after)?.text ?? "");
  const isLaunch = item.some(({ text }, index) => text === "<<" && item[index + 1]?.text === "<");
  const readsIndex = item.some(({ text }) => /^(thread|block)Idx$/.test(text));
  return first.kind === "identifier" && (isExpression || isLaunch || readsIndex) ? "statement" : "variable";
}

/** Each stretch between two definitions that has a statement, without the constants at its start. */
function runsOf(items: readonly Token[][]): Token[][] {
  const runs: Token[][][] = [[]];
  for (const item of items) {
    const run = runs[runs.length - 1];
    const kind = kindOf(item);
    if (kind === "definition" || (run.length > 0 && run[0][0].file !== item[0].file)) runs.push([]);
    else if (run.length > 0 || kind === "statement" || !/^(const|constexpr|static|;)$/.test(item[0].text))
      run.push(item);
  }
  return runs.filter((run) => run.some((item) => kindOf(item) === "statement")).map((run) => run.flat());
}

function wrapping(run: readonly Token[], unit: Unit, isHost: boolean): Diagnostic {
  const range = rangeOfTokens(run[0], run.at(-1));
  const { file, line, column, endLine } = range;
  const lines = run[0].file.text.split(/\r\n?|\n/).slice(line - 1, endLine);
  const last = lines[lines.length - 1];
  const endColumn = /^\s*(\/\/.*)?$/.test(last.slice(range.endColumn - 1)) ? last.length + 1 : range.endColumn;
  lines[lines.length - 1] = last.slice(0, endColumn - 1);
  const startColumn = lines[0].slice(0, column - 1).trim() === "" ? 1 : column;
  lines[0] = lines[0].slice(startColumn - 1);
  const indent = /^\s/.test(lines[0]) ? "" : "  ";
  const head = isHost ? ["int main() {"] : kernelHead(run, unit);
  const text = [...head, ...lines.map((each) => each && indent + each), "}"].join("\n");
  return {
    severity: "error",
    message: pastedMessages.message(isHost ? "looseHostCode" : "looseKernelCode"),
    range,
    notes: [],
    fix: {
      title: pastedMessages.message(isHost ? "wrapInMain" : "wrapInKernel"),
      edits: [{ file, line, column: startColumn, endLine, endColumn, text: startColumn > 1 ? `\n${text}` : text }],
    },
  };
}

export function looseStatements(tokens: readonly Token[], unit: Unit): Diagnostic[] {
  let hasMain = findMain(unit) !== undefined;
  return runsOf(itemsOf(tokens) ?? []).flatMap((run) => {
    const usesDevice = run.some(({ text }) => DEVICE_WORD.test(text));
    const usesHost = run.some(
      ({ text }, index) => /^(cuda[A-Z]|dim3$|cout$)/.test(text) || (text === "<<" && run[index + 1]?.text === "<"),
    );
    const isHost = !usesDevice && (usesHost || unit.kernels.length > 0);
    // In a whole program, a stray statement is a slip and no snippet.
    if (hasMain && !usesDevice) return [];
    hasMain ||= isHost;
    return [wrapping(run, unit, isHost)];
  });
}
