import type { HeaderLibrary } from "../../ir/library.ts";
import type { Message } from "../../ir/message.ts";
import type { SourceRange } from "../../ir/source.ts";
import type { SourceFile } from "../token.ts";
import { type Lexeme, spell } from "./lexeme.ts";
import { lex, type LexedFile } from "./lexer.ts";
import { preprocessorMessages } from "./messages.ts";
import { nearMisses } from "./near-misses.ts";
import { MAX_SOURCE_MEGABYTES, type Report } from "./report.ts";

export interface HeaderName {
  readonly path: string;
  readonly quoted: boolean;
  /** In tokens. */
  readonly length: number;
}

/** `"path"` or `<path>` at the start of the tokens. */
export function parseHeaderName(tokens: readonly Lexeme[]): HeaderName | undefined {
  const first = tokens[0]?.text ?? "";
  if (/^".+"$/.test(first)) return { path: first.slice(1, -1), quoted: true, length: 1 };
  const close = first === "<" ? tokens.findIndex((token) => token.text === ">") : -1;
  return close > 1 ? { path: spell(tokens.slice(1, close)), quoted: false, length: close + 1 } : undefined;
}

const WINDOWS_HEADER = /^(?:windows|conio|tchar|direct|process|io|intrin|dos|crtdbg|winsock2?|stdafx|sdkddkver)\.h$/i;

/** Our headers never change, so each is lexed once for all runs. */
const lexedLibraryFiles = new Map<string, LexedFile>();

export function lexLibraryFile(name: string, text: string): LexedFile {
  const known = lexedLibraryFiles.get(name);
  if (known?.file.text === text) return known;
  const lexed = lex(text, { name, text, library: true });
  lexedLibraryFiles.set(name, lexed);
  return lexed;
}

/** Resolves `.` and `..`, and takes either kind of slash. */
function normalizePath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]+/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export interface FileOptions {
  readonly source: string;
  readonly fileName: string;
  readonly library: HeaderLibrary;
  /** The path is relative to the source's folder, unless the program gave an absolute one. */
  readonly readUserFile?: (path: string) => string | undefined;
}

/** Finds and lexes the files of one run. */
export class Files {
  private readonly options: FileOptions;
  private readonly report: Report;
  /** By path from the source's folder. */
  private readonly userFiles = new Map<string, LexedFile>();

  constructor(options: FileOptions, report: Report) {
    this.options = options;
    this.report = report;
  }

  main(): LexedFile {
    const { fileName, source } = this.options;
    return this.addUserFile(fileName.replace(/^.*[/\\]/, ""), fileName, source);
  }

  userFilesMention(name: string): boolean {
    return [...this.userFiles.values()].some(({ tokens }) => tokens.some((token) => token.text === name));
  }

  addUserFile(path: string, name: string, written: string): LexedFile {
    const text = written.replace(/^\ufeff/, "");
    const start = { file: name, library: false, line: 1, column: 1, endLine: 1, endColumn: 1 };
    if (text.length > MAX_SOURCE_MEGABYTES * 2 ** 20) {
      const message = preprocessorMessages.message("sourceLimit", { file: name, megabytes: MAX_SOURCE_MEGABYTES });
      this.report.abandon(message, start, "limit");
    }
    if (text.includes("\0")) {
      const key = text.startsWith("\ufffd\ufffd") && text.slice(2, 4).includes("\0") ? "utf16File" : "binaryFile";
      this.report.abandon(preprocessorMessages.message(key, { file: name }), start);
    }
    const lexed = lex(text, { name, text, library: false });
    this.userFiles.set(path, lexed);
    return lexed;
  }

  /** `<path>` falls back on the user's files, as under the `-I.` that such programs are built with. */
  find({ path, quoted }: HeaderName, from: SourceFile): LexedFile | undefined {
    if (from.library) return this.libraryFile(path);
    return quoted
      ? (this.userFile(path, from) ?? this.libraryFile(path))
      : (this.libraryFile(path) ?? this.userFile(path, from));
  }

  /** Whether nvcc would find it. */
  exists(header: HeaderName, from: SourceFile): boolean {
    return this.find(header, from) !== undefined || this.options.library.lackedHeader(header.path) !== undefined;
  }

  reportMissing(header: HeaderName, range: SourceRange): never {
    const { path } = header;
    const feature = this.options.library.lackedHeader(normalizePath(path));
    if (feature === undefined) return this.report.abandon(this.whyMissing(header), range);
    return this.report.abandon(preprocessorMessages.message("lackedHeader", { feature, path }), range, "unsupported");
  }

  private whyMissing({ path, quoted }: HeaderName): Message {
    if (WINDOWS_HEADER.test(path)) return preprocessorMessages.message("windowsHeader", { path });
    const trimmed = path.replaceAll(" ", "");
    const candidates = [trimmed.replace(/\.h$/, ""), `${trimmed}.h`, ...nearMisses(trimmed)];
    const suggestion = candidates.find((candidate) => this.options.library.find(candidate));
    if (!suggestion) return preprocessorMessages.message(quoted ? "ownHeaderNotFound" : "headerNotFound", { path });
    const problem = preprocessorMessages.message("headerNotFound", { path });
    return preprocessorMessages.message("didYouMean", { problem, suggestion });
  }

  private libraryFile(path: string): LexedFile | undefined {
    const header = this.options.library.find(path.replaceAll("\\", "/"));
    return header && lexLibraryFile(header.name, header.text);
  }

  /** Looks beside the file that includes it, then beside the source. */
  private userFile(path: string, from: SourceFile): LexedFile | undefined {
    const { fileName, readUserFile, source } = this.options;
    if (path === fileName) return this.userFiles.get(path) ?? this.addUserFile(path, fileName, source);
    const folder = from.name === fileName || path.startsWith("/") ? "" : from.name.replace(/[^/]*$/, "");
    for (const candidate of new Set([normalizePath(folder + path), normalizePath(path)])) {
      const known = this.userFiles.get(candidate);
      if (known) return known;
      const text = readUserFile?.(candidate);
      if (text !== undefined) return this.addUserFile(candidate, candidate, text);
    }
    return undefined;
  }
}
