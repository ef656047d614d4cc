import { copyLexeme, type Lexeme } from "./lexeme.ts";

/** C's own keywords, as the C++ parser knows them. */
const C_KEYWORDS: ReadonlyMap<string, string> = new Map([
  ["restrict", "__restrict__"],
  ["_Bool", "bool"],
  ["_Static_assert", "static_assert"],
  ["_Alignas", "alignas"],
  ["_Alignof", "alignof"],
  ["_Thread_local", "thread_local"],
  ["_Noreturn", "__extension__"],
]);

/** Ordinary names in C. */
const ONLY_IN_CPP = new Set(
  `catch class const_cast constexpr decltype delete dynamic_cast explicit friend mutable namespace new noexcept nullptr
  operator private protected public reinterpret_cast static_cast template this throw try typeid typename using virtual`.split(
    /\s+/,
  ),
);

/** Ordinary names too, unless stdbool.h is included. */
const BOOLEAN_WORDS = new Set(["bool", "true", "false"]);

/** A word of a C program, as the C++ parser should see it. A name that C++ reserves gets an underscore. */
export function asCpp(token: Lexeme, hasBooleans: boolean): Lexeme {
  if (token.fromLibrary || token.kind !== "identifier") return token;
  const isReserved = ONLY_IN_CPP.has(token.text) || (!hasBooleans && BOOLEAN_WORDS.has(token.text));
  const text = isReserved ? `${token.text}_` : C_KEYWORDS.get(token.text);
  return text === undefined ? token : Object.assign(copyLexeme(token), { text });
}
