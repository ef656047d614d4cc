const KEYWORDS = `alignas auto bool break case catch char class const constexpr continue decltype default delete do double
  else enum extern false float for goto if inline int long namespace new noexcept nullptr operator private protected public
  return short signed size_t sizeof static static_cast reinterpret_cast const_cast struct switch template this throw true
  try typedef typename union unsigned using virtual void volatile while`;

/** Each is drawn in the colour `--code-KIND`. The first that matches wins. */
const PATTERNS = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/,
  string: /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|(?<=#include ?)<[^>\n]*>/,
  barrier: /__sync(?:threads\w*|warp)\b/,
  cuda: /<<<|>>>|(?:__\w+__|threadIdx|blockIdx|blockDim|gridDim|warpSize|dim3|cuda[A-Z]\w*|atomic[A-Z]\w*|__\w+_sync)\b/,
  keyword: new RegExp(`#[ \\t]*\\w+|(?:${KEYWORDS.split(/\s+/).join("|")})\\b`),
  number: /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/,
  plain: /\w+|[^]/,
};

export type TokenKind = keyof typeof PATTERNS;

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
}

const KINDS = Object.keys(PATTERNS) as TokenKind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join("|"), "g");

/** Colours code without the editor, which weighs six times what an embed may. Gives the tokens of each line. */
export function highlight(source: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const match of source.matchAll(TOKEN)) {
    const kind = KINDS[match.indexOf(match[0], 1) - 1];
    match[0].split("\n").forEach((text, index) => {
      if (index > 0) lines.push([]);
      const line = lines.at(-1)!;
      const joined = line.at(-1)?.kind === kind ? line.pop()!.text + text : text;
      if (joined) line.push({ kind, text: joined });
    });
  }
  return lines;
}
