import type { Message } from "../../ir/message.ts";
import { pastedMessages } from "../pasted/messages.ts";
import { preprocessorMessages } from "./messages.ts";

/** What a character that is not C++, but came from a web page or another keyboard layout, stands for. */
export interface LookAlike {
  readonly message: Message;
  /** " " for a space and "" for an invisible character. */
  readonly wanted: string;
}

export const CURLY_DOUBLE_QUOTES = "“”„‟″＂";
export const CURLY_SINGLE_QUOTES = "‘’‚‛′´＇";

const SYMBOLS: Readonly<Record<string, string>> = {
  "×": "*",
  "∗": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "→": "->",
  "«": "<<",
  "»": ">>",
  "≪": "<<",
  "≫": ">>",
  "‹": "<",
  "›": ">",
  ˆ: "^",
  "∼": "~",
  "。": ".",
  "【": "[",
  "】": "]",
};

export function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** `following` is the text after it: blogs turn the `--` of `i--)` into one dash. */
export function lookAlike(found: string, following: string): LookAlike | undefined {
  const meaning = (key: Parameters<typeof preprocessorMessages.message>[0], wanted: string): LookAlike => ({
    wanted,
    message: preprocessorMessages.message(key, { found, wanted, code: codeOf(found) }),
  });
  if ("…⋯⋮".includes(found)) return { wanted: "...", message: pastedMessages.message("gap", { found }) };
  if (CURLY_DOUBLE_QUOTES.includes(found)) return meaning("curlyQuote", '"');
  if (CURLY_SINGLE_QUOTES.includes(found)) return meaning("curlyQuote", "'");
  if (/[\u2010-\u2015\u2212]/.test(found)) return meaning("longDash", /^\s*[);,\]]/.test(following) ? "--" : "-");
  if (/[\u00a0\u2007\u202f]/.test(found)) return meaning("noBreakSpace", " ");
  if (/\p{Cf}/u.test(found)) return meaning("invisibleCharacter", "");
  if (/\p{Z}/u.test(found)) return meaning("unusualSpace", " ");
  // Compatibility forms: full-width punctuation and the Greek question mark.
  const wanted = SYMBOLS[found] ?? found.normalize("NFKC");
  return wanted !== found && /^[!-/:-@[-^{-~]+$/.test(wanted) ? meaning("lookAlike", wanted) : undefined;
}
