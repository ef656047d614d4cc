// Makes a kernel's parameters of the names that some statements use and do not declare.
import type { Unit } from "../check/context.ts";
import { lookupIn, namesType } from "../check/names/lookup.ts";
import { KEYWORDS } from "../parse/keywords.ts";
import type { Token } from "../token.ts";
import { knownMacro } from "./known-macros.ts";

const TYPE_WORD = /^(int|float|double|char|short|long|unsigned|signed|bool|auto|\w+_t)$/;
const INTEGER_NAME =
  /^([i-nwh]|n_?[xyz]|num.*|.*(size|len|length|count|rows|cols|width|height|stride|offset|pitch|bins))$/i;
const SHARED_NAME = /^(sdata|smem|shmem|shared\w*|cache|s_\w+)$/i;
const INDICES: readonly (readonly [RegExp, string])[] = [
  [/^(tid|tx)$/, "threadIdx.x"],
  [/^ty$/, "threadIdx.y"],
  [/^(i|id|idx|gid|index|col)$/, "blockIdx.x * blockDim.x + threadIdx.x"],
  [/^row$/, "blockIdx.y * blockDim.y + threadIdx.y"],
];

/** The names that some declaration seems to introduce, in any scope. */
function declaredNames(tokens: readonly Token[], isType: (token: Token) => boolean): Set<string> {
  const names = new Set<string>();
  /** For each open bracket: a declaration is under way, so a comma leads to another name. */
  const declaring = [false];
  let expectsName = false;
  for (const token of tokens) {
    const { text, kind } = token;
    if (kind === "identifier" && !KEYWORDS.has(text) && expectsName && !isType(token)) {
      names.add(text);
      declaring[declaring.length - 1] = true;
      expectsName = false;
    } else if (kind === "identifier") expectsName = isType(token) || (expectsName && KEYWORDS.has(text));
    else if (text !== "*" && text !== "&") {
      if ("([{".includes(text)) declaring.push(false);
      else if (")]}".includes(text) && declaring.length > 1) declaring.pop();
      if (text === ";" || text === "}") declaring[declaring.length - 1] = false;
      expectsName = text === "," && declaring[declaring.length - 1];
    }
  }
  return names;
}

interface FreeName {
  /** How many `[]` follow it. */
  subscripts: number;
  isPointer: boolean;
  /** It stands inside `[]`, or beside an operator that takes only integers. */
  isInteger: boolean;
  isCompared: boolean;
}

function freeNames(tokens: readonly Token[], unit: Unit): Map<string, FreeName> {
  const isType = ({ text }: Token): boolean => TYPE_WORD.test(text) || lookupIn(unit.global, text).some(namesType);
  const declared = declaredNames(tokens, isType);
  const free = new Map<string, FreeName>();
  const brackets: (FreeName | undefined)[] = [];
  let closed: FreeName | undefined;
  for (const [index, token] of tokens.entries()) {
    const { text } = token;
    const [earlier, before, after] = [-2, -1, 1].map((step) => tokens[index + step]?.text ?? ";");
    if (text === "[" && before === "]" && closed) closed.subscripts = 2;
    if (text === "[") brackets.push(free.get(before));
    else if (text === "]") closed = brackets.pop();
    if (token.kind !== "identifier" || KEYWORDS.has(text) || declared.has(text) || isType(token)) continue;
    if (/^(\.|->|::)$/.test(before) || /^(\(|::)$/.test(after) || lookupIn(unit.global, text).length > 0) continue;
    if (unit.library.headerDeclaring(text) || knownMacro(text, undefined)) continue;
    const name = free.get(text) ?? { subscripts: 0, isPointer: false, isInteger: false, isCompared: false };
    if (after === "[") name.subscripts ||= 1;
    name.isPointer ||=
      (before === "*" && /^[^\w\])]/.test(earlier)) || (before === "(" && earlier.startsWith("atomic"));
    name.isInteger ||=
      brackets.length > 0 || (after !== "[" && [before, after].some((each) => /^(%|<<|>>|\^|\|)$/.test(each)));
    name.isCompared ||= /^<=?$|^>=$/.test(before) && earlier !== "]";
    free.set(text, name);
  }
  return free;
}

/** The lines that go before the statements. */
export function kernelHead(tokens: readonly Token[], unit: Unit): string[] {
  const [constants, parameters, locals]: string[][] = [[], [], []];
  const isSquare = tokens.some(({ text }, index) => text === "y" && tokens[index - 2]?.text === "threadIdx");
  for (const [name, { subscripts, isPointer, isInteger, isCompared }] of freeNames(tokens, unit)) {
    const index = INDICES.find(([pattern]) => pattern.test(name))?.[1];
    const element = isInteger ? "int" : "float";
    if (subscripts > 0 && SHARED_NAME.test(name))
      locals.push(`__shared__ ${element} ${name}${subscripts > 1 ? "[32][32]" : "[256]"};`);
    else if (subscripts > 1) parameters.push(`${element} (*${name})[64]`);
    else if (subscripts > 0 || isPointer) parameters.push(`${element} *${name}`);
    else if (index) locals.push(`int ${name} = ${index};`);
    else if (/^[A-Z][A-Z\d_]+$/.test(name))
      constants.push(`#define ${name} ${/RADIUS|HALO/.test(name) ? 3 : isSquare ? 16 : 256}`);
    else parameters.push(`${isInteger || isCompared || INTEGER_NAME.test(name) ? "int" : "float"} ${name}`);
  }
  let kernel = "kernel";
  while (unit.global.own(kernel).length > 0 || tokens.some(({ text }) => text === kernel)) kernel += "_";
  return [...constants, `__global__ void ${kernel}(${parameters.join(", ")}) {`, ...locals.map((line) => `  ${line}`)];
}
