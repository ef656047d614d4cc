import type { HeaderLibrary } from "../../ir/library.ts";
import type { Message } from "../../ir/message.ts";
import { startOfFile, type SourceRange } from "../../ir/source.ts";
import type { BuildOptions } from "../../project/build-options.ts";
import { baseName, folderOf, normalizePath } from "../../project/paths.ts";
import type { FileContent } from "../../project/project.ts";
import type { SourceFile } from "../token.ts";
import { type Lexeme, spell } from "./lexeme.ts";
import { lex, type LexedFile } from "./lexer.ts";
import type { LeftOutHeader } from "./left-out-headers.ts";
import { preprocessorMessages } from "./messages.ts";
import { nearMisses } from "./near-misses.ts";
import type { Report } from "./report.ts";
import { lexUserFile } from "./user-file.ts";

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
/** Without one of these a program may still compile, and mean something else: they overload, or are tested by `#if`. */
const CHANGES_MEANING = /^(?:tgmath\.h|features\.h|version)$/;

/** Our headers never change, so each is lexed once for all runs. */
const lexedLibraryFiles = new Map<string, LexedFile>();

export function lexLibraryFile(name: string, text: string): LexedFile {
  const known = lexedLibraryFiles.get(name);
  if (known?.file.text === text) return known;
  const lexed = lex(text, { name, text, library: true });
  lexedLibraryFiles.set(name, lexed);
  return lexed;
}

export interface FileOptions {
  /** Of the unit's own source. */
  readonly path: string;
  readonly build: BuildOptions;
  readonly library: HeaderLibrary;
  readonly readFile: (path: string) => FileContent | undefined;
  /** The project's files, to say where a header is that was not found. */
  readonly knownPaths: readonly string[];
}

/** Finds and lexes the files of one unit. */
export class Files {
  /** The first header of each library that we lack. */
  readonly leftOut = new Map<string, LeftOutHeader>();
  private readonly options: FileOptions;
  private readonly report: Report;
  /** By normalised path. */
  private readonly userFiles = new Map<string, LexedFile>();

  constructor(options: FileOptions, report: Report) {
    this.options = options;
    this.report = report;
  }

  get userSources(): SourceFile[] {
    return [...this.userFiles.values()].map(({ file }) => file);
  }

  main(): LexedFile {
    const { path } = this.options;
    const missing = (): never =>
      this.report.abandon(preprocessorMessages.message("unitNotFound", { path }), startOfFile(path));
    return this.userFile(path) ?? missing();
  }

  userFilesMention(name: string): boolean {
    return [...this.userFiles.values()].some(({ tokens }) => tokens.some((token) => token.text === name));
  }

  /**
   * In nvcc's order: beside the including file for `"path"`, then the `-I` folders, then the library. Last come the
   * source's folder and the working folder, as under the `-I.` that programs which need them are built with.
   */
  find({ path, quoted }: HeaderName, from: SourceFile): LexedFile | undefined {
    const header = this.options.library.find(path.replaceAll("\\", "/"));
    const ours = (): LexedFile | undefined => header && lexLibraryFile(header.name, header.text);
    if (from.library || this.options.library.overrides(path)) return ours();
    // A folder such as /usr/local/cuda/include holds the real headers, for which ours stand.
    const isSystemHeader = header ?? this.options.library.lackedHeader(path);
    const folders = this.options.build.includeFolders.filter((folder) => !isSystemHeader || !isAbsolute(folder));
    const beside = quoted ? [folderOf(from.name.replaceAll("\\", "/"))] : [];
    const usual = [folderOf(this.options.path.replaceAll("\\", "/")), ""];
    const own = this.inFolders([...beside, ...folders], path);
    if (own && !this.options.library.overrides(path, own.file.text)) return own;
    return ours() ?? this.inFolders(usual, path);
  }

  /** Whether nvcc would find it. */
  exists(header: HeaderName, from: SourceFile): boolean {
    return this.find(header, from) !== undefined || this.options.library.lackedHeader(header.path) !== undefined;
  }

  /** A real header that we lack is left out, since many programs include one and never use it. */
  reportMissing(header: HeaderName, range: SourceRange): void {
    const { path } = header;
    const feature = this.options.library.lackedHeader(normalizePath(path));
    if (feature === undefined) return this.report.abandon(this.whyMissing(header), range);
    if (CHANGES_MEANING.test(path))
      return this.report.abandon(preprocessorMessages.message("lackedHeader", { feature, path }), range, "unsupported");
    if (!this.leftOut.has(feature)) this.leftOut.set(feature, { feature, path, range });
  }

  private whyMissing({ path, quoted }: HeaderName): Message {
    if (WINDOWS_HEADER.test(path)) return preprocessorMessages.message("windowsHeader", { path });
    const elsewhere = this.whereItIs(path);
    if (elsewhere) return elsewhere;
    const trimmed = path.replaceAll(" ", "");
    const candidates = [trimmed.replace(/\.h$/, ""), `${trimmed}.h`, ...nearMisses(trimmed)];
    const suggestion = candidates.find((candidate) => this.options.library.find(candidate));
    if (!suggestion) return preprocessorMessages.message(quoted ? "ownHeaderNotFound" : "headerNotFound", { path });
    const problem = preprocessorMessages.message("headerNotFound", { path });
    return preprocessorMessages.message("didYouMean", { problem, suggestion });
  }

  /** The header is in the project, but not where the compiler looks, or its name differs in capitals. */
  private whereItIs(path: string): Message | undefined {
    const ending = `/${normalizePath(path)}`;
    const { knownPaths } = this.options;
    const exact = knownPaths.find((known) => known.endsWith(ending));
    if (exact)
      return preprocessorMessages.message("needsIncludeFolder", { path, folder: exact.slice(0, -ending.length) });
    const name = baseName(ending).toLowerCase();
    const found = knownPaths.find((known) => baseName(known).toLowerCase() === name);
    return found === undefined ? undefined : preprocessorMessages.message("headerElsewhere", { path, found });
  }

  private inFolders(folders: readonly string[], path: string): LexedFile | undefined {
    for (const folder of folders) {
      const found = this.userFile(normalizePath(folder === "" || isAbsolute(path) ? path : `${folder}/${path}`));
      if (found) return found;
    }
    return undefined;
  }

  private userFile(name: string): LexedFile | undefined {
    const path = normalizePath(name);
    const content = this.userFiles.has(path) ? undefined : this.options.readFile(name);
    if (content !== undefined) this.userFiles.set(path, lexUserFile(name, content, this.report));
    return this.userFiles.get(path);
  }
}

const isAbsolute = (path: string): boolean => /^([A-Za-z]:)?[/\\]/.test(path);
