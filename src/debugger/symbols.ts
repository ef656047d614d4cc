import type { FunctionSymbol } from "../compiler/check/model/symbols.ts";
import type { IrFunction } from "../ir/program.ts";
import type { Debuggee } from "./debuggee.ts";
import { refuse } from "./refusal.ts";
import type { SourcePlace } from "./state.ts";

/** A function that the user wrote. The debugger shows no other. */
export interface UserFunction {
  readonly code: IrFunction;
  readonly symbol: FunctionSymbol;
  readonly file: string;
  readonly openingLine: number;
  readonly closingLine: number;
  /** By instruction: the line of the statement that it starts, or 0. */
  readonly statementLines: Int32Array;
  /** Made up, for the columns in which gdb shows one. */
  readonly address: bigint;
}

export interface CodeLocation {
  readonly function: UserFunction;
  readonly index: number;
  readonly line: number;
}

const CODE_START = { host: 0x555555558000n, device: 0x7ffddb7a0000n } as const;
const INSTRUCTION_BYTES = 16;

export const addressAt = (owner: UserFunction, index: number): bigint =>
  owner.address + BigInt(INSTRUCTION_BYTES * index);
export const paddedAddress = (address: bigint): string => `0x${address.toString(16).padStart(16, "0")}`;
export const baseName = (path: string): string => path.replace(/^.*[/\\]/, "");

/** GCC guards a stack that holds arrays or escaping locals, and gdb then stops on the function's opening line. */
export function showsPrologue({ code }: UserFunction): boolean {
  return code.side === "host" && code.slots.some(({ name }) => name !== undefined);
}

export function entryOf(owner: UserFunction): CodeLocation {
  const index = Math.max(
    owner.statementLines.findIndex((line) => line > 0),
    0,
  );
  return { function: owner, index, line: showsPrologue(owner) ? owner.openingLine : owner.statementLines[index] };
}

/** The program's functions and lines, as gdb's symbol table would have them. */
export class Symbols {
  readonly mainFile: string;
  private readonly functions = new Map<IrFunction, UserFunction>();
  private readonly texts: ReadonlyMap<string, readonly string[]>;

  constructor({ program, debugInfo, fileName, sources }: Debuggee) {
    this.mainFile = fileName;
    this.texts = new Map(
      [...sources].map(([file, text]) => [file, text.replace(/^\ufeff|(\r\n?|\n)$/g, "").split(/\r\n?|\n/)]),
    );
    let instructions = 0;
    program.functions.forEach((code, index) => {
      const symbol = debugInfo.functions.get(index);
      if (!symbol?.body || !symbol.syntax?.body || code.range.library) return;
      const { file } = code.range;
      this.functions.set(code, {
        code,
        symbol,
        file,
        openingLine: symbol.body.statement.span.first.line,
        closingLine: symbol.body.end.line,
        statementLines: Int32Array.from(code.code, ({ startsStatement, range }) =>
          startsStatement && range.file === file ? range.line : 0,
        ),
        address: CODE_START[code.side] + BigInt(INSTRUCTION_BYTES * instructions),
      });
      instructions += code.code.length;
    });
  }

  get all(): UserFunction[] {
    return [...this.functions.values()];
  }

  of(code: IrFunction): UserFunction | undefined {
    return this.functions.get(code);
  }

  linesOf(file: string): readonly string[] {
    return this.texts.get(file) ?? [];
  }

  /** "13\t    int tid = threadIdx.x;" */
  listed({ file, line }: SourcePlace): string {
    return `${line}\t${this.linesOf(file)[line - 1] ?? ""}`;
  }

  file(written: string): string {
    const files = [...this.texts.keys()];
    const found = files.find((file) => file === written) ?? files.find((file) => baseName(file) === baseName(written));
    return found ?? refuse(`No source file named ${written}.`);
  }

  /** A name may leave out scopes, template arguments and parameters, and then stands for all that fit. */
  named(written: string): UserFunction[] {
    const tight = (text: string): string => `::${text.replaceAll(/\s+/g, "").replace(/^::/, "")}`;
    const wanted = tight(written.replace(/^'(.*)'$/, "$1"));
    const found = this.all.filter(({ code: { name, signature } }) =>
      [signature, name, withoutTemplateArguments(name)].some((form) => tight(form).endsWith(wanted)),
    );
    return found.length > 0 ? found : refuse(`Function "${written}" not defined.`);
  }

  /** The first statement on that line, or on the next that has one, in each function that it was compiled into. */
  atLine(file: string, line: number): CodeLocation[] {
    const candidates = this.all.flatMap((owner) => {
      if (owner.file !== file || owner.closingLine < line) return [];
      if (line <= owner.openingLine && owner.statementLines[entryOf(owner).index] !== line) return [entryOf(owner)];
      const next = owner.statementLines.reduce((best, each) => (each >= line ? Math.min(best, each) : best), Infinity);
      if (next !== Infinity) return [{ function: owner, index: owner.statementLines.indexOf(next), line: next }];
      const index = owner.code.code.findLastIndex(({ op }) => op === "return");
      return index < 0 ? [] : [{ function: owner, index, line: owner.closingLine }];
    });
    const nearest = Math.min(...candidates.map((location) => location.line));
    return candidates.filter((location) => location.line === nearest);
  }
}

function withoutTemplateArguments(name: string): string {
  const shorter = name.replaceAll(/<[^<>]*>/g, "");
  return shorter === name ? name : withoutTemplateArguments(shorter);
}
