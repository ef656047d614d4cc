import type { Edit, Fix } from "../../ir/message.ts";
import { rangeOfTokens, type SourceFile, type Token } from "../token.ts";
import { pastedMessages } from "./messages.ts";

/** In characters: how far into a file its `#include`s are looked for. */
const OPENING = 4000;

/** Puts lines after the `#include`s with which a file begins. */
function atTop(file: SourceFile, lines: string): Edit {
  const opening = file.text
    .slice(0, OPENING)
    .replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (comment) => comment.replace(/.+/g, "@"));
  const all = opening.split(/\r\n?|\n/).slice(0, -1);
  const code = all.findIndex((each) => !/^[\s@]*(?:$|#\s*(?:include|pragma\s+once)\b)/.test(each));
  // A comment that goes on below an `#include` would swallow what is put there.
  const isLast = (each: string, index: number): boolean =>
    (code < 0 || index < code) && each.includes("#") && !(each.endsWith("@") && all[index + 1]?.startsWith("@"));
  const line = all.findLastIndex(isLast) + 2;
  return { file: file.name, line, column: 1, endLine: line, endColumn: 1, text: `${lines}\n` };
}

function replacing(token: Token, text: string): Edit {
  const { file, line, column, endLine, endColumn } = rangeOfTokens(token);
  return { file, line, column, endLine, endColumn, text };
}

export function includeFix(use: Token, header: string): Fix {
  return { title: pastedMessages.message("addInclude", { header }), edits: [atTop(use.file, `#include <${header}>`)] };
}

export function macroFix(use: Token, definition: string): Fix {
  const needsStdio = definition.includes("fprintf") && !/^#\s*include\s*<(stdio\.h|cstdio)>/m.test(use.file.text);
  const edit = atTop(use.file, `${needsStdio ? "#include <stdio.h>\n" : ""}\n${definition}`);
  return { title: pastedMessages.message("defineMacro", { name: use.text }), edits: [edit] };
}

/** Nothing for a name out of a macro, whose place is that of the whole macro. */
export function renameFix(use: Token, text: string): Fix | undefined {
  return use.macro
    ? undefined
    : { title: pastedMessages.message("replaceWith", { text }), edits: [replacing(use, text)] };
}
