import type { FunctionSymbol } from "../compiler/check/model/symbols.ts";
import type { IrFunction } from "../ir/program.ts";
import { samePlace, shortFileName } from "../ir/places.ts";
import type { SourceLine } from "../ir/source.ts";
import type { Debuggee } from "./debuggee.ts";
import type { Point } from "./points.ts";
import { refuse } from "./refusal.ts";

/** A function that the user wrote. The debugger shows no other. */
export interface UserFunction {
  readonly code: IrFunction;
  readonly symbol: FunctionSymbol;
  readonly file: string;
  readonly openingLine: number;
  readonly closingLine: number;
  /** By instruction: the line of the statement that it starts. An `#include` in the body brings in another file's. */
  readonly statements: readonly (SourceLine | undefined)[];
  /** An invented address, for the columns in which gdb shows one. */
  readonly address: bigint;
}

export interface CodeLocation extends SourceLine {
  readonly function: UserFunction;
  readonly index: number;
}

const CODE_START = { host: 0x555555558000n, device: 0x7ffddb7a0000n } as const;
const INSTRUCTION_BYTES = 16;

export const addressAt = (owner: UserFunction, index: number): bigint =>
  owner.address + BigInt(INSTRUCTION_BYTES * index);
export const paddedAddress = (address: bigint): string => `0x${address.toString(16).padStart(16, "0")}`;
export const closingOf = ({ file, closingLine }: UserFunction): SourceLine => ({ file, line: closingLine });

/** GCC guards a stack that holds arrays or escaping locals, and gdb then stops on the function's opening line. */
export function showsPrologue({ code }: UserFunction): boolean {
  return code.side === "host" && code.slots.some(({ name }) => name !== undefined);
}

export function entryOf(owner: UserFunction): CodeLocation {
  const index = Math.max(owner.statements.findIndex(Boolean), 0);
  const opening = { file: owner.file, line: owner.openingLine };
  return { function: owner, index, ...(showsPrologue(owner) ? opening : (owner.statements[index] ?? opening)) };
}

/** The function's first statement on that line or on a later one of the same file. */
function locationIn(owner: UserFunction, wanted: SourceLine): CodeLocation | undefined {
  const { file, line } = wanted;
  const isOwnFile = owner.file === file;
  if (isOwnFile && owner.closingLine < line) return undefined;
  if (isOwnFile && line <= owner.openingLine && !samePlace(owner.statements[entryOf(owner).index], wanted))
    return entryOf(owner);
  const next = owner.statements.reduce(
    (best, each) => (each?.file === file && each.line >= line ? Math.min(best, each.line) : best),
    Infinity,
  );
  const place = { file, line: next };
  if (next !== Infinity)
    return { function: owner, index: owner.statements.findIndex((each) => samePlace(each, place)), ...place };
  const index = isOwnFile ? owner.code.code.findLastIndex(({ op }) => op === "return") : -1;
  return index < 0 ? undefined : { function: owner, index, ...closingOf(owner) };
}

/** The program's functions and lines, as gdb's symbol table would have them. */
export class Symbols {
  /** The file that defines `main`. */
  readonly mainFile: string;
  private readonly functions = new Map<IrFunction, UserFunction>();
  private readonly texts: ReadonlyMap<string, readonly string[]>;

  constructor({ program, debugInfo, sources }: Debuggee) {
    this.texts = new Map(
      [...sources].map(([file, text]) => [file, text.replace(/^\ufeff|(\r\n?|\n)$/g, "").split(/\r\n?|\n/)]),
    );
    let instructions = 0;
    program.functions.forEach((code, index) => {
      const symbol = debugInfo.functions.get(index);
      if (!symbol?.body || !symbol.syntax?.body || code.range.library) return;
      const opening = symbol.body.statement.span.first;
      this.functions.set(code, {
        code,
        symbol,
        file: opening.file.name,
        openingLine: opening.line,
        closingLine: symbol.body.end.line,
        statements: code.code.map(({ startsStatement, range: { library, file, line } }) =>
          startsStatement && !library ? { file, line } : undefined,
        ),
        address: CODE_START[code.side] + BigInt(INSTRUCTION_BYTES * instructions),
      });
      instructions += code.code.length;
    });
    this.mainFile = this.all.find(({ code }) => code.name === "main")?.file ?? this.files[0];
  }

  get all(): UserFunction[] {
    return [...this.functions.values()];
  }

  get files(): string[] {
    return [...this.texts.keys()];
  }

  of(code: IrFunction): UserFunction | undefined {
    return this.functions.get(code);
  }

  /** The line of the user's statement that begins there. */
  statementAt({ code, index, begins }: Point): SourceLine | undefined {
    return begins ? this.of(code)?.statements[index] : undefined;
  }

  linesOf(file: string): readonly string[] {
    return this.texts.get(file) ?? [];
  }

  /** "13\t    int tid = threadIdx.x;" */
  listed({ file, line }: SourceLine): string {
    return `${line}\t${this.linesOf(file)[line - 1] ?? ""}`;
  }

  /** What to call a file: its base name, with folders only if another file has the same base name. */
  nameOf(file: string): string {
    return shortFileName(file, this.files);
  }

  /** "stepping.cu:13" */
  placeText({ file, line }: SourceLine): string {
    return `${this.nameOf(file)}:${line}`;
  }

  /** A name may leave out scopes, template arguments and parameters, and then stands for all that fit. */
  named(written: string): UserFunction[] {
    const tight = (text: string): string => `::${text.replaceAll(/\s+/g, "").replace(/^::/, "")}`;
    const wanted = tight(written);
    return this.all.filter(({ code: { name, signature } }) =>
      [signature, name, withoutTemplateArguments(name)].some((form) => tight(form).endsWith(wanted)),
    );
  }

  /** The first statement on that line, or on the next that has one, in each function that it was compiled into. */
  atLine(place: SourceLine): CodeLocation[] {
    const candidates = this.all.flatMap((owner) => locationIn(owner, place) ?? []);
    const lineOf = (each: CodeLocation): number => (each.file === place.file ? each.line : each.function.openingLine);
    const nearest = Math.min(...candidates.map(lineOf));
    return candidates.filter((location) => lineOf(location) === nearest);
  }
}

function withoutTemplateArguments(name: string): string {
  const shorter = name.replaceAll(/<[^<>]*>/g, "");
  return shorter === name ? name : withoutTemplateArguments(shorter);
}

/** The file with this path, or else all whose paths end with it. A longer path than ours may also name one. */
export function filesNamed(files: readonly string[], written: string): string[] {
  const path = written
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+/, "")
    .normalize();
  const tests = [
    (file: string): boolean => file === path,
    (file: string): boolean => file.endsWith(`/${path}`),
    (file: string): boolean => path.endsWith(`/${file}`),
  ];
  const found = tests.map((fits) => files.filter((file) => fits(file.normalize())));
  return found.find(({ length }) => length > 0) ?? refuse(`No source file named ${written}.`);
}
