/** The address options that a marked block may set. */
const OPTIONS = [
  "panes",
  "tool",
  "readonly",
  "autorun",
  "theme",
  "lang",
  "src",
  "lesson",
  "part",
  "step",
  "seed",
  "args",
  "stdin",
];

/** Line numbers and copy buttons, as Pygments, Prism, Chroma and highlight.js leave them among the code. */
const NOT_CODE = "button, .linenos, .lineno, .ln, .lnt, .line-numbers-rows, .hljs-ln-numbers";

/**
 * From `data-tool="racecheck"`, or from the class `warpscope-tool-racecheck` where a generator passes on only classes.
 * There a list is joined by hyphens.
 */
export function optionsOf(block: HTMLElement): URLSearchParams {
  const options = new URLSearchParams();
  for (const name of block.classList) {
    const [prefix, option, ...words] = name.split("-");
    if (prefix === "warpscope" && OPTIONS.includes(option))
      options.set(option, words.join(option === "panes" ? "," : "-"));
  }
  for (const option of OPTIONS) {
    // Python-Markdown puts attributes on the `code`. Others put the name of the programming language there.
    const value =
      block.dataset[option] ?? (option === "lang" ? undefined : block.querySelector("code")?.dataset[option]);
    if (value !== undefined) options.set(option, value);
  }
  const pageLanguage = document.documentElement.lang;
  if (pageLanguage && !options.has("lang")) options.set("lang", pageLanguage);
  return options;
}

/** The element that holds the code. In a table, the line numbers come first in a `pre` of their own. */
function listingOf(block: HTMLElement): HTMLElement {
  return [...block.querySelectorAll("pre")].at(-1) ?? block;
}

export function sourceOf(block: HTMLElement): string {
  const copy = listingOf(block).cloneNode(true) as HTMLElement;
  for (const extra of copy.querySelectorAll(NOT_CODE)) extra.remove();
  // Docusaurus ends each line with a break, and puts a newline in an empty one as well.
  for (const line of copy.querySelectorAll(".token-line"))
    line.textContent = `${line.textContent.replace(/\n$/, "")}\n`;
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
  return `${copy.textContent.replace(/^\s*\n/, "").trimEnd()}\n`;
}
