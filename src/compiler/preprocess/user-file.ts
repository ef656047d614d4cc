import { startOfFile } from "../../ir/source.ts";
import type { FileContent } from "../../project/project.ts";
import { rangeOfTokens } from "../token.ts";
import { lex, type LexedFile } from "./lexer.ts";
import { preprocessorMessages } from "./messages.ts";
import { MAX_SOURCE_MEGABYTES, type Report } from "./report.ts";

const NOT_ASCII = /[\x80-\xff]/g;

/** Bytes that are not UTF-8 mean nothing in a comment, and stand for themselves in a literal, as they do for nvcc. */
function keepBytesOfLiterals({ file, tokens }: LexedFile, report: Report): void {
  const literals = tokens.filter(
    ({ kind, text }) => (kind === "string" || kind === "character") && text.match(NOT_ASCII),
  );
  if (literals.length > 0)
    report.warn(preprocessorMessages.message("notUtf8", { file: file.name }), rangeOfTokens(literals[0]));
  for (const token of literals) {
    token.text = token.spelling = token.text.replace(NOT_ASCII, (byte) => `\\${byte.charCodeAt(0).toString(8)}`);
  }
}

export function lexUserFile(name: string, content: FileContent, report: Report): LexedFile {
  if (content.length > MAX_SOURCE_MEGABYTES * 2 ** 20) {
    const message = preprocessorMessages.message("sourceLimit", { file: name, megabytes: MAX_SOURCE_MEGABYTES });
    report.abandon(message, startOfFile(name), "limit");
  }
  const isText = typeof content === "string";
  const written = isText ? content : Array.from(content, (byte) => String.fromCharCode(byte)).join("");
  const text = written.replace(/^\ufeff/, "");
  if (text.includes("\0")) {
    const key = /^(\ufffd\ufffd|\xff\xfe|\xfe\xff)/.test(text) ? "utf16File" : "binaryFile";
    report.abandon(preprocessorMessages.message(key, { file: name }), startOfFile(name));
  }
  const lexed = lex(text, { name, text, library: false });
  if (!isText) keepBytesOfLiterals(lexed, report);
  return lexed;
}
