// usage: npm run bench -- [--write] [SECTION...]. With --write, the tables replace those in docs/performance.md.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./process.mjs";
import { SECTIONS, SLOW_SECTIONS } from "./sections.mjs";

const PAGE = join(ROOT, "docs/performance.md");
const all = { ...SECTIONS, ...SLOW_SECTIONS };

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
if (!positionals.every((name) => Object.hasOwn(all, name))) {
  console.error(`The sections are: ${Object.keys(all).join(", ")}`);
  process.exit(2);
}

for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  const [heading, ...rows] = all[name]();
  const markdown = [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
  const table = execFileSync("npx", ["oxfmt", "--stdin-filepath", PAGE], { input: markdown, encoding: "utf8" });
  console.log(`${name}\n${table}`);
  const place = new RegExp(`(<!-- bench: ${name} -->\n\n)(?:\\|.*\n)+`);
  if (values.write)
    writeFileSync(
      PAGE,
      readFileSync(PAGE, "utf8").replace(place, (_, marker) => marker + table),
    );
}
